import type { Slip, SlipKind } from '../advice/slips/slip.ts';
import { href } from './links.ts';

/** The refresher's sections, by their anchors, and the slips that each one helps with. */
export const SECTIONS: Record<string, { about: string; slips: readonly SlipKind[] }> = {
  variables: { about: 'variables', slips: ['undefined', 'no-start', 'compares', 'not-stored'] },
  if: {
    about: '`if` and `else`',
    slips: ['stores-in-test', 'else-with-test', 'stray-branch', 'too-deep'],
  },
  for: { about: '`for` loops', slips: ['after-loop', 'one-turn'] },
  lists: { about: 'lists', slips: ['none-used', 'plus-item', 'square-call'] },
  def: { about: 'functions', slips: ['not-called'] },
  return: { about: '`return`', slips: ['no-return', 'prints'] },
};

/** These can happen to any kind of block, and name its keyword. */
const BLOCK_SLIPS: readonly SlipKind[] = ['no-colon', 'not-indented', 'empty-block'];

/** The section that explains what a slip gets wrong, if one does. Backticks mark code. */
export function refresherLink({
  kind,
  names: [keyword],
}: Pick<Slip, 'kind' | 'names'>): { text: string; href: string } | undefined {
  const block = keyword === 'else' ? 'if' : keyword;
  const found = Object.entries(SECTIONS).find(([anchor, { slips }]) =>
    BLOCK_SLIPS.includes(kind) ? anchor === block : slips.includes(kind),
  );
  return found && { text: `Read about ${found[1].about}`, href: href(`refresher/#${found[0]}`) };
}
