// Compares what a program said on different exchanges, without knowing what any of it means.
import type { Exchange } from './exchange.ts';
import { linesOf, withoutMask } from './masks.ts';

const SHORTEST_ALPHABET = 8;

const knownMessages = new WeakMap<Exchange, string[]>();

function maskless(exchange: Exchange): string[] {
  return linesOf(exchange.text).map((line) =>
    withoutMask(line, exchange.round.word, exchange.blanks),
  );
}

/** Everything but the mask, so that a changed counter or list of guesses shows. */
export function outputOf(exchange: Exchange): string[] {
  return maskless(exchange)
    .map((line) => line.replaceAll(/\s/g, ''))
    .filter((line) => line !== '');
}

function sorted(letters: Iterable<string>): string {
  return [...letters].sort().join('');
}

/** The messages alone: no mask, no numbers, and no echo of what was typed. */
export function messagesOf(exchange: Exchange): string[] {
  const messages = knownMessages.get(exchange) ?? readMessages(exchange);
  knownMessages.set(exchange, messages);
  return messages;
}

function readMessages(exchange: Exchange): string[] {
  const { word, guessedLetters } = exchange.round;
  const typed = exchange.typed.toLowerCase();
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
  return maskless(exchange)
    .map((line) =>
      line
        // A letter straight after a colon is the mouth of a face.
        .replaceAll(/(?<![\p{L}]|(?<!\p{L})[:;]-?)\p{L}+/gu, (token) =>
          isEcho(token, line) ? '' : token,
        )
        .replaceAll(/[\d\s,'"[\]{}%]/g, ''),
    )
    .filter((line) => line !== '');
}

/** The messages of an exchange that none of the other exchanges has. */
export function newMessages(exchange: Exchange, others: readonly Exchange[]): string[] {
  const known = new Set(others.flatMap(messagesOf));
  return messagesOf(exchange).filter((message) => !known.has(message));
}

export function saysSomethingNew(exchange: Exchange, others: readonly Exchange[]): boolean {
  return newMessages(exchange, others).length > 0;
}

/** Whether the exchange has every one of these messages, and there is at least one. */
export function saysAll(exchange: Exchange, messages: readonly string[]): boolean {
  return messages.length > 0 && messages.every((message) => messagesOf(exchange).includes(message));
}

export function outputDiffers(one: Exchange, other: Exchange): boolean {
  return outputOf(one).join('\n') !== outputOf(other).join('\n');
}

/** The lines that hold these messages, as they were printed. */
export function asPrinted(exchange: Exchange, messages: readonly string[]): string[] {
  const isWanted = (text: string): boolean =>
    messagesOf({ ...exchange, text }).some((message) => messages.includes(message));
  return exchange.text.split('\n').filter(isWanted);
}
