bag = ['pen', 'key', 'map']
need = ['map', 'pen']
print(all(x in bag for x in need))
need = ['map', 'hat']
print(all(x in bag for x in need))
# Output:
# True
# False
