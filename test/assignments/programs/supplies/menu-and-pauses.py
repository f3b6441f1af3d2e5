import os, random, time

BANK = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']
PRAISE = ['Nice one!', 'Great!', 'Sharp!']


def ask(text):
    print(text)
    return input('> ').strip().lower()


def turn(n, word):
    os.system('clear')
    print('+' + '-' * 30 + '+')
    print(f'| PLAYER {n} - school supplies   |')
    print('+' + '-' * 30 + '+')
    letters, words = set(), 0
    while True:
        c = ask('Pick one of a-z.')
        if len(c) != 1 or not c.isalpha():
            print('\033[31mInvalid input.\033[0m')
        elif c in letters:
            print('\033[31mRepeat.\033[0m')
        else:
            letters.add(c)
            print(f"{random.choice(PRAISE)} '{c}' x{word.count(c)}" if c in word else f"No '{c}' here.")
            if ask('Care to name it? Type yes.') == 'yes':
                words += 1
                if ask('Name it.') == word:
                    print(random.choice(PRAISE), f'Solved with {len(letters)} letters and {words} attempts.')
                    return len(letters)
                print(f'Wrong. {3 - words} left.')
                if words == 3:
                    print('Lost:', word)
                    return 26


def match():
    deck = random.sample(BANK, 12)
    scores = [[], []]
    for i, word in enumerate(deck):
        scores[i % 2].append(turn(i % 2 + 1, word))
        print('Turn score:', scores[i % 2][-1])
        print('Player 1:', sum(scores[0]))
        print('Player 2:', sum(scores[1]))
        time.sleep(1)
        input(f'Press Enter to go on ({i + 1}/12)...')
    print('GAME OVER')
    top = max(scores[0] + scores[1])
    for r in range(6):
        print(f'Round {r + 1}')
        for p in (0, 1):
            print(f'  P{p + 1} |{("█░"[p]) * round(scores[p][r] * 40 / top):<40}| {scores[p][r]}')


while True:
    print('1) Play\n2) Rules\n3) Quit')
    choice = input('Choose: ')
    if choice == '1':
        match()
    elif choice == '2':
        print('Guess letters, then the word. A lost word scores 26.')
    elif choice == '3':
        break
