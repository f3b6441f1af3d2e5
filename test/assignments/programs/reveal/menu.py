import os, random, time

WORDS = open('lowerwords.txt').read().splitlines()


def settings():
    while True:
        a = input('Letters in the word (3 to 8): ')
        b = input('Wrong guesses allowed (3 to 10): ')
        if a in map(str, range(3, 9)) and b in map(str, range(3, 11)):
            if any(len(w) == int(a) for w in WORDS):
                return int(a), int(b)
        print('\033[31mThose settings will not do.\033[0m')


def game():
    size, lives = settings()
    word = random.choice([w for w in WORDS if len(w) == size])
    right, wrong = [], []
    input('Press Enter to begin')
    while True:
        os.system('cls')
        print('Word: [' + ']['.join(c if c in right else '*' for c in word) + ']')
        print('Right:', *sorted(right))
        print('Wrong:', *sorted(wrong))
        print('❤️ ' * (lives - len(wrong)))
        c = input('Your move? ').casefold()
        if not (c.isalpha() and len(c) == 1) or c in right + wrong:
            continue
        (right if c in word else wrong).append(c)
        time.sleep(0.5)
        if len(right) == len(set(word)):
            return print(f'*** {word} *** +{10 + lives - len(wrong)}')
        if len(wrong) == lives:
            return print(f'Alas, "{word}". No points.')


while True:
    print('1. New game\n2. Help\n3. Quit')
    pick = input('Choice: ')
    if pick == '1':
        game()
        input('Press Enter for the menu')
    elif pick == '2':
        print('A win scores 10 points plus your lives.')
    elif pick == '3':
        break
