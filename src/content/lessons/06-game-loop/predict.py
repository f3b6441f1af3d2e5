word_letters = ['k', 'i', 'w']
correct_letters = ['w', 'i', 'k']
print(correct_letters == word_letters)
# Output:
# False
