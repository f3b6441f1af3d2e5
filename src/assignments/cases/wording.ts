// Reads what a program says without minding its words: its numbers, and which replies differ.
import stripAnsi from 'strip-ansi';
import type { RunEvent } from '../../python/protocol.ts';
import type { Cases, Reply, Trial } from './case.ts';

/** A program's opening, or all that it said after one typed line, with its next question. */
export interface Turn {
  readonly typed: string | null;
  readonly text: string;
  readonly events: readonly RunEvent[];
  /** A slot is one number of one `print`, such as the lives left. */
  readonly numbers: readonly { readonly slot: string; readonly value: number }[];
}

// A dash is a minus sign only where it starts a word, so that 1-100 and a--1 hold none.
const NUMBER = /(?:(?<![^\s:=(])-)?\d+(?:\.\d+)?/g;

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

function turnOf(typed: string | null, events: readonly RunEvent[]): Turn {
  const texts = events.map((event) =>
    stripAnsi(event.kind === 'input' ? `${event.prompt}\n` : event.text),
  );
  const numbers = texts.flatMap((text, at) =>
    [...text.matchAll(NUMBER)].map(({ 0: digits, index }, order) => ({
      slot: [
        events[at]?.place?.line,
        order,
        /\p{L}*(?=\P{L}*$)/u.exec(text.slice(Math.max(index - 30, 0), index)),
      ].join(),
      value: Number(digits),
    })),
  );
  return { typed, text: texts.join(''), events, numbers };
}

export function turnsOf(events: readonly RunEvent[]): Turn[] {
  const turns: Turn[] = [];
  let [start, typed]: [number, string | null] = [0, null];
  for (const [index, event] of events.entries()) {
    if (event.kind !== 'input' || event.answer === null) continue;
    turns.push(turnOf(typed, events.slice(start, index + 1)));
    [start, typed] = [index + 1, event.answer];
  }
  return [...turns, turnOf(typed, events.slice(start))];
}

/** What was printed, with each run of spaces and line ends as one space. */
export function printedWords(events: readonly RunEvent[]): string {
  const printed = events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
  return printed.trim().replaceAll(/\s+/g, ' ');
}

function tokensOf(text: string): string[] {
  const tokens = text.toLowerCase().split(/\s+/);
  return tokens
    .map((token) => token.replace(/^['"‘“([¡¿]+|['"’”)\].,!?:;]+$/g, ''))
    .filter(Boolean);
}

/** Two of a program's replies read the same when this is the same. */
export function gistOf({ text, typed }: Turn): string {
  const echoes = tokensOf(typed ?? '');
  const tokens = tokensOf(text).filter((token) => !echoes.includes(token));
  return tokens.join(' ').replace(NUMBER, '').replace(/\s+/g, ' ').trim();
}

export function holds(text: string, phrase: string): boolean {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+|[<>=]/gu)
      ?.join(' ')} `;
  return spaced(text).includes(spaced(phrase));
}

/** The same number, perhaps with commas in it or rounded to fewer places. */
export function shows({ text }: Turn, wanted: number): boolean {
  const places = (number: number): number => String(number).split('.')[1]?.length ?? 0;
  return numbersIn(`${text} ${text.replace(/(?<=\d),(?=\d{3})/g, '')}`).some((found) => {
    const fewer = Math.min(places(found), places(wanted));
    return found === wanted || (fewer > 0 && Math.abs(found - wanted) <= 0.5001 / 10 ** fewer);
  });
}

/** Not a word with blanks, a word that the case gave, or the noun after a number, as in "1 life". */
function plainWords({ text }: Turn, trial: Trial): string[] {
  const given = JSON.stringify([trial.code, trial.lines, trial.picks?.map(({ value }) => value)]);
  return tokensOf(text).filter(
    (token, at, all) =>
      /^\p{L}[\p{L}'’]+$/u.test(token) && !/\d$/.test(all[at - 1] ?? '') && !holds(given, token),
  );
}

/** One case of the solution's, played twice with other random numbers. */
export interface Played {
  readonly trial: Trial;
  readonly turns: readonly Turn[];
  readonly again: readonly Turn[];
}

/** What counts in each of the solution's replies, which only all the cases together can show. */
export function repliesOf(all: readonly Played[], phrases: Cases['phrases']): Reply[][] {
  const values = new Map<string, Set<number>>();
  const workedOut = new Set<string>();
  for (const { trial, turns } of all) {
    for (const [index, turn] of turns.entries()) {
      const typed = numbersIn(trial.lines?.slice(0, index).join(' ') ?? '');
      for (const { slot, value } of turn.numbers) {
        values.set(slot, (values.get(slot) ?? new Set<number>()).add(value));
        if (!typed.includes(value)) workedOut.add(slot);
      }
    }
  }
  const counts = (slot: string): boolean => workedOut.has(slot) && values.get(slot)?.size !== 1;
  return all.map(({ trial, turns, again }) => {
    const last = new Map<string, number>();
    return turns.map((turn, index) => {
      const other = again[index] ?? turn;
      const isJudged = index > 0 || turns.length === 1;
      const found = turn.numbers.filter(
        ({ slot, value }) => isJudged && counts(slot) && shows(other, value),
      );
      const isKept = ({ slot, value }: (typeof found)[number]): boolean => last.get(slot) === value;
      const steady = plainWords(other, trial);
      const reply = {
        numbers: found.filter((each) => !isKept(each)).map(({ value }) => value),
        kept: found.filter(isKept).map(({ value }) => value),
        // A reply that is chosen at random says nothing by its words.
        words: plainWords(turn, trial).join() === steady.join() ? steady.join(' ') : '',
        kind: Object.keys(phrases).find((phrase) => isJudged && holds(turn.text, phrase)),
      };
      for (const { slot, value } of turn.numbers) last.set(slot, value);
      return reply;
    });
  });
}
