for size in [2, 0, 5]:
    if size == 0:
        print('Cannot share among nobody')
        continue
    print(10 // size, 'each')
# Output:
# 5 each
# Cannot share among nobody
# 2 each
