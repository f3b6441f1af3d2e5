// A guess that is not one letter, or not a new one, gets a message of its own and changes nothing.
// Each judge takes a script: a list of guesses, some of which the rules refuse.
import { failed, PASS, type Finding, type Mistake } from '../../checker/finding.ts';
import { isLetter, lengthOf } from '../../engine/letters.ts';
import {
  exchangeOf,
  mixedGuesses,
  roundsAfter,
  type Exchange,
  type Game,
  type Played,
  type ReadyGame,
} from '../player/game.ts';
import { evidenceAt, unbroken } from '../player/position.ts';
import {
  asPrinted,
  hasRightMask,
  newMessages,
  outputOf,
  saysAll,
  saysSomethingNew,
  type Reply,
} from '../reading/messages.ts';
import * as say from './mistakes.ts';

/** One guess of each kind that is not a single letter. */
export function invalidGuesses({ word, hits, misses }: ReadyGame): string[] {
  const start = Math.max([...word].indexOf(hits[2] ?? hits[1]) - 1, 0);
  const piece = [...word].slice(start, start + 2).join('');
  // A game may let the player try the whole word, so none of these is as long as it.
  const several = [piece, 'ab', misses.slice(0, 2).join('q')].map((typed) =>
    lengthOf(typed) === lengthOf(word) ? `${typed}c` : typed,
  );
  // Python sorts a digit before the letters and `~` after them, so no one comparison refuses both.
  return ['', ...several, '7', '~', ' '];
}

/** More of the same kinds, for a row of refusals, where they cost no run. */
const MORE_INVALID = ['12', '%'];

/** Invalid guesses in a row, before a game's first hit and after it. */
export function invalidAround(hit: string): string[] {
  return ['', '7', hit, ...MORE_INVALID, '7', ''];
}

/** How one game differs from the plain rule. */
export interface Refusing {
  /** Whether an exchange shows all that its twin does, of what this game shows besides the word. */
  readonly agrees?: (exchange: Exchange, twin: Exchange) => boolean;
  /** True where the unchanged board, drawn again, is refusal enough. */
  readonly maySayNothing?: boolean;
}

/** The script, and the same without its refused guesses. Both draw the same random numbers. */
function playTwins(game: Game, script: readonly string[]): Promise<[Played, Played]> {
  const rounds = [game.opening.round, ...roundsAfter(game.opening.round, script)];
  const accepted = script.filter((_, index) => rounds[index + 1] !== rounds[index]);
  return Promise.all([game.play(script), game.play(accepted)]);
}

function missingRefusal({ typed, round }: Reply): Mistake {
  if (lengthOf(typed) !== 1) return say.LENGTH_NOT_CHECKED;
  if (!isLetter(typed)) return say.LETTER_NOT_CHECKED;
  return round.word.includes(typed.toLowerCase()) ? say.REPEATED_HIT : say.REPEATED_MISS;
}

/** Whether it says something that no accepted guess gets, in words or as a bare list of guesses. */
function isOwnReply(reply: Reply, accepted: readonly Reply[], opening: Reply): boolean {
  if (accepted.length === 0 || saysSomethingNew(reply, accepted)) return true;
  const known = [reply.typed, ...accepted.flatMap(outputOf)];
  return (
    outputOf(reply).some((line) => !known.includes(line)) &&
    !saysSomethingNew(reply, [opening]) &&
    accepted.every((exchange) => saysSomethingNew(exchange, [opening]))
  );
}

/** The reply to one refused guess. `accepted` are replies that it must differ from. */
export function judgeReply(
  reply: Exchange,
  accepted: readonly Reply[],
  { opening }: Game,
): Finding {
  if (!isOwnReply(unbroken(reply), accepted, opening)) {
    const [mistake, evidence] = [missingRefusal(reply), evidenceAt(reply)];
    const isShared = (line: string): boolean =>
      accepted.some(({ text }) => text.split('\n').includes(line));
    const got = asPrinted(reply, newMessages(reply, [opening]))
      .find(isShared)
      ?.trim();
    return got
      ? failed({ ...mistake, expected: say.REFUSING.shared }, evidence, { got })
      : failed(mistake, evidence);
  }
  const goesElsewhere = reply.next !== opening.next && reply.next !== 'over';
  return goesElsewhere ? failed(say.REFUSAL_FALLS_THROUGH, evidenceAt(reply)) : PASS;
}

/** Each refused guess gets a reply of its own, and then the game asks again. */
export async function judgeReplies(
  game: ReadyGame,
  script: readonly string[],
  { maySayNothing }: Refusing = {},
): Promise<Finding> {
  const [played, plain] = await playTwins(game, script);
  const first = played.exchanges.findIndex(({ isRefused }) => isRefused);
  exchangeOf(played, first);
  const accepted = [0, Math.max(first - 1, 0), first].map((index) => exchangeOf(plain, index));
  for (const reply of played.exchanges.filter(({ isRefused }) => isRefused)) {
    const finding = judgeReply(reply, maySayNothing ? [] : accepted, game);
    // Where a miss would have ended the game too, the guess was charged, and that is its fault.
    const endsGame =
      reply.next === 'over' &&
      (await game.play([...script.slice(0, first), game.misses[1]])).goesOn;
    if (endsGame) return failed(say.REFUSAL_ENDS, evidenceAt(reply));
    // A row of refusals that are each charged loses the game, which then shows its word.
    const leaves =
      finding.verdict === 'fail' && finding.fault?.mistake === say.REFUSAL_FALLS_THROUGH;
    if (leaves && reply !== played.exchanges[first] && reply.text.includes(game.word))
      return failed(say.REFUSAL_COSTS, evidenceAt(reply));
    if (finding !== PASS) return finding;
  }
  return PASS;
}

/** Whether a reply has all that only a hit gets, or all that only a miss gets. */
export async function soundsPlayed(game: Game, reply: Reply): Promise<boolean> {
  const [first, miss, hit] = (await game.play(mixedGuesses(game))).exchanges;
  if (!first || !miss || !hit || !game.word.includes(hit.typed)) return false;
  return (
    saysAll(reply, newMessages(hit, [miss])) || saysAll(reply, newMessages(miss, [first, hit]))
  );
}

/** No refused guess is also announced as a hit or a miss. */
async function judgeNotPlayed(game: Game, script: readonly string[]): Promise<Finding> {
  const { exchanges } = await game.play(script);
  const plain = (await game.play(mixedGuesses(game))).exchanges.slice(0, 3);
  for (const reply of exchanges.filter(({ isRefused }) => isRefused)) {
    if (!(await soundsPlayed(game, reply))) continue;
    const mistake = saysSomethingNew(reply, plain)
      ? say.REFUSAL_FALLS_THROUGH
      : missingRefusal(reply);
    return failed(mistake, evidenceAt(reply));
  }
  return PASS;
}

/** Tells a guess that was never refused from one that was refused and then did harm. */
async function harmDoneBy(reply: Exchange, game: ReadyGame, before: string[]): Promise<Mistake> {
  const replyTo = async (guess: string): Promise<Exchange> =>
    exchangeOf(await game.play([...before, guess]), before.length);
  const [hit, miss] = await Promise.all([replyTo(game.hits[1]), replyTo(game.misses[1])]);
  const first = exchangeOf(await game.play([...before, game.hits[1]]), 0);
  if (!saysSomethingNew(reply, [first, hit, miss])) return missingRefusal(reply);
  const isEchoed = (played: Exchange, other: Exchange): boolean =>
    newMessages(played, [other]).length > newMessages(played, [other, reply]).length;
  return isEchoed(hit, miss) || isEchoed(miss, hit) ? say.REFUSAL_FALLS_THROUGH : say.REFUSAL_COSTS;
}

/** The game goes as it does without the refused guesses: the same word shown, and the same end. */
export async function judgeFree(
  game: ReadyGame,
  script: readonly string[],
  { agrees = () => true }: Refusing = {},
): Promise<Finding> {
  const [played, plain] = await playTwins(game, script);
  [played, plain].forEach(unbroken);
  const refused = played.exchanges.filter(({ isRefused }) => isRefused);
  const accepted = played.exchanges.filter(({ isRefused }) => !isRefused);
  const [first] = refused;
  const last = unbroken(refused.at(-1));
  const start = played.exchanges.findIndex((exchange) => exchange === first);
  const changed = accepted.find((exchange, index) => {
    const twin = plain.exchanges[index];
    if (index < start || !twin || exchange === played.last || twin === plain.last) return false;
    return (hasRightMask(twin) && !hasRightMask(exchange)) || !agrees(exchange, twin);
  });
  const endsAlike = played.goesOn === plain.goesOn && accepted.length === plain.exchanges.length;
  if (endsAlike && !changed) return PASS;
  if (refused.length > 1) return failed(say.REFUSAL_COSTS, evidenceAt(changed ?? last));

  const mistake = await harmDoneBy(last, game, script.slice(0, start));
  const missesIn = ({ exchanges }: Played): number =>
    exchanges
      .slice(start)
      .filter(({ typed, isRefused }) => !isRefused && !game.word.includes(typed.toLowerCase()))
      .length;
  const [wanted, got] = [missesIn(plain), played.goesOn ? null : missesIn(played)];
  return endsAlike || plain.goesOn || wanted === got
    ? failed({ ...mistake, expected: say.REFUSING.unchanged }, evidenceAt(changed ?? last))
    : failed({ ...mistake, expected: say.costsNothing }, evidenceAt(last), { wanted, got });
}

/** All of the rule in one game: the refused guesses come in a row, after a hit and a miss. */
async function judgeRow(
  game: ReadyGame,
  refused: (made: string[]) => string[],
  refusing?: Refusing,
): Promise<Finding> {
  const guesses = mixedGuesses(game);
  const { exchanges } = await game.play(guesses);
  const made = guesses.slice(0, Math.min(2, exchanges.length - 1));
  const script = guesses.toSpliced(made.length, 0, ...refused(made));
  for (const judge of [judgeReplies, judgeNotPlayed, judgeFree]) {
    const finding = await judge(game, script, refusing);
    if (finding !== PASS) return finding;
  }
  return PASS;
}

export function judgeInvalid(game: ReadyGame, refusing?: Refusing): Promise<Finding> {
  return judgeRow(game, () => [...invalidGuesses(game), ...MORE_INVALID], refusing);
}

export function judgeRepeats(game: ReadyGame, refusing?: Refusing): Promise<Finding> {
  return judgeRow(game, (made) => [...made.toReversed(), ...made], refusing);
}
