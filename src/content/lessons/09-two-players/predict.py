for turn in range(5):
    print(turn % 2, end=' ')
# Output:
# 0 1 0 1 0
