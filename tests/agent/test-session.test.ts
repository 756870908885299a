import { describe, expect, it } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { TestSession } from '../../src/agent/session/test-session.ts';
import { lineOf, useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const hooks = { signal: new AbortController().signal };
const COUNTER = `<p>Count: <span id=n>0</span></p><button onclick="n.textContent++">Add</button>
  <button onclick="fetch('/api/total')">Total</button><a href="http://127.0.0.1:9/">Away</a>`;

async function open(more = {}) {
  const site = await engine.site({ '/': COUNTER, '/api/total': () => Response.json({ total: 7 }) });
  const job = jobOf(site.url, [], { stepTimeoutMs: 300, ...more });
  const session = await TestSession.open(job, engine.drivers, hooks);
  const run = async (text, signal?) => (await session.run(lineOf(text), signal)).ending?.status ?? 'passed';
  return { session, job, run };
}

describe.concurrent('a session', () => {
  it('goes on after a line that fails, and its recording of the others replays', async () => {
    const { session, job, run } = await open();
    expect(await run('Click "Add"')).toBe('passed');
    expect(await run('Click "Subtract"')).toBe('failed');
    expect(await run('Click "Away"')).toBe('inconclusive');
    expect(await run('Click "Add"')).toBe('passed');
    expect(await run('Expect: "Count: 2" is shown')).toBe('passed');

    const { lines } = session;
    const recording = session.recording();
    expect(recording.map(({ line, occurrence }) => [line, occurrence])).toEqual([
      ['Click "Add"', undefined],
      ['Click "Add"', 2],
      ['"Count: 2" is shown', undefined],
    ]);
    expect((await session.close()).verdict.status).toBe('passed');
    await expect(session.run(lines[0])).rejects.toThrow('closed');
    const replay = await runJob({ ...job, lines, recording, frozen: true }, engine.drivers, hooks);
    expect(replay.evidence.lines.map(({ status, resolvedBy }) => `${status} ${resolvedBy}`)).toEqual(
      Array(3).fill('passed recording'),
    );
  });

  it('forgets lines on request, and ends with the verdict of a last line that failed', async () => {
    const { session, run } = await open();
    await run('Click "Add"');
    await run('Click "Total"');
    session.undo(1);
    expect(session.recording().map(({ line }) => line)).toEqual(['Click "Add"']);
    await run('Expect: "Count: 5" is shown');
    expect((await session.close()).verdict).toMatchObject({ status: 'failed', line: '"Count: 5" is shown' });
  });

  it('outlives a line that is cancelled', async () => {
    const { session, run } = await open();
    expect(await run('Wait 60 seconds', AbortSignal.timeout(50))).toBe('cancelled');
    expect(await run('Expect: "Count: 0" is shown')).toBe('passed');
    await session.close();
  });

  it('is ready for lines that it was not told of: another origin, and the body of a response', async () => {
    const other = await engine.site('<h1>Elsewhere</h1>');
    const { session, run } = await open();
    await run('Click "Total"');
    expect(await run('Expect: a GET request to /api/total is sent')).toBe('passed');
    expect(await run('Expect: the response contains {"total": 7}')).toBe('passed');
    expect(await run(`Go to ${other.url}`)).toBe('passed');
    await session.close();
  });

  it('masks secrets in what it says of a line', async () => {
    const { session } = await open({ secrets: { WORD: 'Xylophone' } });
    const result = await session.run(lineOf('Click "{{secret.WORD}}"'));
    expect(result.ending.status).toBe('failed');
    expect(JSON.stringify(result)).not.toContain('Xylophone');
    await session.close();
  });

  it('is no pass when it is closed with lines still to come', async () => {
    const lines = ['Expect: "Count: 0" is shown', 'Expect: "Count: 1" is shown'].map(lineOf);
    const { session, job } = await open({ lines });
    await session.run(job.lines[0]);
    expect((await session.close()).verdict.status).toBe('cancelled');
  });
});

it.concurrent.each([
  ['network', 'Mock GET /api/total to return 500'],
  ['network', 'Expect: no request to /api/total is sent'],
  ['downloads', 'Expect: no file is downloaded'],
  ['console', 'Expect: there are no console errors'],
])('a driver without %s does not pass over: %s', async (capability, line) => {
  const site = await engine.site(COUNTER);
  const drivers = {
    open: async (options) => Object.assign(await engine.drivers.open(options), { [capability]: undefined }),
  };
  const job = jobOf(site.url, [], { lines: ['Click "Add"', line].map(lineOf) });
  expect((await runJob(job, drivers, hooks)).verdict).toMatchObject({ status: 'inconclusive', cause: 'unsupported' });
});
