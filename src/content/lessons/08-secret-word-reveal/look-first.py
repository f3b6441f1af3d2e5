for answer in ['5', '5.0', 'five', '']:
    print(repr(answer), answer.isdecimal())
print(1 <= 12 <= 10)
# Output:
# '5' True
# '5.0' False
# 'five' False
# '' False
# False
