// A message means what happened. One that plainly says the opposite fails, and a pair that the
// checker cannot read is handed back for the student to look over.
import { failed, PASS, type Finding } from '../../checker/finding.ts';
import { quotable } from '../../dialogue/quotable.ts';
import type { Place } from '../../python/protocol.ts';
import { printedText, shownText } from '../../python/transcript.ts';
import { eventsAt, evidenceAt, type Position } from '../player/position.ts';
import { linesOf } from '../reading/masks.ts';
import { lineSaying, type Meaning } from '../reading/meaning.ts';
import { asPrinted, newMessages, type Reply } from '../reading/messages.ts';
import { shapeOf } from '../reading/numbers.ts';
import {
  ENDING_OPPOSITE,
  ENDING_TOO_SOON,
  ENDING_TWICE,
  OCCASIONS,
  REPLIES_SWAPPED,
  type Occasion,
} from './mistakes.ts';

/** Statements this close together, in lines, are parts of one banner. */
const NEAREST_OTHER_PRINT = 2;

/** The lines that a program printed on this occasion and on no ordinary one. */
export interface Said {
  readonly at: Position;
  readonly lines: readonly string[];
}

function quote(lines: readonly string[]): string {
  const text = lines.find((line) => /\p{L}{2}/u.test(line)) ?? lines[0] ?? '';
  return quotable(shownText([{ kind: 'output', text, place: null }]).trim());
}

/** The statements that printed this line. */
function printsOf(line: string, at: Position): Place[] {
  return eventsAt(at).flatMap(
    (event) => (printedText([event]).includes(line) && event.place) || [],
  );
}

function opposite(occasion: Occasion, { at }: Said, line: string): Finding {
  const mistake = occasion === 'win' || occasion === 'loss' ? ENDING_OPPOSITE : REPLIES_SWAPPED;
  return failed(mistake, evidenceAt(at), { occasion, got: quote([line]) }, printsOf(line, at)[0]);
}

function unread(
  one: Occasion,
  toOne: readonly string[],
  other: Occasion,
  toOther: readonly string[],
): Finding {
  if (toOne.length === 0 || toOther.length === 0) return PASS;
  return {
    verdict: 'pass',
    unread: [
      { occasion: OCCASIONS[one].name, text: quote(toOne) },
      { occasion: OCCASIONS[other].name, text: quote(toOther) },
    ],
  };
}

/** For each thing that can be guessed: its two occasions, and the meanings that suit the good one. */
const GUESSES = {
  letter: { good: 'hit', bad: 'miss', praise: ['hit'] },
  word: { good: 'right', bad: 'wrong', praise: ['hit', 'won', 'praised'] },
} as const;

/** The replies to a right guess and to a wrong one. What `usual` says belongs to neither. */
export function judgeReplyMeanings(
  guessed: keyof typeof GUESSES,
  right: Position & Reply,
  wrong: Position & Reply,
  usual: Reply,
): Finding {
  const { good, bad, praise } = GUESSES[guessed];
  const read = (at: Position & Reply, other: Reply): Said & { yes?: string; no?: string } => {
    const lines = asPrinted(at, newMessages(at, [other, usual]));
    const yes = praise.map((meaning: Meaning) => lineSaying(meaning, lines)).find(Boolean);
    return { at, lines, yes, no: lineSaying('miss', lines) };
  };
  const [toRight, toWrong] = [read(right, wrong), read(wrong, right)];
  if (toRight.no && !toRight.yes) return opposite(good, toRight, toRight.no);
  if (toWrong.yes && !toWrong.no) return opposite(bad, toWrong, toWrong.yes);
  return (toRight.yes ?? toWrong.no) ? PASS : unread(good, toRight.lines, bad, toWrong.lines);
}

/** No reply in the middle of a game is an ending. Rules that the opening shows too are not one. */
export function judgeNoEndingYet(midGame: readonly (Position & Reply)[], opening: Reply): Finding {
  for (const at of midGame) {
    const lines = asPrinted(at, newMessages(at, [opening]));
    // Praise may be for a hit. Said to a miss as well, it is for nothing that has happened yet.
    const isMiss = !at.round.word.includes(at.typed.toLowerCase());
    const toHits = midGame.filter(({ round, typed }) => round.word.includes(typed.toLowerCase()));
    const toBoth = isMiss
      ? lines.filter((line) => toHits.some(({ text }) => text.includes(line)))
      : [];
    const line = lineSaying('ended', lines) ?? lineSaying('praised', toBoth);
    if (line)
      return failed(ENDING_TOO_SOON, evidenceAt(at), { got: quote([line]) }, printsOf(line, at)[0]);
  }
  return PASS;
}

/** Two statements print the same ending. One that prints it again and again is drawing a banner. */
function saidTwice({ at, lines }: Said, meaning: Meaning): Finding | undefined {
  const line = lineSaying(meaning, lines);
  const [first, second, third] = line ? printsOf(line, at) : [];
  if (
    !line ||
    !first ||
    !second ||
    third ||
    Math.abs(first.line - second.line) <= NEAREST_OTHER_PRINT
  )
    return undefined;
  return failed(ENDING_TWICE, evidenceAt(at), { got: quote([line]) }, second);
}

/** The lines that this ending has and the other has not, whatever their numbers. */
function only(one: Said, other: Said | undefined): string[] {
  return one.lines.filter((line) => !other?.lines.map(shapeOf).includes(shapeOf(line)));
}

export function judgeWinMeaning(win: Said, loss: Said): Finding {
  const defeat = lineSaying('lost', win.lines);
  if (defeat) return opposite('win', win, defeat);
  const [toWinner, toLoser] = [only(win, loss), only(loss, win)];
  const suitsWinner = lineSaying('won', win.lines) ?? lineSaying('cheered', toWinner);
  const suitsLoser = lineSaying('lost', loss.lines) ?? lineSaying('consoled', toLoser);
  const isOdd =
    (!suitsLoser && lineSaying('cheered', toLoser)) ||
    (!suitsWinner && lineSaying('consoled', toWinner));
  const isRead = (suitsWinner ?? suitsLoser) && !isOdd;
  return (
    saidTwice(win, 'won') ??
    saidTwice(win, 'praised') ??
    (isRead ? PASS : unread('win', toWinner, 'loss', toLoser))
  );
}

/** All that a loser may be told besides praise, if the praise is not to be a joke. */
const BARE_PRAISE =
  /congrat\w*|well done|(the|it) (secret )?(word )?(was|is)\W+.*|(your )?score\b/g;

export function judgeLossMeaning(loss: Said, win: Said | undefined): Finding {
  // Praise for a loser may be a joke. It is not if a winner gets the very same, or is consoled, or
  // if nothing else is said.
  const sincere = loss.lines.filter((line) => !lineSaying('lost', [line]));
  const shared = sincere.filter((line) => win?.lines.includes(line));
  const toWinner = win ? only(win, loss) : [];
  const isSwapped =
    lineSaying('consoled', toWinner) &&
    !lineSaying('cheered', toWinner) &&
    !lineSaying('won', toWinner);
  const isBare = loss.lines.every(
    (line) => !/\p{L}{2}/u.test(linesOf(line).join(' ').replaceAll(BARE_PRAISE, '')),
  );
  const victory =
    lineSaying('won', loss.lines) ??
    lineSaying('praised', isBare ? sincere : shared) ??
    (isSwapped && !lineSaying('lost', loss.lines)
      ? lineSaying('cheered', only(loss, win))
      : undefined);
  return victory ? opposite('loss', loss, victory) : (saidTwice(loss, 'lost') ?? PASS);
}
