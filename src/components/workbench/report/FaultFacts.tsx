import type { JSX } from 'preact';
import type { Evidence, Fault } from '../../../checker/report.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { Plots } from '../terminal/Plots.tsx';
import { Transcript } from '../terminal/Transcript.tsx';

function Game({ word, guesses }: NonNullable<Evidence['game']>): JSX.Element {
  return (
    <>
      The word was <code>{word}</code>
      {guesses.length === 0 ? '. No guess yet.' : '. Typed: '}
      {guesses.map((guess) => (
        <>
          <kbd class="guess">
            {guess.trim() ? guess : <i>{guess ? 'a space' : 'empty line'}</i>}
          </kbd>{' '}
        </>
      ))}
    </>
  );
}

/** What the checker did, what came back, what should have, and the usual reason. */
export function FaultFacts({ fault }: { fault: Fault }): JSX.Element {
  const { game, call, events, error } = fault.evidence;
  const hasOutput = events.length > 0 || error !== undefined;
  return (
    <dl class="fault-facts">
      {game && (
        <>
          <dt>The game</dt>
          <dd>
            <Game {...game} />
          </dd>
        </>
      )}
      {call && (
        <>
          <dt>The call</dt>
          <dd>
            <code>{call.text}</code>{' '}
            {call.returned === null ? (
              // The evidence for a wrong reply ends at the next question.
              events.at(-1)?.kind !== 'input' && 'did not return.'
            ) : (
              <>
                returned <code>{call.returned}</code>
              </>
            )}
          </dd>
        </>
      )}
      {(hasOutput || game) && (
        <>
          <dt>Your program</dt>
          <dd>
            {hasOutput ? (
              <div class="terminal" role="group" aria-label="Output at that turn" tabIndex={0}>
                <div>
                  {events.length > 0 && (
                    <pre>
                      <Transcript events={events} />
                    </pre>
                  )}
                  <Plots events={events} />
                  {error && <pre class="traceback">{error.traceback}</pre>}
                </div>
              </div>
            ) : (
              'It printed nothing.'
            )}
          </dd>
        </>
      )}
      <dt>Expected</dt>
      <dd>
        <CodeText text={fault.expected} />
      </dd>
      {fault.cause && (
        <>
          <dt>Usual cause</dt>
          <dd>
            <CodeText text={fault.cause} />
          </dd>
        </>
      )}
    </dl>
  );
}
