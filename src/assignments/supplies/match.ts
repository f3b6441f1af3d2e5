// Plays a whole match, with scores chosen so that no wrong sum can pass for the right one.
import { CannotTell } from '../../checker/finding.ts';
import { alphabetOf } from '../../engine/letters.ts';
import {
  startTurn,
  tryLetter,
  tryWord,
  turnScore,
  WORD_GUESSES_ALLOWED,
  type Turn,
} from '../../engine/turn.ts';
import { unbroken } from '../player/position.ts';
import { newMessages, saysAll } from '../reading/messages.ts';
import {
  exchangeAt,
  getSameReply,
  turnMoves,
  withWord,
  WRONG_WORDS,
  wrongWordLike,
  type At,
  type ReadyTurn,
} from './moves.ts';
import type { Subject } from './subject.ts';

/** For each turn: its letter guesses, and its wrong words. */
const PLANS = [
  [5, 2],
  [4, 2],
  [3, 3],
  [7, 0],
  [3, 1],
  [4, 3],
  [8, 0],
  [2, 0],
  [4, 0],
  [6, 0],
  [9, 0],
  [3, 0],
] as const;
/** A program with a longer bank of its own may play all of it. */
const MOST_TURNS = 30;

export interface PlayedTurn {
  readonly word: string;
  readonly start: At;
  readonly end: At;
  /** The same turn in the engine. */
  readonly model: Turn;
}

export interface PlayedMatch {
  readonly turns: readonly PlayedTurn[];
  readonly scores: readonly number[];
  /** True when the checker gave up before the program did. */
  readonly goesOn?: boolean;
  /** Where a turn did not go as the rules say, which ended the match. */
  readonly broken?: At;
}

function modelOf(word: string, start: At, end: At, bank: readonly string[]): Turn {
  return end.moves
    .slice(start.moves.length)
    .reduce(
      (turn, { kind, typed }) =>
        kind === 'offer' ? turn : (kind === 'letter' ? tryLetter : tryWord)(turn, typed).turn,
      startTurn(word, alphabetOf(bank)),
    );
}

/** What the program says for the right word and for no wrong one, if its wording is steady. */
async function winningMessages({ word, answers, play, reach }: ReadyTurn): Promise<string[]> {
  const won = await reach(turnMoves(answers, 1, [word]));
  const lost = await play(turnMoves(answers, WRONG_WORDS.length, WRONG_WORDS));
  const others = lost.map((at) => exchangeAt(at, word));
  return newMessages(exchangeAt(won, word), others);
}

async function playMatch(subject: Subject): Promise<PlayedMatch> {
  const first = await subject.firstTurn();
  const winning = await winningMessages(first);
  // A title or a name that was held ahead of the first word will be held ahead of them all.
  const held = await subject.candidatesAt(first.start);
  const isIdle = (word: string): boolean =>
    held.slice(0, held.indexOf(first.word)).includes(word) &&
    !subject.settings.supplies.bank.includes(word);
  const turns: PlayedTurn[] = [];
  const result = (broken?: PlayedMatch['broken']): PlayedMatch => ({
    turns,
    scores: turns.map(({ model }) => turnScore(model)),
    broken,
  });

  for (let start = first.start; start.next === 'letter' && turns.length < MOST_TURNS;) {
    const [letterCount, wrongCount] = PLANS[turns.length % PLANS.length] ?? PLANS[0];
    const wrong = WRONG_WORDS.slice(0, Math.min(wrongCount, WORD_GUESSES_ALLOWED - 1));
    const endingIn = (word: string, guess = word): Promise<At[]> =>
      subject.player.play(
        withWord(start, word),
        turnMoves(first.answers, letterCount, [...wrong, guess]),
      );
    const moveCount = turnMoves(first.answers, letterCount, [...wrong, '']).length;
    const candidates =
      turns.length === 0
        ? [first.word]
        : (await subject.candidatesAt(start)).sort((a, b) => Number(isIdle(a)) - Number(isIdle(b)));

    let turn: PlayedTurn | undefined;
    let end = start;
    for (const word of candidates) {
      const positions = await endingIn(word);
      end = positions.at(-1) ?? start;
      if (positions.length < moveCount) break;
      // This saves the run that shows what a wrong word would have got.
      const isPlainlyWon = saysAll(exchangeAt(end, word), winning);
      if (
        !isPlainlyWon &&
        getSameReply(end, (await endingIn(word, wrongWordLike(word))).at(-1) ?? end)
      )
        continue;
      if (wrongCount === WORD_GUESSES_ALLOWED)
        end = (await endingIn(word, WRONG_WORDS[2])).at(-1) ?? start;
      turn = {
        word,
        start: withWord(start, word),
        end,
        model: modelOf(word, start, end, subject.settings.supplies.bank),
      };
      break;
    }
    if (!turn) {
      const word = await subject.winningWord(start, candidates);
      const guesses = end.moves.slice(start.moves.length).map(({ typed }) => typed);
      return result({ ...end, secret: word ? { word, guesses } : undefined });
    }
    const isRepeat = turns.some(({ word }) => word === turn.word);
    // A menu or "Play again?" can lead straight into another match.
    if (isRepeat && (await subject.player.couldStop(start))) return result();
    turns.push(turn);
    if (isRepeat) return { ...result(), goesOn: true };
    if (turns.length === subject.turnCount && (await subject.player.couldStop(turn.end)))
      return result();
    start = turn.end;
  }
  return { ...result(), goesOn: turns.length === MOST_TURNS };
}

const matches = new WeakMap<Subject, Promise<PlayedMatch>>();

/** Played once, for all the judges that ask. */
export function matchOf(subject: Subject): Promise<PlayedMatch> {
  const match = matches.get(subject) ?? playMatch(subject);
  matches.set(subject, match);
  return match;
}

/** The last turn of a match that was played to its end. */
export function lastTurnOf({ turns, broken }: PlayedMatch): PlayedTurn {
  const last = turns.at(-1);
  if (broken) unbroken(broken);
  if (broken || !last) throw new CannotTell('The checker could not play the match to its end.');
  return last;
}
