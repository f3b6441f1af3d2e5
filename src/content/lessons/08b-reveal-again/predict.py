def play(letter):
    guessed = []
    guessed.append(letter)
    return guessed

play('a')
print(play('b'))
# Output:
# ['b']
