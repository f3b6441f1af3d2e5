def ends(text):
    return text[0], text[-1]


first, last = ends('grape')
print(first, last)
print(ends('grape'))
# Output:
# g e
# ('g', 'e')
