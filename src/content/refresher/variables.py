name = 'Mei'
lives = 3
lives = lives - 1
print(name, lives)
# Output:
# Mei 2
