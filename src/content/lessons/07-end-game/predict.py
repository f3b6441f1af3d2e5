guessed_letters = []


def play(letter):
    guessed_letters.append(letter)
    return guessed_letters


play('a')
print(play('b'))
# Output:
# ['a', 'b']
