def greet(name):
    print('Hello', name)


greet('Ali')
greet('Sam')
# Output:
# Hello Ali
# Hello Sam
