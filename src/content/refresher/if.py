lives = 0
if lives > 0:
    print('Play again')
else:
    print('Game over')
print('Goodbye')
# Output:
# Game over
# Goodbye
