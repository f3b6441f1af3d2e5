import { indentService } from '@codemirror/language';

const OPENS_BLOCK =
  /^\s*(?:def|class|if|elif|else|for|while|with|try|except|finally)\b.*:\s*(?:#.*)?$/;
// Not `pass`: the skeleton uses it to mark the block where the next lines belong.
const LEAVES_BLOCK = /^\s*(?:break|continue|return)\b/;

function hasOpenBracket(text: string): boolean {
  return text.split(/[([{]/).length > text.split(/[)\]}]/).length;
}

/**
 * Where Enter starts the next line. CodeMirror's own rule reads a parse of half-written code, so it
 * can miss a new block, and it stays in a block after `continue`, where no line would ever run.
 */
export const BLOCK_INDENT = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text } = context.lineAt(position, -1);
  const column = context.lineIndent(position, -1);
  if (hasOpenBracket(text)) return undefined;
  if (OPENS_BLOCK.test(text)) return column + context.unit;
  const isAtLineEnd = context.textAfterPos(position).trim() === '';
  return isAtLineEnd && LEAVES_BLOCK.test(text) ? Math.max(0, column - context.unit) : undefined;
});
