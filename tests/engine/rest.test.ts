import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const LATE_MS = 3500;
const HELPERS = `<h1>Orders</h1><p id=out></p><script>
  const done = () => { out.textContent = 'Arrived' };
  const repeat = (again) => { const turn = () => (performance.now() > ${LATE_MS} ? done() : again(turn)); turn() };
</script>`;
const typed = (body, type, more) => new Response(body, { headers: { 'content-type': type, ...more } });

/** The test's time runs out long before a step's, so only an early end gives a verdict. */
async function run(page, lines) {
  const site = await engine.site({
    '/': typeof page === 'string' ? HELPERS + page : page,
    '/arrived': 'Arrived',
    '/slow': () => sleep(LATE_MS, 'Late'),
    '/events': () => typed(`retry: ${LATE_MS}\ndata: 1\n\n`, 'text/event-stream'),
    '/worker.js': () => typed(`setTimeout(() => postMessage(1), ${LATE_MS})`, 'text/javascript'),
    '/service.js': () =>
      typed(
        `oninstall = (event) => event.waitUntil(new Promise((resolve) => setTimeout(resolve, ${LATE_MS}))
          .then(() => new BroadcastChannel('news').postMessage(1)))`,
        'text/javascript',
      ),
    '/frame': `<script>setTimeout(() => parent.postMessage(1), ${LATE_MS})</script>`,
  });
  const job = jobOf(site.url, lines, { stepTimeoutMs: 200_000, timeoutMs: 30_000 });
  return (await runJob(job, driversOn(engine.browser, {}), { signal: new AbortController().signal })).verdict;
}

describe.concurrent('a page at rest', () => {
  const FINISHED = `<button onclick="fetch('/arrived').then((answer) => answer.text()).then(() => setTimeout(() => {
    out.animate({ opacity: [0, 1] }, 100); out.textContent = 'Refused' }, 100))">Send</button>
    <script>const kept = Promise.resolve(); setTimeout(done, 3600000); clearInterval(setInterval(done, 100)); matchMedia('print').onchange = done</script>`;

  it.each([
    ['"Arrived" is shown', 'check'],
    ['"Refused" is not shown', 'check'],
    ['Click "Pay"', 'missing-control'],
  ])('fails %s without waiting', async (line, cause) => {
    expect(await run(FINISHED, ['Click "Send"', line])).toMatchObject({ status: 'failed', cause, line });
  });
});

describe.concurrent('a page that can still change is waited for', () => {
  const SCRIPTS = {
    timer: `setTimeout(done, ${LATE_MS})`,
    'timer given as text': `setTimeout('done()', ${LATE_MS})`,
    interval: `let ticks = 0; setInterval(() => ++ticks > 1 && done(), ${LATE_MS / 2})`,
    'frame loop': 'repeat(requestAnimationFrame)',
    'idle loop': 'repeat(requestIdleCallback)',
    'scheduler on a channel': `const { port1, port2 } = new MessageChannel();
      repeat((turn) => { port1.onmessage = turn; port2.postMessage(1) })`,
    'planned task': `scheduler.postTask(done, { delay: ${LATE_MS} })`,
    'timed signal': `AbortSignal.timeout(${LATE_MS}).onabort = done`,
    'chain of computations': `crypto.subtle.importKey('raw', new Uint8Array(8), 'PBKDF2', false, ['deriveBits']).then((key) =>
      repeat((turn) => crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt: new Uint8Array(8), iterations: 1e5 }, key, 8).then(turn)))`,
    'chain of file reads': `repeat((onload) => Object.assign(new FileReader(), { onload }).readAsText(new Blob(['a'])))`,
    image: `onload = () => Object.assign(new Image(), { onerror: done, src: '/slow' })`,
    'event source between connections': `let heard = 0; new EventSource('/events').onmessage = () => heard++ && done()`,
    worker: `new Worker('/worker.js').onmessage = done`,
    'service worker': `new BroadcastChannel('news').onmessage = done; navigator.serviceWorker.register('/service.js')`,
    'animation in a shadow root': `const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
      root.innerHTML = '<style>@keyframes a { to { color: red } }</style><p style="animation: a 1ms ${LATE_MS}ms">Wait';
      root.addEventListener('animationend', done)`,
  };
  const PAGES = {
    ...Object.fromEntries(Object.entries(SCRIPTS).map(([name, script]) => [name, `<script>${script}</script>`])),
    frame: '<iframe src=/frame hidden></iframe><script>onmessage = done</script>',
    'drawing that moves': `<svg><rect width=9 height=9><animate attributeName=x to=9 dur=${LATE_MS}ms onend="done()" /></svg>`,
    'refresh element': '<meta http-equiv=Refresh content="4; url=/arrived">',
    'refresh header': () => typed(HELPERS, 'text/html', { refresh: '4; url=/arrived' }),
  };

  it.each(Object.keys(PAGES))('%s', async (name) => {
    const { status, reason } = await run(PAGES[name], ['"Arrived" is shown']);
    expect(status, reason).toBe('passed');
  });
});
