def shout(text):
    print(text.upper())


print(shout('hi'))
# Output:
# HI
# None
