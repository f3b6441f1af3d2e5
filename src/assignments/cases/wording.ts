// Reads what a program says without minding its words: its numbers, and which replies differ.
import stripAnsi from 'strip-ansi';
import type { RunEvent } from '../../python/protocol.ts';
import type { Cases, Reply, Trial } from './case.ts';

/** A program's opening, or all that it said after one typed line, with its next question. */
export interface Turn {
  readonly typed: string | null;
  readonly text: string;
  readonly events: readonly RunEvent[];
  readonly numbers: readonly Printed[];
}

interface Printed {
  /** As it is written, without commas, since 12.50 is more exact than 12.5. */
  readonly digits: string;
  readonly value: number;
  /** Its place among the numbers of its `print`, and the word before it. */
  readonly label: string;
  /** One number of one `print`, such as the lives left. */
  readonly slot: string;
}

// A dash is a minus sign only where it starts a word, so that 1-100 and a--1 hold none.
const NUMBER = /(?:(?<![^\s:=(])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/g;

function numbersIn(text: string): string[] {
  return (text.match(NUMBER) ?? []).map((digits) => digits.replaceAll(',', ''));
}

function turnOf(typed: string | null, events: readonly RunEvent[]): Turn {
  const texts = events.map((event) =>
    stripAnsi(event.kind === 'input' ? `${event.prompt}\n` : event.text),
  );
  const numbers = texts.flatMap((text, at) =>
    [...text.matchAll(NUMBER)].map(({ 0: written, index }, order) => {
      const word = /\p{L}*(?=\P{L}*$)/u.exec(text.slice(Math.max(index - 30, 0), index));
      const [digits, label] = [written.replaceAll(',', ''), [order, word].join()];
      return { digits, value: Number(digits), label, slot: `${events[at]?.place?.line} ${label}` };
    }),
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

/** What was printed, without its prompts, and with each run of spaces and line ends as one space. */
export function printedWords(events: readonly RunEvent[]): string {
  // A line that is still open at an `input()` is its prompt.
  const printed = events.reduce((text, event) => {
    if (event.kind === 'input') return text.slice(0, text.lastIndexOf('\n') + 1);
    return event.kind === 'output' ? text + event.text : text;
  }, '');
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

function holds(text: string, phrase: string): boolean {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .match(/[\p{L}\p{N}]+|[<>=]/gu)
      ?.join(' ')} `;
  return spaced(text).includes(spaced(phrase));
}

/** The phrases that the text holds, apart from any that is only part of a longer one of them. */
export function phrasesIn(text: string, phrases: readonly string[]): string[] {
  const held = phrases.filter((phrase) => holds(text, phrase));
  return held.filter((one) => !held.some((other) => holds(other, one) && !holds(one, other)));
}

/** The same number, or one that is the other rounded to fewer decimal places. */
export function shows({ text }: Turn, wanted: string): boolean {
  const places = (digits: string): number => digits.split('.')[1]?.length ?? 0;
  return numbersIn(`${text} ${text.replaceAll(',', ' ')}`).some((found) => {
    const fewer = Math.min(places(found), places(wanted));
    const slack = fewer > 0 ? 0.5001 / 10 ** fewer : 0;
    return Math.abs(Number(found) - Number(wanted)) <= Math.max(slack, 1e-9);
  });
}

/** Not a word with blanks, a word that a case gave, or the noun after a number, as in "1 life". */
function plainWords({ text }: Turn, given: ReadonlySet<string>): string[] {
  return tokensOf(text).filter(
    (token, at, all) =>
      /^\p{L}[\p{L}'’]*$/u.test(token) && !/\d$/.test(all[at - 1] ?? '') && !given.has(token),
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
  // Numbers with one label are one number in several branches, unless they are seen side by side.
  const sideBySide = new Set(
    all.flatMap(({ turns }) =>
      turns.flatMap(({ numbers }) =>
        numbers.flatMap((one) =>
          numbers.some((other) => other !== one && other.label === one.label) ? one.label : [],
        ),
      ),
    ),
  );
  const nameOf = ({ label, slot }: Printed): string => (sideBySide.has(label) ? slot : label);
  const values = new Map<string, Set<number>>();
  const workedOut = new Set<string>();
  for (const { trial, turns } of all) {
    for (const [index, turn] of turns.entries()) {
      const typed = numbersIn(trial.lines?.slice(0, index).join(' ') ?? '').map(Number);
      for (const each of turn.numbers) {
        values.set(nameOf(each), (values.get(nameOf(each)) ?? new Set<number>()).add(each.value));
        if (!typed.includes(each.value)) workedOut.add(each.slot);
      }
    }
  }
  const counts = (each: Printed): boolean =>
    workedOut.has(each.slot) && values.get(nameOf(each))?.size !== 1;
  const inputs = all.flatMap(({ trial: { code = '', lines = [], picks = [] } }) => [
    code,
    ...lines,
    ...picks.map(({ value }) => value),
  ]);
  const given = new Set(
    inputs
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  return all.map(({ turns, again }) => {
    const last = new Map<string, number>();
    return turns.map((turn, index) => {
      const other = again[index] ?? turn;
      const isJudged = index > 0 || turns.length === 1;
      const found = turn.numbers.filter(
        (each) => isJudged && counts(each) && shows(other, each.digits),
      );
      const isKept = ({ slot, value }: Printed): boolean => last.get(slot) === value;
      const steady = plainWords(other, given);
      const reply = {
        numbers: found.filter((each) => !isKept(each)).map(({ digits }) => digits),
        kept: found.filter(isKept).map(({ digits }) => digits),
        // A reply that is chosen at random says nothing by its words.
        words: plainWords(turn, given).join() === steady.join() ? steady.join(' ') : '',
        kind: isJudged ? phrasesIn(turn.text, Object.keys(phrases))[0] : undefined,
      };
      for (const { slot, value } of turn.numbers) last.set(slot, value);
      return reply;
    });
  });
}
