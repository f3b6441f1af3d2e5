digits = []
for digit in '2026':
    digits.append(digit)
print(digits)
# Output:
# ['2', '0', '2', '6']
