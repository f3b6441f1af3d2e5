def first_good(answers):
    for answer in answers:
        if answer == '':
            print('That is empty.')
        elif answer == 'admin':
            print('That is taken.')
        else:
            return answer

print(first_good(['', 'admin', 'jo']))
# Output:
# That is empty.
# That is taken.
# jo
