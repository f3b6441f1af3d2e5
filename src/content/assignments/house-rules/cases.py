title = 'Hangman with house rules'
wording = 'free'

# A case is a call and the lines to type. It ends when they run out.
KIWI = "play('kiwi')"
cases = {
    'Wins and scores': [
        (KIWI, ['k', 'i', 'w']),
        ("play('banana')", ['n', 'z', 'b', 'a']),
        ("play('apple')", list('epbcdfgla')),
    ],
    'A miss costs a life': [(KIWI, ['z', 'k', 'y', 'b'])],
    'A wrong vowel costs two': [("play('sky')", [vowel]) for vowel in 'aeiou']
    + [(KIWI, ['i', 'z', 'e'])],
    'A repeat costs a life': [(KIWI, [letter, letter, 'w']) for letter in 'kza'],
    'Refuses bad input': [(KIWI, ['k', bad, 'z']) for bad in ['', 'ab', 'ki', '7', '?', ' ']],
    'Takes capitals': [(KIWI, ['K', 'I', 'W']), (KIWI, ['k', 'K', 'E'])],
    'Loses at no lives': [(KIWI, list(misses)) for misses in ['bcdfgh', 'bcdfga', 'aeo']],
    # None runs the whole file, and the last list is what random picks.
    'Runs as a program': [(None, list('kiw'), ['kiwi']), (None, list('zban'), ['banana'])],
}
points = {'Wins and scores': 3, 'Loses at no lives': 2}
# Where the solution says the phrase, a student's reply must hold one of the words.
replies = {'The word was': ['kiwi']}
