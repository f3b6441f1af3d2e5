/** One state of a game's dialogue: what it says, then what it asks. Answering changes nothing in it. */
export interface Step {
  readonly lines: readonly string[];
  /** Null when the game is over. */
  readonly question: Question | null;
  /** The scores so far, since a player can leave at any question. */
  readonly scores: Scores;
}

export interface Question {
  readonly prompt: string;
  readonly answer: (typed: string) => Step;
}

export interface Scores {
  readonly title: string;
  readonly bars: readonly Bar[];
}

interface Bar {
  readonly label: string;
  readonly score: number;
  readonly word: string;
  readonly solved: boolean;
}

export const LETTER_PROMPT = 'Guess a letter: ';

/** The same step, with something said first. */
export function saying(lines: readonly string[], step: Step): Step {
  return { ...step, lines: [...lines, ...step.lines] };
}

export function listOrNone(items: readonly string[]): string {
  return items.length > 0 ? items.join(', ') : 'none';
}
