chores = ['wash', 'dry', 'sweep']
for turn, chore in enumerate(chores):
    print(turn, turn % 2, chore)
# Output:
# 0 0 wash
# 1 1 dry
# 2 0 sweep
