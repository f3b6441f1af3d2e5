// What the program says when the game is over.
import { failed, PASS, unchecked, type Finding } from '../finding.ts';
import { ENDINGS_ALIKE, WIN_NOT_ANNOUNCED, WORD_NOT_SHOWN } from '../mistakes/endings.ts';
import { endsOnLastGuess, evidenceOf, lastTurn, type Game } from '../play/game.ts';
import { linesOf, showsWord } from '../play/masks.ts';
import { newMessages } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { survival } from './costs.ts';
import { allMisses } from './miss.ts';
import { winningScripts } from './win.ts';

interface LastWords {
  readonly game: Game;
  /** What the last turn says that no ordinary turn does. */
  readonly messages: readonly string[];
}

/** The loss first, then each win that ended when it should. */
async function lastWordsOf(table: Table): Promise<[LastWords, ...LastWords[]]> {
  const scripts = await winningScripts(table);
  const [loss, ...wins] = await Promise.all([table.play(table.misses), ...scripts.map(table.play)]);
  const ordinary = [loss, ...wins].flatMap(({ turns }) => turns.slice(0, -1));
  const read = (game: Game): LastWords => ({
    game,
    messages: newMessages(lastTurn(game), ordinary),
  });
  const won = wins.filter((game, index) => endsOnLastGuess(game, scripts[index] ?? []));
  return [read(loss), ...won.map(read)];
}

export async function judgeWinAnnounced(table: Table): Promise<Finding> {
  const [loss, ...wins] = await lastWordsOf(table);
  if (wins.length === 0) return unchecked('No game was won.');
  const silent = wins.find(({ messages }) => messages.length === 0);
  if (silent) {
    const expected = 'The word has been found, so the program should congratulate the player.';
    return failed(WIN_NOT_ANNOUNCED, expected, evidenceOf(silent.game));
  }
  const isPartOfLoss = ({ messages }: LastWords): boolean =>
    messages.length < loss.messages.length &&
    messages.every((line) => loss.messages.includes(line));
  return wins.some(isPartOfLoss) ? unchecked('A win says nothing that a loss does not.') : PASS;
}

function endsWithWord(game: Game): boolean {
  const { text, round } = lastTurn(game);
  return showsWord(text, round.word) || linesOf(text).some((line) => line.includes(round.word));
}

export async function judgeLossAnnounced(table: Table): Promise<Finding> {
  if ((await allMisses(table)).misses === null) return unchecked('No game was lost.');
  const afterHit = await survival(table, [table.hits[0]]);
  const [loss, ...wins] = await lastWordsOf(table);
  const losses = afterHit.misses ? [loss.game, afterHit.game] : [loss.game];
  const secretive = losses.find((game) => !endsWithWord(game));
  if (secretive) {
    const expected = `The game is lost, so the player should be told that the word was \`${table.word}\`.`;
    return failed(WORD_NOT_SHOWN, expected, evidenceOf(secretive));
  }
  const alike = wins.find(
    ({ messages }) => messages.length > 0 && messages.join() === loss.messages.join(),
  );
  if (!alike) return PASS;
  const expected = 'This game was won, so it should not end with the words that a lost game gets.';
  return failed(ENDINGS_ALIKE, expected, evidenceOf(alike.game));
}
