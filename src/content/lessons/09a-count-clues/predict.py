def add(items):
    items.append('e')

guessed = ['a']
add(guessed)
print(guessed)
# Output:
# ['a', 'e']
