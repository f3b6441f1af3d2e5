lives = 3
moves = []


def play():
    global lives
    lives -= 1
    moves.append('jump')


play()
print(lives, moves)
# Output:
# 2 ['jump']
