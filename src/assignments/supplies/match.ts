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
import { unbroken } from '../shared/errors.ts';
import { newMessages, saysAll } from '../shared/replies.ts';
import {
  exchangeAt,
  isSameReply,
  turnMoves,
  WRONG_WORDS,
  wrongWordLike,
  type At,
  type Secret,
} from './moves.ts';
import type { ReadyTurn, Subject } from './subject.ts';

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

export interface PlayedTurn extends Secret {
  readonly end: At;
  /** The same turn in the engine. */
  readonly model: Turn;
}

export interface PlayedMatch {
  readonly turns: readonly PlayedTurn[];
  readonly scores: readonly number[];
  /** True when the checker gave up before the program did. */
  readonly goesOn?: boolean;
  /** A turn that did not go as the rules say, which ended the match. Its `word` may be empty. */
  readonly broken?: Secret & { readonly end: At };
}

function modelOf({ word, start }: Secret, end: At): Turn {
  return end.moves
    .slice(start.moves.length)
    .reduce(
      (turn, { kind, typed }) =>
        kind === 'offer' ? turn : (kind === 'letter' ? tryLetter : tryWord)(turn, typed).turn,
      startTurn(word, alphabetOf([])),
    );
}

/** What the program says for the right word and for no wrong one, if its wording is steady. */
async function winningMessages({ word, answers, play, reach }: ReadyTurn): Promise<string[]> {
  const won = await reach(turnMoves(answers, 1, [word]));
  const lost = await play(turnMoves(answers, WRONG_WORDS.length, WRONG_WORDS));
  const others = lost.map((at) => exchangeAt(at, word));
  return newMessages(exchangeAt(won, word), others);
}

export async function playMatch(subject: Subject): Promise<PlayedMatch> {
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
    const endingIn = (word: string): Promise<At[]> =>
      subject.conversation.play(start, turnMoves(first.answers, letterCount, [...wrong, word]));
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
      if (!isPlainlyWon && isSameReply(end, (await endingIn(wrongWordLike(word))).at(-1) ?? end))
        continue;
      if (wrongCount === WORD_GUESSES_ALLOWED)
        end = (await endingIn(WRONG_WORDS[2])).at(-1) ?? start;
      turn = { word, start, end, model: modelOf({ word, start }, end) };
      break;
    }
    if (!turn)
      return result({ word: (await subject.winningWord(start, candidates)) ?? '', start, end });
    const isRepeat = turns.some(({ word }) => word === turn.word);
    // A menu or "Play again?" can lead straight into another match.
    if (isRepeat && (await subject.conversation.couldStop(start))) return result();
    turns.push(turn);
    if (isRepeat) return { ...result(), goesOn: true };
    if (turns.length === subject.turnCount && (await subject.conversation.couldStop(turn.end)))
      return result();
    start = turn.end;
  }
  return { ...result(), goesOn: turns.length === MOST_TURNS };
}

/** The last turn of a match that was played to its end. */
export function lastTurnOf({ turns, broken }: PlayedMatch): PlayedTurn {
  const last = turns.at(-1);
  if (broken) unbroken(broken.end);
  if (broken || !last) throw new CannotTell('The checker could not play the match to its end.');
  return last;
}
