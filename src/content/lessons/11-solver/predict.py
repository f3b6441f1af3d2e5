for word in ['cat', 'tot', 'dog']:
    places = [letter == 't' for letter in word]
    if places == [False, False, True]:
        print(word, end=' ')
# Output:
# cat
