for size in [2, 0, 5]:
    if size == 0:
        print('Nobody to share among')
        continue
    print(10 // size, 'each')
# Output:
# 5 each
# Nobody to share among
# 2 each
