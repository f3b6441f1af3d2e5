candidates = ['sass', 'mask', 'back']
for letter in 'sa':
    holders = [word for word in candidates if letter in word]
    print(letter, len(holders))
# Output:
# s 2
# a 3
