// A message means what happened. One that plainly says the opposite fails, and a pair that the
// checker cannot read is handed back for the student to look over.
import { failed, PASS, type Finding } from '../../checker/finding.ts';
import { quotable } from '../../dialogue/quotable.ts';
import { printedText, shownText } from '../../python/transcript.ts';
import { eventsAt, evidenceAt, type Position } from '../player/position.ts';
import { lineSaying, type Meaning } from '../reading/meaning.ts';
import { asPrinted, newMessages, type Reply } from '../reading/messages.ts';
import { shapeOf } from '../reading/numbers.ts';
import { ENDING_OPPOSITE, OCCASIONS, REPLIES_SWAPPED, type Occasion } from './mistakes.ts';

/** The lines that a program printed on this occasion and on no ordinary one. */
export interface Said {
  readonly at: Position;
  readonly lines: readonly string[];
}

function quote(lines: readonly string[]): string {
  const text = lines.find((line) => /\p{L}{2}/u.test(line)) ?? lines[0] ?? '';
  return quotable(shownText([{ kind: 'output', text, place: null }]).trim());
}

function opposite(occasion: Occasion, { at }: Said, line: string): Finding {
  const mistake = occasion === 'win' || occasion === 'loss' ? ENDING_OPPOSITE : REPLIES_SWAPPED;
  const printed = eventsAt(at).find((event) => printedText([event]).includes(line));
  return failed(mistake, evidenceAt(at), { occasion, got: quote([line]) }, printed?.place);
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

export function judgeWinMeaning(win: Said, loss: Said): Finding {
  const defeat = lineSaying('lost', win.lines);
  if (defeat) return opposite('win', win, defeat);
  const isRead =
    lineSaying('won', win.lines) ??
    lineSaying('praised', win.lines) ??
    lineSaying('lost', loss.lines);
  const only = (one: Said, other: Said): string[] =>
    one.lines.filter((line) => !other.lines.map(shapeOf).includes(shapeOf(line)));
  return isRead ? PASS : unread('win', only(win, loss), 'loss', only(loss, win));
}

export function judgeLossMeaning(loss: Said, win: Said | undefined): Finding {
  // Praise for a loser may be a joke, unless it is the very praise that a winner gets.
  const shared = loss.lines.filter(
    (line) => win?.lines.includes(line) && !lineSaying('lost', [line]),
  );
  const victory = lineSaying('won', loss.lines) ?? lineSaying('praised', shared);
  return victory ? opposite('loss', loss, victory) : PASS;
}
