totals = [16, 31]
player = 2
print(totals[player])
# Output:
# IndexError
