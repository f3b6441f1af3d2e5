import type { Batch } from '../messages.ts';
import type { Ending } from '../protocol.ts';
import type { Reply } from '../replies.ts';
import { boot, type ReadSnapshot } from './boot.ts';
import { Interpreter } from './interpreter.ts';
import { Machine } from './machine.ts';

function endingOf(error: unknown, machine: Machine): Ending {
  if (machine.isOutOfMemory) return { kind: 'runaway', limit: 'memory', place: null };
  return { kind: 'crashed', reason: error instanceof Error ? error.message : 'Python stopped.' };
}

/** The sandbox's side of a Connection: starts Python, and returns what to call with each batch. */
export async function serve(
  wasm: WebAssembly.Module,
  readSnapshot: ReadSnapshot,
  post: (lines: string) => void,
): Promise<(batch: Batch) => void> {
  /** The end of a run's top level waits for the run's last word, which halves the messages. */
  let held = '';
  let mayHold = false;
  function send(message: string): void {
    if (mayHold && message.startsWith('{"kind":"part"')) return void (held += `${message}\n`);
    post(held + message);
    held = '';
  }
  const say = (reply: Reply): void => send(JSON.stringify(reply));
  const machine = new Machine();
  let needsLibrary = false;
  let hasRunAway = false;

  const emscripten = await boot(wasm, machine, readSnapshot);
  const interpreter = new Interpreter(emscripten, machine, (message) => {
    // What follows a request for the library is from a run that will be started again.
    if (needsLibrary) return;
    // Inside a JSON string these quotes would be escaped, so printed text cannot match.
    needsLibrary = message === '{"kind":"needs-library"}';
    hasRunAway ||= message.includes('"ending":{"kind":"runaway"');
    send(message);
  });

  function runBatch({ requests, restOfLibrary }: Batch): Reply {
    needsLibrary = hasRunAway = false;
    if (restOfLibrary) interpreter.installRestOfLibrary(restOfLibrary);
    for (const request of requests) {
      mayHold = !request.calls;
      // Sending each event as it happens doubles a run's time, which a checker cannot spare.
      if (!interpreter.run(request, requests.length === 1 && !request.watch && !request.trial))
        return { kind: 'spoiled' };
      if (needsLibrary || (hasRunAway && !request.trial)) break;
      hasRunAway = false;
    }
    return { kind: 'idle' };
  }

  say({ kind: 'ready' });
  return (batch) => {
    try {
      say(runBatch(batch));
    } catch (error) {
      say({ kind: 'died', ending: endingOf(error, machine) });
    }
  };
}
