for letter in 'cat':
    print(letter)
print('Done')
# Output:
# c
# a
# t
# Done
