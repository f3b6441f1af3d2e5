for text in ['5', '5.0', 'five', '']:
    print(repr(text), text.isdecimal())
print(1 <= 12 <= 10)
# Output:
# '5' True
# '5.0' False
# 'five' False
# '' False
# False
