// What the program says when the game is over.
import { printedText } from '../../../python/transcript.ts';
import type { Exam } from '../exam.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { ENDINGS_ALIKE, WIN_NOT_ANNOUNCED, WORD_NOT_SHOWN } from '../mistakes/endings.ts';
import { endsOnLastGuess, evidenceOf, lastTurn, type Game, type Turn } from '../play/game.ts';
import { linesOf, showsWord } from '../play/masks.ts';
import { hitsFor, lettersOnly } from '../play/picks.ts';
import { messagesOf } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { survival } from './costs.ts';
import { allMisses } from './miss.ts';
import { winningScripts } from './win.ts';

const OTHER_GAMES = 5;
/** The last stage of the drawing is seen only on a loss, but it is no message. */
const GALLOWS = /^[-+|/\\_=o]+$/;

const WIN_INSIDE_LOSS =
  'A loss prints everything that a win does. Give the win a message that only a winner sees.';
const LOSS_INSIDE_WIN =
  'A win prints everything that a loss does. Give the loss a message that only a loser sees.';

interface LastWords {
  readonly game: Game;
  /** What the last turn says that no ordinary turn does. */
  readonly messages: readonly string[];
  /** False when those are all prompts. */
  readonly isPrinted: boolean;
}

/** Hits under other seeds, which bring out the rest of a program's random praise. */
function otherHits({ starts, player }: Exam): Promise<Game[]> {
  const games = starts
    .filter(({ secret }) => secret !== '')
    .slice(0, OTHER_GAMES)
    .map(({ run, secret }) => player.play(run.script.seed, hitsFor(lettersOnly(secret))));
  return Promise.all(games);
}

/** A message counts as new when it comes more often than on any ordinary turn. */
function beyond(ordinary: readonly string[][], turn: Turn): string[] {
  const count = (messages: string[], line: string): number =>
    messages.filter((each) => each === line).length;
  const messages = messagesOf(turn);
  return [...new Set(messages)].filter((line) =>
    ordinary.every((usual) => count(usual, line) < count(messages, line)),
  );
}

/** The loss first, then each win that ended when it should. */
async function lastWordsOf(table: Table, exam: Exam): Promise<[LastWords, ...LastWords[]]> {
  const scripts = await winningScripts(table);
  const [others, loss, ...wins] = await Promise.all([
    otherHits(exam),
    table.play(table.misses),
    ...scripts.map(table.play),
  ]);
  const ordinary = [loss, ...wins, ...others]
    .flatMap(({ turns }) => turns.slice(0, -1))
    .map(messagesOf);
  const read = (game: Game): LastWords => {
    const turn = lastTurn(game);
    const output = game.run.events
      .slice(turn.from, turn.to)
      .filter(({ kind }) => kind === 'output');
    const isPrinted = beyond(ordinary, { ...turn, text: printedText(output) }).length > 0;
    return { game, messages: beyond(ordinary, turn), isPrinted };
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

export async function judgeWinAnnounced(table: Table, exam: Exam): Promise<Finding> {
  const [loss, ...wins] = await lastWordsOf(table, exam);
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
  return wins.some((win) => isPartOf(win, loss)) ? unchecked(WIN_INSIDE_LOSS) : PASS;
}

function asPrinted({ game, messages }: LastWords): string {
  const turn = lastTurn(game);
  const isLastWord = (text: string): boolean =>
    messagesOf({ ...turn, text }).some((message) => messages.includes(message));
  return turn.text.split('\n').filter(isLastWord).join('\n');
}

function endsWithWord(game: Game): boolean {
  const { text, round } = lastTurn(game);
  return showsWord(text, round.word) || linesOf(text).some((line) => line.includes(round.word));
}

/** A summary for both, followed by the winner's own message, is fine. The other way round may not be. */
function runsOnIntoLoss(win: LastWords, loss: LastWords): boolean {
  const isShared = win.messages
    .filter((message) => !GALLOWS.test(message))
    .map((message) => loss.messages.includes(message));
  return isPartOf(loss, win) && isShared.lastIndexOf(false) < isShared.indexOf(true);
}

export async function judgeLossAnnounced(table: Table, exam: Exam): Promise<Finding> {
  if ((await allMisses(table)).misses === null) return unchecked('No game was lost.');
  const afterHit = await survival(table, [table.hits[0]]);
  const [loss, ...wins] = await lastWordsOf(table, exam);
  const alike = wins.find(
    ({ messages, isPrinted }) => isPrinted && messages.join() === loss.messages.join(),
  );
  if (alike && asPrinted(alike) === asPrinted(loss)) {
    // An ending that shows the word was most likely written for the loser.
    const [{ game }, result, other] = endsWithWord(loss.game)
      ? [alike, 'won', 'lost']
      : [loss, 'lost', 'won'];
    const expected = `This game was ${result}, so it should not end with the words that a ${other} game gets.`;
    return failed(ENDINGS_ALIKE, expected, evidenceOf(game));
  }
  const losses = afterHit.misses ? [loss.game, afterHit.game] : [loss.game];
  const secretive = losses.find((game) => !endsWithWord(game));
  if (secretive) {
    const expected = `The game is lost, so the player should be told that the word was \`${table.word}\`.`;
    return failed(WORD_NOT_SHOWN, expected, evidenceOf(secretive));
  }
  if (alike) return unchecked('A win and a loss differ only in a number or a colour.');
  return wins.some((win) => runsOnIntoLoss(win, loss)) ? unchecked(LOSS_INSIDE_WIN) : PASS;
}
