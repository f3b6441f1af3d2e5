lives = 3


def play():
    print(lives)
    lives -= 1


play()
# Output:
# UnboundLocalError
