// Finds an answer that gets past a question that is not a guess.
import type { RunEvent } from '../../python/protocol.ts';
import { printedText, startOfLastTurn } from '../../python/transcript.ts';
import { offeredAnswers } from '../shared/asides.ts';
import { react, type Question, type Reaction } from './questions.ts';

/** The name is also a playable word, for a game in which one player types the secret. */
const OPENING_ANSWERS = ['', 'joanna', 'y', 'yes', '5', '1', '2', 'easy'];
const LATER_ANSWERS = ['', 'n', 'no', 'y', 'yes', '1', '2'];
/** A question that a game asks as it goes comes up within this many guesses. */
const EARLY_GUESSES = 2;

/** Choices that the menu shows and the code spells out. Any other may cause an error much later. */
export function listedChoices(events: readonly RunEvent[], code: string): string[] {
  const shown = printedText(events.slice(startOfLastTurn(events.slice(0, -1))));
  const isChoice = (token: string): boolean =>
    !/^(y|yes|n|no)$/i.test(token) && (code.includes(`'${token}'`) || code.includes(`"${token}"`));
  const spellings = offeredAnswers(shown)
    .reverse()
    .flatMap((token) => [token, token.toLowerCase()]);
  const numbers = shown.match(/(?<![\w-])\d(?=[.):\]] *\p{L})/gu) ?? [];
  return [...new Set([...numbers, ...spellings.filter(isChoice)])];
}

function reactToEach(question: Question, lines: readonly string[]): Promise<Reaction[]> {
  return Promise.all(lines.map((line) => react(question, line)));
}

function leadingTo(reactions: readonly Reaction[], ...wanted: Reaction['next'][]): Reaction[] {
  return wanted.flatMap((next) => reactions.filter((reaction) => reaction.next === next));
}

/** When every answer ends in an error, the error is the program's. Follow the one that gets furthest. */
function certainError(reactions: readonly Reaction[]): Reaction | undefined {
  if (leadingTo(reactions, 'error').length < reactions.length) return undefined;
  return reactions.toSorted((a, b) => b.text.length - a.text.length)[0];
}

/** The rules, the scores or a complaint, each with a pause, lead back to the menu. */
async function withoutDetours(
  question: Question,
  reactions: readonly Reaction[],
): Promise<Reaction[]> {
  const firsts = reactions.filter(
    ({ site }, index) => reactions.findIndex((each) => each.site === site) === index,
  );
  const runs = await Promise.all(firsts.map(({ line }) => question.answer(line, '')));
  return firsts.filter((_, index) => {
    const last = runs[index]?.events.at(-1);
    return last?.kind !== 'input' || last.answer !== null || last.site !== question.site;
  });
}

/** The answer that leads towards a game. */
export async function openingAnswer(question: Question): Promise<string | undefined> {
  const reactions: Reaction[] = [];
  const usual = [...question.choices, ...OPENING_ANSWERS];
  for (const lines of [usual, offeredAnswers(question.shown)]) {
    reactions.push(...(await reactToEach(question, lines)));
    const [started] = leadingTo(reactions, 'new-word', 'guess');
    const [best] = started
      ? [started]
      : await withoutDetours(question, leadingTo(reactions, 'other-question'));
    if (best) return best.line;
  }
  // A menu before every guess comes back after an empty line, as a detour does.
  const toGuess = leadingTo(reactions, 'other-question').find(({ text }) =>
    /letter.*\s*$/i.test(text),
  );
  if (toGuess && question.choices.includes(toGuess.line)) return toGuess.line;
  const refused = reactions.some(({ line, next }) => line === '' && next !== 'error');
  const agreed = leadingTo(reactions, 'error').find(({ line }) => refused && /^y(es)?$/.test(line));
  return (certainError(reactions) ?? agreed)?.line;
}

/** The answer that carries a game on, or that ends the program if the game is over. */
export async function laterAnswer(
  question: Question,
  looksOver: boolean,
  usual: readonly string[],
): Promise<string | undefined> {
  const reactions = await reactToEach(question, [...usual, ...LATER_ANSWERS, ...question.choices]);
  const isEarly = question.guesses.length <= EARLY_GUESSES;
  const goesOn =
    !looksOver && (isEarly || leadingTo(reactions, 'finished', 'new-word').length === 0);
  const [best] = [
    ...(looksOver ? [] : leadingTo(reactions, 'guess')),
    ...(goesOn ? leadingTo(reactions, 'other-question') : []),
    ...leadingTo(reactions, 'finished', 'other-question'),
  ];
  return (best ?? certainError(reactions))?.line;
}
