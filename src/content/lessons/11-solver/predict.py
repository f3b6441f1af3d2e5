for word in ['cat', 'tot', 'dog']:
    places = [c == 't' for c in word]
    if places == [False, False, True]:
        print(word, end=' ')
# Output:
# cat
