def unlock(codes):
    tries = 0
    while tries < 3:
        tries += 1
        if codes.pop(0) == 42:
            return 'open'
    return 'locked'

print(unlock([7, 42]))
print(unlock([1, 2, 3, 42]))
# Output:
# open
# locked
