// An aside is a question that is no move of the game: a name, a menu, a pause or "Play again?".
// These are the answers worth trying at one.
import { contentOf, nodesOf, targetsOf } from '../../checker/code.ts';
import { around, nameOf, within, type Node } from '../../syntax/tree.ts';
import { react, type Asked, type Aside, type Question, type Reaction } from './question.ts';

/** Two, so that players who are asked for their names get different ones. */
export const NAMES = ['Robin', 'Sam'];
export const YESES = ['yes', 'y'];
export const NOES = ['no', 'n'];

const MOST_OFFERED_ANSWERS = 24;
const MOST_AWAITED_ANSWERS = 8;

/** A menu names its own answers, in its last lines. */
export function offeredAnswers(shown: string): string[] {
  const tokens = shown.match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(tokens.reverse())].slice(0, MOST_OFFERED_ANSWERS);
}

/** Choices that the menu shows and the code spells out. Any other may cause an error much later. */
export function listedChoices({ shown, run }: Asked): string[] {
  const spelt = new Set(nodesOf(run.program, 'String').map(contentOf));
  const words = offeredAnswers(shown)
    .reverse()
    .flatMap((token) => [token, token.toLowerCase()])
    .filter((token) => spelt.has(token) && ![...YESES, ...NOES].includes(token.toLowerCase()));
  const numbers = shown.match(/(?<![\w-])\d(?=[.):\]] *\p{L})/gu) ?? [];
  return [...new Set([...numbers, ...words])];
}

/** The words that the code tests this question's answer against, such as `ja`, shown or not. */
export function awaitedAnswers({ run: { program }, place }: Asked): string[] {
  const variables = nodesOf(program, 'VariableName');
  const input = variables.find(
    (node) =>
      node.text === 'input' && node.place.line === place?.line && node.place.file === place.file,
  );
  if (!input) return [];
  // The answer is tested where it is read, through its variable, or where its function is called.
  const holder = around(input, /^AssignStatement$/);
  const asker = around(input, /^ReturnStatement$/) && around(input, /^FunctionDefinition$/);
  const names = holder ? targetsOf(holder) : [nameOf(asker)];
  const tested = [input, ...variables.filter(({ text }) => names.includes(text))].flatMap(testOf);
  const constants = nodesOf(program, 'AssignStatement').filter((node) =>
    tested.some(({ text }) => targetsOf(node).includes(text)),
  );
  const words = [...tested, ...constants.flatMap(within)]
    .filter(({ kind }) => kind === 'String')
    .map(contentOf)
    .filter((text) => /^\p{L}+$/u.test(text));
  return [...new Set(words)].slice(0, MOST_AWAITED_ANSWERS);
}

/** All of the test that this node is part of. */
function testOf(node: Node): Node[] {
  const { parent } = node;
  if (!parent || parent.kind === 'Body') return [];
  if (parent.kind === 'IfStatement' || parent.kind === 'WhileStatement') return within(node);
  if (parent.kind === 'MatchStatement')
    return within(parent).filter((each) => around(each, /^Pattern$/));
  const isComparison = parent.children.some(({ kind }) => kind === 'CompareOp' || kind === 'in');
  return isComparison ? within(parent) : testOf(parent);
}

/** When every way on ends in an error, the error is the program's. This one gets furthest. */
export function furthestError<Tried extends { next: string; text: string }>(
  reactions: readonly Tried[],
): Tried | undefined {
  return reactions
    .filter(({ next }) => next === 'error')
    .sort((a, b) => b.text.length - a.text.length)[0];
}

/** An answer that gets past the question: the first that is wanted, or else the next best. */
export async function asideFor(
  question: Question<string>,
  isWanted = ({ next }: Reaction): boolean => next === 'other-question',
): Promise<Aside> {
  const { prompt, shown, moves, lines } = question;
  if (/^\W*press (enter|return)(?!.*\bor\b)/.test(prompt)) return { answer: '' };
  const name = NAMES.filter((each) => !lines.includes(each)).slice(0, 1);
  const wantsName =
    moves.length === 0 && /^(?!.*(press|ready|start)).*(name|who|player)/.test(prompt);
  const likely = /plot|chart|graph/.test(prompt)
    ? [/\by\b/.test(prompt) ? 'y' : 'yes']
    : wantsName
      ? name
      : [];
  const menu = /^\W*1\W/m.test(shown) && /^\W*2\W/m.test(shown) ? ['1', '2'] : [];
  const usual = [...menu, ...likely, '', ...YESES, ...NOES, '6', '1', ...name];
  const reactions: Reaction[] = [];
  for (const line of new Set([...usual, ...awaitedAnswers(question), ...offeredAnswers(shown)])) {
    const reaction = await react(question, line);
    if (isWanted(reaction)) return { answer: line };
    reactions.push(reaction);
  }
  const best =
    reactions.find(({ next }) => next === 'other-question') ??
    reactions.find(({ next }) => next === 'finished') ??
    furthestError(reactions);
  return { answer: best?.typed ?? null };
}
