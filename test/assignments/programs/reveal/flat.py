import random
f = open("lowerwords.txt")
allwords = f.read().split()
f.close()
again = "yes"
total = 0
while again == "yes":
    options = []
    while len(options) == 0:
        n = input("How long? ")
        while not n.isdigit() or int(n) < 3 or int(n) > 8:
            n = input("Between 3 and 8 please: ")
        for w in allwords:
            if len(w) == int(n):
                options.append(w)
    lives = 0
    while lives < 3 or lives > 10:
        try:
            lives = int(input("How many lives? "))
        except ValueError:
            print("That is not a number")
    secret = options[random.randint(0, len(options) - 1)]
    shown = ["_"] * len(secret)
    used = ""
    while "_" in shown and lives > 0:
        print("".join(shown), " used:", "".join(sorted(used)), " lives:", lives)
        g = input("> ").lower()
        while len(g) != 1 or not g.isalpha() or g in used:
            g = input("Try another: ").lower()
        used += g
        for i in range(len(secret)):
            if secret[i] == g:
                shown[i] = g
        if g not in secret:
            lives = lives - 1
    if lives > 0:
        points = 10 + lives
    else:
        points = 0
    total += points
    print("It was " + secret + ". You get " + str(points) + " points, " + str(total) + " in all.")
    again = input("Another game? ")
