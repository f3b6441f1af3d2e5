answer = 'no'
if answer == 'yes' or 'Yes':
    print('guess')
else:
    print('go on')
# Output:
# guess
