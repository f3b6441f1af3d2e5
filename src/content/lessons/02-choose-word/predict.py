letters = list('banana')
print(len(letters))
# Output:
# 6
