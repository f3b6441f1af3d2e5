print(int('5.0'))
# Output:
# ValueError
