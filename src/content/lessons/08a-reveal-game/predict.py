guessed = ['t', 'a', 'e']
sorted(guessed)
print(guessed)
# Output:
# ['t', 'a', 'e']
