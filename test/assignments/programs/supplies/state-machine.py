import random, re, sys

deck = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']
random.shuffle(deck)
PROMPTS = {'letter': 'Guess a letter: ', 'offer': 'Guess the word? (y/n): ', 'word': 'The word: '}
results = []


def new_turn():
    print(f'--- Round {len(results) // 2 + 1}: Player {len(results) % 2 + 1} ---')
    return {'word': deck[len(results)], 'letters': [], 'words': 0, 'step': 'letter'}


def finish(score):
    results.append(score)
    print(f'This word: {score}')
    if len(results) % 2 == 0:
        print(f'Standings: P1 {sum(results[::2])} - P2 {sum(results[1::2])}')
    if len(results) < len(deck):
        return new_turn()
    print('That was the last word.')
    for height in range(max(results), 0, -1):
        print(f'{height:>2} | ' + ' '.join('XO'[i % 2] * 2 if s >= height else '  ' for i, s in enumerate(results)))
    sys.exit()


state = new_turn()
while True:
    line = input(PROMPTS[state['step']]).strip().lower()
    match state['step']:
        case 'letter' if not re.fullmatch('[a-z]', line):
            print('Letters only, one at a time.')
        case 'letter' if line in state['letters']:
            print('Guessed before.')
        case 'letter':
            state['letters'].append(line)
            print(f'Occurrences of {line}: {state["word"].count(line)} (guess #{len(state["letters"])})')
            state['step'] = 'offer'
        case 'offer':
            state['step'] = 'word' if line in ('y', 'yes') else 'letter'
        case 'word':
            state['words'] += 1
            state['step'] = 'letter'
            if line == state['word']:
                print(f'Correct, after {len(state["letters"])} letters and {state["words"] - 1} wrong words.')
                state = finish(len(state['letters']))
            else:
                print('Wrong word guess')
                if state['words'] == 3:
                    state = finish(26)
