// Compares what a program said to different guesses, without knowing what any of it means.
import { placesOf, type Round } from '../../engine/round.ts';
import { linesOf, showsPlaces, withoutMask, type Places } from './masks.ts';

/** What a program said to one guess, with all that is needed to read it. */
export interface Reply {
  /** Empty for a game's opening. */
  readonly typed: string;
  readonly text: string;
  /** The engine's round after this guess. */
  readonly round: Round;
  /** The symbols that may stand for a hidden letter in this game. */
  readonly blanks: readonly string[];
  /** The places that show their letters from the start. */
  readonly given: Places;
}

const SHORTEST_ALPHABET = 8;

const knownMessages = new WeakMap<Reply, string[]>();

/** Whether it shows the word as it should stand after this guess. */
export function hasRightMask({ text, round: { word, guessedLetters }, given }: Reply): boolean {
  const places = placesOf(word, guessedLetters).map(
    (place, index) => place ?? given[index] ?? null,
  );
  return showsPlaces(text, word, places);
}

/** The text with every one of these answers taken out, wherever it is echoed. */
export function withoutEchoes(text: string, answers: readonly string[]): string {
  const echoes = new Set(answers.flatMap((answer) => answer.toLowerCase().split(' ')));
  return linesOf(text)
    .join('\n')
    .replaceAll(/\p{L}+/gu, (token) => (echoes.has(token) ? '?' : token));
}

type Answered = Pick<Reply, 'typed' | 'text'>;

/** Whether two answers got the same reply, apart from being echoed. */
export function isSameReply(one: Answered, other: Answered): boolean {
  const echoes = [one.typed, other.typed];
  return withoutEchoes(one.text, echoes) === withoutEchoes(other.text, echoes);
}

function maskless(reply: Reply): string[] {
  return linesOf(reply.text).map((line) => withoutMask(line, reply.round.word, reply.blanks));
}

/** Everything but the mask, so that a changed counter or list of guesses shows. */
export function outputOf(reply: Reply): string[] {
  return maskless(reply)
    .map((line) => line.replaceAll(/\s/g, ''))
    .filter((line) => line !== '');
}

function sorted(letters: Iterable<string>): string {
  return [...letters].sort().join('');
}

/** The messages alone: no mask, no numbers, and no echo of what was typed. */
export function messagesOf(reply: Reply): string[] {
  const messages = knownMessages.get(reply) ?? readMessages(reply);
  knownMessages.set(reply, messages);
  return messages;
}

function readMessages(reply: Reply): string[] {
  const { word, guessedLetters } = reply.round;
  const typed = reply.typed.toLowerCase();
  const echoes = [
    typed,
    guessedLetters,
    guessedLetters.filter((letter) => word.includes(letter)),
    guessedLetters.filter((letter) => !word.includes(letter)),
  ].map(sorted);
  const isEcho = (token: string, line: string): boolean =>
    echoes.includes(sorted(token)) ||
    // The letters still to be tried, which change with every guess.
    (token.length >= SHORTEST_ALPHABET && token === sorted(token)) ||
    (token.length === 1 && line.trim() !== token);
  return maskless(reply)
    .map((line) =>
      line
        // A letter straight after a colon is the mouth of a face.
        .replaceAll(/(?<![\p{L}]|(?<!\p{L})[:;]-?)\p{L}+/gu, (token) =>
          isEcho(token, line) ? '' : token,
        )
        .replaceAll(/[\d\s,'"[\]{}%~]/g, ''),
    )
    .filter((line) => line !== '');
}

/** The messages of a reply that none of the other replies has. */
export function newMessages(reply: Reply, others: readonly Reply[]): string[] {
  const known = new Set(others.flatMap(messagesOf));
  return messagesOf(reply).filter((message) => !known.has(message));
}

export function saysSomethingNew(reply: Reply, others: readonly Reply[]): boolean {
  return newMessages(reply, others).length > 0;
}

/** Whether the reply has every one of these messages, and there is at least one. */
export function saysAll(reply: Reply, messages: readonly string[]): boolean {
  return messages.length > 0 && messages.every((message) => messagesOf(reply).includes(message));
}

/**
 * The output that can tell a player how a guess went: a message, a counter, a drawing, or a list
 * with a name. A line that only repeats guesses cannot, and nor can the guess itself in a line.
 */
function signsOf(reply: Reply): string[] {
  return (
    linesOf(reply.text)
      .filter((text) => /\d/.test(text) || messagesOf({ ...reply, text }).length > 0)
      .map((line) => withoutMask(line, reply.round.word, reply.blanks))
      // Any letter that stands alone is blanked, since the guess may be `a` and a message may say "a".
      .map((line) => line.replaceAll(/(?<!\p{L})\p{Ll}(?!\p{L})/gu, '?'))
      .map((line) => line.replaceAll(/\s/g, ''))
      .filter((line) => line !== '')
  );
}

export function showsNewSign(reply: Reply, others: readonly Reply[]): boolean {
  const known = others.flatMap(signsOf);
  return signsOf(reply).some((sign) => !known.includes(sign));
}

export function signsDiffer(one: Reply, other: Reply): boolean {
  return signsOf(one).join('\n') !== signsOf(other).join('\n');
}

/** The lines that hold these messages, as they were printed. */
export function asPrinted(reply: Reply, messages: readonly string[]): string[] {
  const isWanted = (text: string): boolean =>
    messagesOf({ ...reply, text }).some((message) => messages.includes(message));
  return reply.text.split('\n').filter(isWanted);
}
