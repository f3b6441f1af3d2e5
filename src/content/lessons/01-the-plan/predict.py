def choose_word():
    pass


print(choose_word())
# Output:
# None
