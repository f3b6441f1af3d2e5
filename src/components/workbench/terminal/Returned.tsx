import type { JSX } from 'preact';
import type { CallResult, FunctionCall } from '../../../python/protocol.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { endingHeadline } from './endings.ts';

interface Props {
  calls: readonly FunctionCall[];
  results: readonly CallResult[];
}

/** One sentence for each call, with backticks round the code. */
export function describeCalls({ calls, results }: Props): string[] {
  return calls.flatMap((call, index) => {
    const result = results[index];
    if (!result) return [];
    const outcome = result.value
      ? `returned \`${result.value.repr.replaceAll('`', 'ˋ')}\``
      : `did not return. ${endingHeadline(result.ending)}`;
    return `\`${call.code}\` ${outcome}`;
  });
}

/** What the student's functions return, which their program may not print yet. */
export function Returned(props: Props): JSX.Element {
  return (
    <div class="returned">
      {describeCalls(props).map((text) => (
        <p>
          <CodeText text={text} />
        </p>
      ))}
    </div>
  );
}
