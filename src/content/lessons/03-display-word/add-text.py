text = ''
for letter in 'cat':
    text += letter + '!'
print(text)
# Output:
# c!a!t!
