import { oneLine } from '../reports/printable.ts';
import { count } from '../reports/wording.ts';
import type { LiveEvents } from '../runner/events.ts';
import type { Run } from '../runner/run.ts';
import { testRow } from './result-text.ts';

const REDRAW_MS = 100;
const MAX_LIVE_ROWS = 8;
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

/** Prints each test as it ends. On a terminal, the tests that are running show below, each with its current line. */
export function showProgress(run: Run, events: LiveEvents, stream: NodeJS.WriteStream, verbose = false): void {
  const isLive = stream.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
  let drawn = 0;
  const erase = () => {
    if (drawn) stream.write(`\r\x1b[${drawn}A\x1b[J`);
    drawn = 0;
  };
  const draw = () => {
    const active = [...run.active].slice(0, Math.min(MAX_LIVE_ROWS, Math.max(0, stream.rows - 2)));
    const rows = active.map(([id, { title, line }]) => `running      ${oneLine(id)}  ${oneLine(line ?? title, 300)}`);
    rows.push(run.progress);
    erase();
    // With wrapping off, a row takes one line however wide its characters are, so erasing is exact.
    stream.write(`${WRAP_OFF}${rows.join('\n')}\n${WRAP_ON}`);
    drawn = rows.length;
  };
  const write = (row: string) => {
    erase();
    stream.write(`${row}\n`);
    if (isLive) draw();
  };

  const { name, url, model } = run.result();
  const where = run.tests[0]?.browser ? ` in ${run.settings.browser.join(', then ')}` : '';
  write(oneLine(`Running ${count(run.summary.total, 'test')} of ${name} at ${url}${where} (model: ${model})`));
  const redrawing = isLive ? setInterval(draw, REDRAW_MS) : undefined;
  run.signal.addEventListener('abort', () => write('Cancelling. Teardowns still run; press Ctrl-C again to quit now.'));
  const unsubscribe = events.subscribe(
    (event) => {
      if (event.type === 'test-ended') write(testRow(event.test, stream));
      if (event.type === 'job' && event.event.type === 'line' && verbose) {
        write(`line         ${oneLine(event.testId)}  ${oneLine(event.event.text)}`);
      }
      if (event.type === 'job' && event.event.type === 'live-view' && verbose) {
        write(`live view    ${oneLine(event.testId)}  ${oneLine(event.event.url, 8000)}`);
      }
      if (event.type !== 'ended') return;
      clearInterval(redrawing);
      erase();
      unsubscribe();
    },
    { runId: run.id },
  );
}
