hidden = ''
for character in 'room 42b':
    if character in '0123456789':
        hidden += '#'
    else:
        hidden += character
print(hidden)
# Output:
# room ##b
