// Messages that are the wrong way round fail. Messages that the checker cannot read are shown.
import { failed, PASS, type Finding, type Mistake } from '../../../checker/finding.ts';
import { quotable } from '../../../dialogue/quotable.ts';
import { printedText, shownText } from '../../../python/transcript.ts';
import { evidenceOf, exchangeOf, lastExchange, type Game } from '../../play/game.ts';
import { lineSaying } from '../../play/meaning.ts';
import type { Exchange } from '../../shared/exchange.ts';
import { asPrinted, newMessages } from '../../shared/replies.ts';
import { ENDING_OPPOSITE } from '../mistakes/endings.ts';
import { REPLIES_SWAPPED } from '../mistakes/guesses.ts';

function textOf(lines: readonly string[]): string {
  const line = lines.find((each) => /\p{L}{2}/u.test(each)) ?? lines[0] ?? '';
  return quotable(shownText([{ kind: 'output', text: line, place: null }]).trim());
}

function quote(lines: readonly string[]): string {
  return `\`${textOf(lines)}\``;
}

function opposite(
  mistake: Mistake,
  expected: string,
  game: Game,
  exchange: Exchange,
  line: string,
): Finding {
  const events = game.run.events.slice(exchange.from, exchange.to);
  const printed = events.find((event) => printedText([event]).includes(line));
  return failed(mistake, expected, evidenceOf(game, exchange), printed?.place);
}

/** Compares the replies to the first guess of a game of hits and of a game of misses. */
export function judgeRepliesMeaning(hits: Game, misses: Game): Finding {
  const [hit, miss] = [exchangeOf(hits, 0), exchangeOf(misses, 0)];
  const toHit = asPrinted(hit, newMessages(hit, [miss, hits.opening]));
  const toMiss = asPrinted(miss, newMessages(miss, [hit, hits.opening]));
  const [hitIsRight, missIsRight] = [lineSaying('hit', toHit), lineSaying('miss', toMiss)];
  const denial = !hitIsRight && lineSaying('miss', toHit);
  if (denial) {
    const expected = `\`${hit.typed}\` is in the word, but the reply is ${quote([denial])}.`;
    return opposite(REPLIES_SWAPPED, expected, hits, hit, denial);
  }
  const praise = !missIsRight && lineSaying('hit', toMiss);
  if (praise) {
    const expected = `\`${miss.typed}\` is not in the word, but the reply is ${quote([praise])}.`;
    return opposite(REPLIES_SWAPPED, expected, misses, miss, praise);
  }
  if (hitIsRight || missIsRight || toMiss.length === 0) return PASS;
  return {
    verdict: 'pass',
    unread: [
      { occasion: 'a hit', text: textOf(toHit) },
      { occasion: 'a miss', text: textOf(toMiss) },
    ],
  };
}

/** A finished game, and the lines that only its ending prints. */
export interface Farewell {
  readonly game: Game;
  readonly lines: readonly string[];
}

export function judgeWinMeaning(win: Farewell, loss: Farewell): Finding {
  const defeat = lineSaying('lost', win.lines);
  if (defeat) {
    const expected = `This game was won, but the player is told ${quote([defeat])}.`;
    return opposite(ENDING_OPPOSITE, expected, win.game, lastExchange(win.game), defeat);
  }
  const isRead =
    lineSaying('won', win.lines) ??
    lineSaying('praised', win.lines) ??
    lineSaying('lost', loss.lines);
  const [toWinner, toLoser] = [
    win.lines.filter((line) => !loss.lines.includes(line)),
    loss.lines.filter((line) => !win.lines.includes(line)),
  ];
  if (isRead || toWinner.length === 0 || toLoser.length === 0) return PASS;
  return {
    verdict: 'pass',
    unread: [
      { occasion: 'a win', text: textOf(toWinner) },
      { occasion: 'a loss', text: textOf(toLoser) },
    ],
  };
}

export function judgeLossMeaning(loss: Farewell, win: Farewell | undefined): Finding {
  // Praise for a loser may be a joke, unless it is the very praise that a winner gets.
  const shared = loss.lines.filter(
    (line) => win?.lines.includes(line) && !lineSaying('lost', [line]),
  );
  const victory = lineSaying('won', loss.lines) ?? lineSaying('praised', shared);
  if (!victory) return PASS;
  const expected = `This game was lost, but the player is told ${quote([victory])}.`;
  return opposite(ENDING_OPPOSITE, expected, loss.game, lastExchange(loss.game), victory);
}
