import random
import matplotlib.pyplot as plt
words = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']
random.shuffle(words)
one = []
two = []
for r in range(6):
    word1 = words[2 * r]
    word2 = words[2 * r + 1]
    print("Player one, you are up. Think of school supplies.")
    tried = []
    wrong = 0
    while True:
        x = input("Player one, your guess: ").lower()
        while len(x) != 1 or not x.isalpha() or x in tried:
            if x in tried:
                x = input("Already guessed! Another: ").lower()
            else:
                x = input("Invalid input. Try again: ").lower()
        tried.append(x)
        print("Times in the word:", word1.count(x))
        if input("Guess the word now? ") == "yes":
            if input("What is it? ") == word1:
                print("Congratulations!", len(tried), "letter guesses,", wrong + 1, "word guesses")
                one.append(len(tried))
                break
            wrong = wrong + 1
            print("Wrong word guess")
            if wrong == 3:
                one.append(26)
                break
    print("Player one score", one[-1], "total", sum(one))
    print("Player two, you are up. Think of school supplies.")
    tried = []
    wrong = 0
    while True:
        y = input("Player two, your guess: ").lower()
        while len(y) != 1 or not y.isalpha() or y in tried:
            y = input("Not a new letter. Once more: ").lower()
        tried.append(y)
        print("Times in the word:", word2.count(y))
        if input("Player two, guess the word now? ") == "yes":
            if input("And the word is? ") == word2:
                print("Congratulations!", len(tried), "letter guesses,", wrong + 1, "word guesses")
                two.append(len(tried))
                break
            wrong = wrong + 1
            print("Wrong word guess")
            if wrong == 3:
                two.append(26)
                break
    print("Player two score", two[-1], "total", sum(two))
print("There are no more words left to guess, game over!")
for r in range(6):
    plt.bar(r * 3, one[r], color="b")
    plt.bar(r * 3 + 1, two[r], color="r")
plt.legend(["Player one", "Player two"])
plt.show()
