sixes = 0
for roll in [6, 2, 6, 6, 1]:
    if roll == 6:
        sixes += 1
print(sixes)
# Output:
# 3
