// What a program says when a word is won or lost.
import { failed, PASS, unchecked, worstOf, type Finding } from '../../checker/finding.ts';
import { printedText } from '../../python/transcript.ts';
import type { Exchange, Game } from '../player/game.ts';
import { eventsAt, evidenceAt } from '../player/position.ts';
import { linesOf, showsWord } from '../reading/masks.ts';
import { asPrinted, messagesOf, type Reply } from '../reading/messages.ts';
import { judgeLossMeaning, judgeWinMeaning, type Said } from './meanings.ts';
import { ENDINGS_ALIKE, WIN_NOT_ANNOUNCED, WORD_NOT_SHOWN } from './mistakes.ts';

/** The last stage of a drawing is seen only on a loss, but it is no message. */
const DRAWING = /^[-+|/\\_=o]+$/;

export interface Ending extends Said {
  readonly at: Exchange;
  /** What the last exchange says that no ordinary exchange does. */
  readonly messages: readonly string[];
  /** False when those are all prompts. */
  readonly isPrinted: boolean;
}

/** A message counts as new when it comes more often than on any ordinary exchange. */
function beyond(ordinary: readonly Reply[], reply: Reply): string[] {
  const count = (each: Reply, message: string): number =>
    messagesOf(each).filter((other) => other === message).length;
  return [...new Set(messagesOf(reply))].filter((message) =>
    ordinary.every((usual) => count(usual, message) < count(reply, message)),
  );
}

/** `at` ended a game, and the `ordinary` exchanges did not. */
export function endingAt(at: Exchange, ordinary: readonly Reply[], { opening }: Game): Ending {
  const output = printedText(eventsAt(at).filter(({ kind }) => kind === 'output'));
  const messages = beyond(ordinary, at);
  // A menu that comes back may hold the rules.
  const beforePlay = printedText(at.run.events.slice(0, opening.to));
  const lines = asPrinted(at, messages).filter((line) => !beforePlay.includes(line));
  return { at, messages, lines, isPrinted: beyond(ordinary, { ...at, text: output }).length > 0 };
}

function endsWithWord({ text, round }: Exchange): boolean {
  return showsWord(text, round.word) || linesOf(text).some((line) => line.includes(round.word));
}

export function judgeWordShown(losses: readonly Exchange[]): Finding {
  const secretive = losses.find((loss) => !endsWithWord(loss));
  return secretive ? failed(WORD_NOT_SHOWN, evidenceAt(secretive)) : PASS;
}

/** Whether that is a fault depends on what the words mean, which the checker cannot know. */
function isPartOf(part: Ending, whole: Ending): boolean {
  const said = part.messages.filter((message) => !DRAWING.test(message));
  return (
    part.isPrinted &&
    said.length > 0 &&
    said.length < whole.messages.length &&
    said.every((message) => whole.messages.includes(message))
  );
}

function isAlike(win: Ending, loss: Ending): boolean {
  return win.isPrinted && win.messages.join() === loss.messages.join();
}

function isSame(win: Ending, loss: Ending): boolean {
  return isAlike(win, loss) && win.lines.join() === loss.lines.join();
}

/** For a game in which a message, and no score, tells a win from a loss. */
export function judgeWinAnnounced(wins: readonly Ending[], loss: Ending): Finding {
  if (wins.length === 0) return unchecked('No game was won.');
  // A "Play again?" that follows every game is no message.
  const silent = wins.find(
    ({ messages, isPrinted }) =>
      !isPrinted && messages.every((line) => loss.messages.includes(line)),
  );
  if (silent) return failed(WIN_NOT_ANNOUNCED, evidenceAt(silent.at));
  // When every win ends as the loss does, that is the loss's fault to report.
  const own = wins.filter((win) => !isAlike(win, loss));
  const lost = own.length > 0 && wins.find((win) => isSame(win, loss));
  if (lost && judgeLossMeaning(loss, own[0]).verdict !== 'fail')
    return failed(ENDINGS_ALIKE, evidenceAt(lost.at), { isWon: true });
  const meanings = own.map((win) => judgeWinMeaning(win, loss));
  const otherwise = wins.some((win) => isPartOf(win, loss))
    ? unchecked(
        'A loss prints everything that a win does. Give the win a message that only a winner sees.',
      )
    : meanings[0];
  return worstOf(meanings) ?? otherwise ?? PASS;
}

/** A summary for both, followed by the winner's own message, is fine. The other way round may not be. */
function runsOnIntoLoss(win: Ending, loss: Ending): boolean {
  const isShared = win.messages
    .filter((message) => !DRAWING.test(message))
    .map((message) => loss.messages.includes(message));
  return isPartOf(loss, win) && isShared.lastIndexOf(false) < isShared.indexOf(true);
}

/** The same for a loss. `otherLosses` must show the word too. */
export function judgeLossAnnounced(
  loss: Ending,
  wins: readonly Ending[],
  otherLosses: readonly Exchange[] = [],
): Finding {
  const alike = wins.find((win) => isAlike(win, loss));
  const isEveryWin = wins.every((win) => isAlike(win, loss));
  if (alike && isSame(alike, loss) && isEveryWin) {
    // An ending that shows the word was most likely written for the loser.
    const isWon = endsWithWord(loss.at);
    return failed(ENDINGS_ALIKE, evidenceAt((isWon ? alike : loss).at), { isWon });
  }
  const fault = worstOf([
    judgeLossMeaning(loss, wins[0]),
    judgeWordShown([loss.at, ...otherLosses]),
  ]);
  if (fault) return fault;
  if (alike && !isSame(alike, loss))
    return unchecked('A win and a loss differ only in a number or a colour.');
  return wins.some((win) => runsOnIntoLoss(win, loss))
    ? unchecked(
        'A win prints everything that a loss does. Give the loss a message that only a loser sees.',
      )
    : PASS;
}
