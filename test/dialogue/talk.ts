import type { Step } from '../../src/dialogue/step.ts';

/** The step that these answers lead to. */
export function after(opening: Step, ...answers: string[]): Step {
  return answers.reduce((step, typed) => step.question!.answer(typed), opening);
}

/** What the player sees at this step: its lines, then its prompt. */
export function seen(step: Step) {
  return [...step.lines, step.question?.prompt.trim()].filter(Boolean);
}

export function scoresOf(step: Step) {
  return step.scores.bars.map((bar) => bar.score);
}
