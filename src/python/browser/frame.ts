// A worker made from a data: address inherits this policy, and has no origin and so no storage.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

// Keeps one worker at most: each message ends the last one, and may start another.
const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  let worker;
  onmessage = ({ source, data, ports: [port, errorPort] }) => {
    if (source !== parent) return;
    worker?.terminate();
    if (!data) return;
    worker = new Worker('data:text/javascript,' + encodeURIComponent(data), { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      errorPort.postMessage(event.message);
    };
    worker.postMessage(null, [port]);
  };
</script>`;

export interface Frame {
  /** The worker is handed `port`. If it fails, its message is posted to `errorPort`. */
  readonly startWorker: (script: string, port: MessagePort, errorPort: MessagePort) => void;
  readonly endWorker: () => void;
}

/** Adds the hidden, sandboxed frame in which Python's worker is started. */
export async function openFrame(): Promise<Frame> {
  const element = document.createElement('iframe');
  element.sandbox.add('allow-scripts');
  element.title = 'Python';
  element.style.display = 'none';
  element.srcdoc = PAGE;
  await new Promise((resolve) => {
    element.addEventListener('load', resolve, { once: true });
    document.body.append(element);
  });
  return {
    startWorker: (script, ...ports) => element.contentWindow?.postMessage(script, '*', ports),
    endWorker: () => element.contentWindow?.postMessage(null, '*'),
  };
}
