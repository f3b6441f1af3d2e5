// Follows School Supplies, with the checker's knowledge of what each question is for.
import { rowsFigure } from '../../charts/match-figure.ts';
import type { Run } from '../../checker/runner.ts';
import { alphabetOf, countLetter, normalise } from '../../engine/letters.ts';
import { correctLetters, missedLetters } from '../../engine/round.ts';
import { scoreRows, type ScoreRow } from '../../engine/score-rows.ts';
import { startTurn, tryLetter, WORD_GUESSES_ALLOWED, type Turn } from '../../engine/turn.ts';
import { printedText, startOfLastTurn } from '../../python/transcript.ts';
import type { Move } from '../player/position.ts';
import { showsWord } from '../reading/masks.ts';
import { numbersShown } from '../reading/numbers.ts';
import type { Kind } from '../supplies/questions.ts';
import type { Subject } from '../supplies/subject.ts';
import { EMPTY_SCENE, type Scene, type Spectator } from './scene.ts';

interface FollowedTurn {
  readonly turn: Turn;
  /** What the program has said since the last move, pauses and all. */
  reply: string;
  readonly wordsTried: number;
  outcome?: Scene['outcome'];
  /** Only those that the program's reply bore out. */
  readonly counts: Readonly<Record<string, number>>;
}

function afterMove(last: FollowedTurn, { kind, typed }: Move<Kind>, reply: string): FollowedTurn {
  const { word } = last.turn;
  if (kind === 'word' && normalise(typed) === word) return { ...last, reply, outcome: 'won' };
  if (kind === 'word') return { ...last, reply, wordsTried: last.wordsTried + 1 };
  if (kind !== 'letter') return { ...last, reply };
  const { turn, guess, outcome } = tryLetter(last.turn, typed);
  const times = countLetter(word, guess);
  const isTold = outcome === 'hit' && numbersShown(reply).includes(times);
  return {
    ...last,
    turn,
    reply,
    counts: isTold ? { ...last.counts, [guess]: times } : last.counts,
  };
}

export function matchSpectator(subject: Subject): Spectator {
  /** By turn. A score that the program did not show is left out. */
  let scores: (number | undefined)[] = [];
  let now: FollowedTurn | null = null;
  let turnIndex = -1;
  let moveCount = 0;

  async function nextTurn(run: Run, moves: readonly Move<Kind>[]): Promise<FollowedTurn | null> {
    const { lines } = run.script;
    const to = run.events.length;
    const start = {
      moves,
      lines,
      text: '',
      next: 'letter' as const,
      asides: [],
      run,
      from: to,
      to,
    };
    const word = await subject.winningWord(start, await subject.candidatesAt(start));
    if (!word) throw new Error('The word of this turn could not be found.');
    turnIndex += 1;
    return {
      turn: startTurn(word, alphabetOf(subject.settings.supplies.bank)),
      reply: '',
      wordsTried: 0,
      counts: {},
    };
  }

  function settle(last: FollowedTurn, move: Move<Kind> | undefined): void {
    const { word, alphabet, guessedLetters } = last.turn;
    const numbers = numbersShown(last.reply);
    // Whether an empty or repeated word is free is up to the program, so its reply must agree.
    const mayBeLost = move?.kind === 'word' && last.wordsTried >= WORD_GUESSES_ALLOWED;
    const saysSo = showsWord(last.reply, word) || numbers.includes(alphabet.length);
    if (mayBeLost && saysSo) last.outcome ??= 'lost';
    if (!last.outcome) return;
    const score = last.outcome === 'won' ? guessedLetters.length : alphabet.length;
    // The last match's plot stays until this one has a score.
    if (turnIndex === 0) scores = [];
    if (numbers.includes(score)) scores[turnIndex] = score;
  }

  return {
    async see(run) {
      // Playing a turn first teaches the player every kind of question.
      const { answers } = await subject.firstTurn();
      const { moves, next } = await subject.player.follow(run);
      if (run.script.lines.length === 0) [now, turnIndex, moveCount] = [null, -1, 0];
      const said = printedText(run.events.slice(startOfLastTurn(run.events)));
      const move = moves[moveCount];
      moveCount = moves.length;
      if (now) {
        now = move ? afterMove(now, move, said) : { ...now, reply: now.reply + said };
        settle(now, moves.at(-1));
      }
      if (next === 'letter' && (!now || now.outcome)) now = await nextTurn(run, moves);
      return {
        ...EMPTY_SCENE,
        ...(now && { hits: correctLetters(now.turn), misses: missedLetters(now.turn) }),
        asksForLetter: next === 'letter',
        choices: next === 'offer' && answers ? [answers.yes, answers.no] : undefined,
        outcome: now?.outcome,
        counts: now?.counts ?? {},
      };
    },
    figure() {
      const all: ScoreRow[] = scoreRows(Array.from(scores, (score) => score ?? 0));
      const rows = all.filter((_, index) => scores[index] !== undefined);
      return rows.length > 0 ? rowsFigure(rows) : null;
    },
  };
}
