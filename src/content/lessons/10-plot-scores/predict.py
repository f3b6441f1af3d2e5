for turn in range(4):
    print(turn // 2 + 1, end=' ')
# Output:
# 1 1 2 2
