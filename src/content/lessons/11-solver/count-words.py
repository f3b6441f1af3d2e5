candidates = ['sass', 'mask', 'back']
for letter in 'sa':
    count = 0
    for word in candidates:
        if letter in word:
            count += 1
    print(letter, count)
# Output:
# s 2
# a 3
