import random

cards = ['A', 'K', 'Q', 'J']
hand = random.sample(cards, 4)
print(sorted(hand))
# Output:
# ['A', 'J', 'K', 'Q']
