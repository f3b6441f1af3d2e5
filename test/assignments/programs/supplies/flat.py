import random

bank = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']
totals = [0, 0]
history = []
turn = 0
while len(bank) > 0:
    secret = random.choice(bank)
    bank.remove(secret)
    who = turn % 2
    print()
    print("Player " + str(who + 1) + "'s turn")
    print("Theme: school supplies")
    used = ""
    letters = 0
    wrong = 0
    solved = False
    while not solved and wrong < 3:
        g = input("Letter? ").lower()
        if len(g) != 1 or g not in "abcdefghijklmnopqrstuvwxyz":
            print("One letter, please.")
            continue
        if g in used:
            print("You tried that one.")
            continue
        used += g
        letters += 1
        n = 0
        for c in secret:
            if c == g:
                n += 1
        if n == 0:
            print("Nope.")
        else:
            print("Found", n)
        answer = input("Solve it? ")
        if answer.lower() != "yes":
            continue
        if input("Word? ").lower() == secret:
            solved = True
        else:
            wrong += 1
            print("Wrong word guess")
    if solved:
        print("Well done! Letters:", letters, "Words:", wrong + 1)
        points = letters
    else:
        print("Out of tries.")
        points = 26
    totals[who] += points
    history.append(points)
    print("You get", points, "points, which makes", totals[who])
    turn += 1
print("Game over")
for i in range(len(history)):
    print("Round", i // 2 + 1, "P" + str(i % 2 + 1), "#" * history[i], history[i])
