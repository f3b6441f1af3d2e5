seen = []
for roll in [4, 2, 4, 4, 6]:
    if roll not in seen:
        seen.append(roll)
print(seen)
# Output:
# [4, 2, 6]
