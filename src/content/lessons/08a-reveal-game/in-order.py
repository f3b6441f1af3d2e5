names = ['Mei', 'Ali', 'Sam']
print(sorted(names))
print(' '.join(sorted(names)))
# Output:
# ['Ali', 'Mei', 'Sam']
# Ali Mei Sam
