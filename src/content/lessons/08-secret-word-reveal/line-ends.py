text = 'cat\nhorse\n'
print(len('cat\n'))
print(text.split())
# Output:
# 4
# ['cat', 'horse']
