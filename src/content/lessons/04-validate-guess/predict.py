word = 'apple'
print('' in word, 'pl' in word)
# Output:
# True True
