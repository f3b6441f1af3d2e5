// A School Supplies player. It knows many words, but not which of them the match was dealt from.
import { countLetter } from './letters.ts';
import { currentTurn, resultsOf, updateTurn, type Match } from './match.ts';
import { mayGuessWord, tryLetter, tryWord, turnStatus, wordGuessesLeft } from './turn.ts';

// A longer list is sampled, so that a turn is quick and the computer no weaker.
const MOST_WORDS_KNOWN = 6000;

/** In order, so that nothing tells the bank's words from the rest. */
export function vocabularyOf(words: readonly string[], bank: readonly string[]): string[] {
  const step = Math.ceil(words.length / MOST_WORDS_KNOWN);
  const known = words.filter((_, index) => index % step === 0);
  return [...new Set([...known, ...bank])].sort();
}

/** How many candidates a guess of this letter leaves, on average. */
function candidatesLeftBy(letter: string, candidates: readonly string[]): number {
  const sizes = new Map<number, number>();
  for (const word of candidates) {
    const times = countLetter(word, letter);
    sizes.set(times, (sizes.get(times) ?? 0) + 1);
  }
  return [...sizes.values()].reduce((sum, size) => sum + size * size, 0) / candidates.length;
}

/** The letter whose answer rules out the most candidates. It is never given the secret. */
function mostTellingLetter(letters: readonly string[], candidates: readonly string[]): string {
  const left = letters.map((letter) => candidatesLeftBy(letter, candidates));
  return letters[left.indexOf(Math.min(...left))] ?? letters[0] ?? '';
}

/** Plays the current turn to its end, from the answers that a player would be shown. */
export function playComputersTurn(match: Match, vocabulary: readonly string[]): Match {
  let turn = currentTurn(match);
  const seenWords = resultsOf(match).map((result) => result.word);
  let candidates = vocabulary.filter((word) => !seenWords.includes(word));

  while (turnStatus(turn) === 'playing') {
    const { word: secret, alphabet, guessedLetters, guessedWords } = turn;
    candidates = candidates.filter(
      (word) =>
        !guessedWords.includes(word) &&
        guessedLetters.every((letter) => countLetter(word, letter) === countLetter(secret, letter)),
    );
    const letters = alphabet.filter((letter) => !guessedLetters.includes(letter));
    const letter = mostTellingLetter(letters, candidates);
    const isWorthTrying =
      candidates.length <= wordGuessesLeft(turn) ||
      candidatesLeftBy(letter, candidates) === candidates.length;

    const move =
      mayGuessWord(turn) && isWorthTrying
        ? tryWord(turn, candidates[0] ?? '')
        : tryLetter(turn, letter);
    if (move.turn === turn) throw new RangeError('The word is not in the computer’s vocabulary.');
    turn = move.turn;
  }
  return updateTurn(match, { ...turn, isByComputer: true });
}
