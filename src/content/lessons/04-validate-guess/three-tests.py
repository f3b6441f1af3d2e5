print(len('ab') != 1)
print(not '7'.isalpha())
print('p' in ['z', 'p'])
# Output:
# True
# True
# True
