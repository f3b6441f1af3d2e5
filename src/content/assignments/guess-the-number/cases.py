title = 'Guess the number'
wording = 'free'

# None runs the whole file. Then come the lines to type, and what random picks.
SIX_WRONG = ['10', '90', '20', '80', '30', '70']
cases = {
    'Gives hints': [(None, ['50', '25', '43', '41'], [42]), (None, ['9', '100', '1'], [60])],
    'Counts the tries': [
        (None, ['50', '42'], [42]),
        (None, ['50', '75', '55', '60'], [60]),
        (None, SIX_WRONG + ['42'], [42]),
    ],
    'Refuses what is not a number': [
        (None, ['ten', '50', '', '4.5', '30', '42'], [42]),
        (None, ['x'] + SIX_WRONG + ['5x', '42'], [42]),
    ],
    'Stops after seven': [(None, SIX_WRONG + ['50'], [secret]) for secret in [42, 60]],
}
points = {'Gives hints': 2}
# Where the solution says the phrase, a student's reply must hold one of the words.
replies = {
    'Too high': ['high', 'big', 'large', 'go lower', 'try lower', 'guess lower'],
    'Too low': ['low', 'small', 'go higher', 'try higher', 'guess higher'],
}
