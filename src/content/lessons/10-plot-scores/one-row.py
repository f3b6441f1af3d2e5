lane = 3
row = {
    'runner': f'Lane {lane}',
    'seconds': 14,
}
print(row)
print(row['seconds'])
# Output:
# {'runner': 'Lane 3', 'seconds': 14}
# 14
