guessed_letters = []


def play(guess):
    guessed_letters.append(guess)
    return guessed_letters


play('a')
print(play('b'))
# Output:
# ['a', 'b']
