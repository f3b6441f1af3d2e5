import { explainEnding } from '../python/explain-error.ts';
import { answersIn, startOfLastTurn } from '../python/transcript.ts';
import { callEvidence, callsOf } from './calls.ts';
import { failed, type Finding } from './finding.ts';
import type { Evidence } from './report.ts';
import { replayOf, type Halt } from './runner.ts';

function evidenceOf({ run, ending, game }: Halt): Evidence {
  const call = callsOf(run).find((each) => each.ending === ending);
  if (call) return callEvidence(call);
  const events = run.events.slice(Math.max(startOfLastTurn(run.events) - 1, 0));
  // A run that filled Python's memory may bring no events back.
  const lines = run.events.length > 0 ? answersIn(run.events) : run.script.lines;
  const guesses = game?.guesses.slice(0, lines.length - run.script.lines.length || undefined) ?? [];
  return {
    ...(game && { game: { ...game, guesses } }),
    events,
    replay: replayOf(run, lines),
  };
}

export function judgeRunaway(halt: Halt): Finding {
  const { ending } = halt;
  return failed(
    {
      id: 'runaway',
      title: 'The program never stops',
      cause: explainEnding(ending),
      cure: null,
      expected: 'The program should ask for more input, or come to an end.',
    },
    evidenceOf(halt),
    {},
    ending.kind === 'runaway' ? ending.place : null,
  );
}
