# Your course's settings. The lessons, the starter code, the checker, the games and
# the console all follow this file. docs/settings.md describes every setting.
#
# - Keep the spaces at the start of each line, and the quotes where you find them.
# - A setting that you delete goes back to the value it came with.
# - A mistake stops the build, and the site stays as it was. The run's summary, on the
#   Actions tab, names the line and says what is allowed there.

# The format of this file. Leave it as it is.
version: 1

# The name at the top of every page.
title: "Hangman Notebook"

# The words for Hangman and Secret Word Reveal. Students' programs open them as
# lowerwords.txt. Keep built-in for common English words, or upload a text or CSV
# file beside this one and give its name, such as "animals.txt".
wordList: "built-in"

# If that file is a table with several columns of words: the heading of the one to read,
# its number counting from 1, or all. To use this setting, delete the # in front of it.
#wordColumn: "Animal"

hangman:
  # How many wrong guesses lose the game: 1 to 15.
  attempts: 6
  # The symbol for a letter not yet found, such as "-", "_" or "*".
  blank: "-"
  # What a wrong guess does: figure draws the stick figure, balloons pops a balloon.
  drawing: figure

# What a player may choose before each game of Secret Word Reveal.
reveal:
  # From 2 to 30. The word list needs at least one word in this range.
  wordLength:
    min: 3
    max: 8
  # From 1 to 20.
  misses:
    min: 3
    max: 10

# The two-player game.
supplies:
  # The only hint that the players get.
  theme: "school supplies"
  # At least 2 words, letters only. Every 2 words make a round, up to 6 rounds.
  bank:
    - pencil
    - eraser
    - notebook
    - ruler
    - backpack
    - scissors
    - crayon
    - marker
    - stapler
    - calculator
    - folder
    - glue

# How to hand in. Students see it when their whole game passes. To use a setting,
# delete the # in front of it.
handIn:
  # The address of the page where they hand in.
  #link: "https://lms.example.edu/assignments/3"
  # One sentence of your own.
  #note: "Upload your file by Friday at 17:00."

# Lessons 1 to 7 are always there. Delete a line to leave that later lesson out,
# with the lessons that continue it.
extraLessons:
  - secret-word-reveal
  - two-players
  - plot-scores
  - solver

# false leaves the model answers, the hints that give code and the skip-ahead copies
# out of the site. Anyone can still read them in a public repository.
answers: true

# true judges a whole Hangman by how it plays, and does not ask for choose_word and
# display_word. The switch on "My game" and "Check a whole class" starts at this value.
playOnly: false

# Each check is worth 1 point. To change that, delete the # in front of these lines and
# name the checks. The assignment sheets on your site's Teach page list them all.
#points:
#  hangman:
#    win: 2
#    letter-case: 0.5
