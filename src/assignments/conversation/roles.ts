// Remembers what each of a program's questions turned out to be.
import type { Run } from '../../checker/runner.ts';
import { printedText } from '../../python/transcript.ts';
import type { Move } from './position.ts';
import { NAMES, promptAt, type Question, type Reaction, type Role } from './question.ts';

export type Classify<Kind extends string> = (question: Question<Kind>) => Promise<Role<Kind>>;

interface Asked {
  readonly key: string;
  readonly prompt: string;
  readonly words: string;
  /** The `input()` and the calls that led to it. */
  readonly places: readonly string[];
}

/** How a question was reached. */
export interface Path<Kind extends string> {
  readonly moves: readonly Move<Kind>[];
  readonly lines: readonly string[];
  /** The same game with other lines. */
  readonly runWith: (lines: readonly string[]) => Promise<Run>;
}

function askedAt(run: Run, index: number): Asked {
  const event = run.events[index];
  const site = event?.kind === 'input' ? event.site : '';
  const prompt = promptAt(run, index);
  const words = prompt.match(/\p{L}{2,}/gu)?.join(' ') ?? '';
  return { key: `${site} ${prompt}`, prompt, words, places: site.split(' ') };
}

export function createRoles<Kind extends string>(
  classify: Classify<Kind>,
): (run: Run, index: number, path: Path<Kind>) => Promise<Role<Kind>> {
  const roles = new Map<string, Promise<Role<Kind>>>();
  const known: (Asked & { readonly role: Role<Kind> })[] = [];

  function lookalikeOf({ words, places, prompt }: Asked): Role<Kind> | undefined {
    const likeness = (other: Asked): number =>
      other.places.filter((place) => places.includes(place)).length * 2 +
      Number(other.prompt === prompt);
    return known
      .filter((other) => other.words === words)
      .sort((a, b) => likeness(b) - likeness(a))[0]?.role;
  }

  async function learn(run: Run, index: number, path: Path<Kind>): Promise<Role<Kind>> {
    const asked = askedAt(run, index);
    const { moves, lines, runWith } = path;

    async function answer(line: string): Promise<Reaction<Kind>> {
      const after = await runWith([...lines, line]);
      const text = printedText(after.events.slice(index + 1));
      if (after.ending.kind !== 'waiting') {
        const next = after.ending.kind === 'error' ? 'error' : 'finished';
        return { line, text, next, nextKey: next, nextRole: undefined };
      }
      const following = askedAt(after, after.events.length - 1);
      const isSame = following.prompt === asked.prompt && following.places[0] === asked.places[0];
      const next = isSame ? 'same-question' : 'other-question';
      return { line, text, next, nextKey: following.key, nextRole: lookalikeOf(following) };
    }

    const start = run.events.findLastIndex(({ kind }, at) => kind === 'input' && at < index) + 1;
    const role = await classify({
      prompt: asked.prompt,
      shown: printedText(run.events.slice(start, index + 1)),
      moves,
      lines,
      lookalike: lookalikeOf(asked),
      isKnown: (kind) => known.some((other) => other.role === kind),
      hasAsked: (kind) =>
        known.some(
          (other) =>
            other.role === kind && other.places.every((place) => asked.places.includes(place)),
        ),
      answer,
    });
    // The next player's name is asked for in the same words, and needs another answer.
    const isName = typeof role !== 'string' && NAMES.includes(role.answer ?? '');
    if (!isName) known.push({ ...asked, role });
    return role;
  }

  return (run, index, path) => {
    const { key } = askedAt(run, index);
    const role = roles.get(key) ?? learn(run, index, path);
    roles.set(key, role);
    return role;
  };
}
