// What the program says when the game is over.
import { failed, PASS, unchecked, worstOf, type Finding } from '../../../checker/finding.ts';
import { printedText } from '../../../python/transcript.ts';
import { endsOnLastGuess, evidenceOf, lastExchange, type Game } from '../../play/game.ts';
import type { Exchange } from '../../shared/exchange.ts';
import { linesOf, showsWord } from '../../shared/masks.ts';
import { asPrinted, messagesOf } from '../../shared/replies.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { ENDINGS_ALIKE, WIN_NOT_ANNOUNCED, WORD_NOT_SHOWN } from '../mistakes/endings.ts';
import type { Subject } from '../subject.ts';
import { survival } from './costs.ts';
import { judgeLossMeaning, judgeWinMeaning, type Farewell } from './meanings.ts';
import { allMisses } from './miss.ts';
import { otherHits, winningScripts } from './win.ts';

/** The last stage of the drawing is seen only on a loss, but it is no message. */
const GALLOWS = /^[-+|/\\_=o]+$/;

const WIN_INSIDE_LOSS =
  'A loss prints everything that a win does. Give the win a message that only a winner sees.';
const LOSS_INSIDE_WIN =
  'A win prints everything that a loss does. Give the loss a message that only a loser sees.';

interface LastWords extends Farewell {
  /** What the last exchange says that no ordinary exchange does. */
  readonly messages: readonly string[];
  /** False when those are all prompts. */
  readonly isPrinted: boolean;
}

/** A message counts as new when it comes more often than on any ordinary exchange. */
function beyond(ordinary: readonly string[][], exchange: Exchange): string[] {
  const count = (messages: string[], line: string): number =>
    messages.filter((each) => each === line).length;
  const messages = messagesOf(exchange);
  return [...new Set(messages)].filter((line) =>
    ordinary.every((usual) => count(usual, line) < count(messages, line)),
  );
}

/** The loss first, then each win that ended when it should. */
async function lastWordsOf(
  seeded: SeededGame,
  subject: Subject,
): Promise<[LastWords, ...LastWords[]]> {
  const scripts = await winningScripts(seeded);
  const [others, loss, ...wins] = await Promise.all([
    otherHits(subject),
    seeded.play(seeded.misses),
    ...scripts.map(seeded.play),
  ]);
  const ordinary = [loss, ...wins, ...others]
    .flatMap(({ exchanges }) => exchanges.slice(0, -1))
    .map(messagesOf);
  const read = (game: Game): LastWords => {
    const exchange = lastExchange(game);
    const output = game.run.events
      .slice(exchange.from, exchange.to)
      .filter(({ kind }) => kind === 'output');
    const isPrinted = beyond(ordinary, { ...exchange, text: printedText(output) }).length > 0;
    const messages = beyond(ordinary, exchange);
    // A menu that comes back may hold the rules.
    const lines = asPrinted(exchange, messages).filter((line) => !game.opening.text.includes(line));
    return { game, messages, lines, isPrinted };
  };
  const won = wins.filter((game, index) => endsOnLastGuess(game, scripts[index] ?? []));
  return [read(loss), ...won.map(read)];
}

/** Whether that is a fault depends on what the words mean, which the checker cannot know. */
function isPartOf(part: LastWords, whole: LastWords): boolean {
  const said = part.messages.filter((message) => !GALLOWS.test(message));
  return (
    part.isPrinted &&
    said.length > 0 &&
    said.length < whole.messages.length &&
    said.every((message) => whole.messages.includes(message))
  );
}

function isAlike(win: LastWords, loss: LastWords): boolean {
  return win.isPrinted && win.messages.join() === loss.messages.join();
}

export async function judgeWinAnnounced(seeded: SeededGame, subject: Subject): Promise<Finding> {
  const [loss, ...wins] = await lastWordsOf(seeded, subject);
  if (wins.length === 0) return unchecked('No game was won.');

  // A "Play again?" that follows every game is no message.
  const silent = wins.find(
    ({ messages, isPrinted }) =>
      !isPrinted && messages.every((line) => loss.messages.includes(line)),
  );
  if (silent) {
    const expected = 'The word has been found, so the program should congratulate the player.';
    return failed(WIN_NOT_ANNOUNCED, expected, evidenceOf(silent.game));
  }
  // Endings that are alike are the loss's fault to report.
  const meanings = wins
    .filter((win) => !isAlike(win, loss))
    .map((win) => judgeWinMeaning(win, loss));
  const isInside = wins.some((win) => isPartOf(win, loss));
  return worstOf(meanings) ?? (isInside ? unchecked(WIN_INSIDE_LOSS) : (meanings[0] ?? PASS));
}

function endsWithWord(game: Game): boolean {
  const { text, round } = lastExchange(game);
  return showsWord(text, round.word) || linesOf(text).some((line) => line.includes(round.word));
}

/** A summary for both, followed by the winner's own message, is fine. The other way round may not be. */
function runsOnIntoLoss(win: LastWords, loss: LastWords): boolean {
  const isShared = win.messages
    .filter((message) => !GALLOWS.test(message))
    .map((message) => loss.messages.includes(message));
  return isPartOf(loss, win) && isShared.lastIndexOf(false) < isShared.indexOf(true);
}

export async function judgeLossAnnounced(seeded: SeededGame, subject: Subject): Promise<Finding> {
  if ((await allMisses(seeded)).misses === null) return unchecked('No game was lost.');
  const afterHit = await survival(seeded, [seeded.hits[0]]);
  const [loss, ...wins] = await lastWordsOf(seeded, subject);
  const alike = wins.find((win) => isAlike(win, loss));
  if (alike && alike.lines.join() === loss.lines.join()) {
    // An ending that shows the word was most likely written for the loser.
    const [{ game }, expected] = endsWithWord(loss.game)
      ? [alike, 'This game was won, so it should not end with the words that a lost game gets.']
      : [loss, 'This game was lost, so it should not end with the words that a won game gets.'];
    return failed(ENDINGS_ALIKE, expected, evidenceOf(game));
  }
  const meaning = judgeLossMeaning(loss, wins[0]);
  if (meaning.verdict === 'fail') return meaning;
  const losses = afterHit.misses ? [loss.game, afterHit.game] : [loss.game];
  const secretive = losses.find((game) => !endsWithWord(game));
  if (secretive) {
    const expected = `The game is lost, so the player should be told that the word was \`${seeded.word}\`.`;
    return failed(WORD_NOT_SHOWN, expected, evidenceOf(secretive));
  }
  if (alike) return unchecked('A win and a loss differ only in a number or a colour.');
  return wins.some((win) => runsOnIntoLoss(win, loss)) ? unchecked(LOSS_INSIDE_WIN) : PASS;
}
