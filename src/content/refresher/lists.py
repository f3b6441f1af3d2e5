pets = []
pets.append('cat')
pets.append('dog')
print(pets)
print(len(pets))
print('cat' in pets)
# Output:
# ['cat', 'dog']
# 2
# True
