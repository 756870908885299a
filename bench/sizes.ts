import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { runResultSchema } from '../src/program/result.ts';
import { RunStore } from '../src/store/run-store.ts';
import { BIN, type Cost, HOME, median, report, scratch, timeNode } from './measure.ts';

async function runOn(html: string, tests: string[][], memoryEveryMs?: number): Promise<Cost> {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const file = join(scratch, `sizes-${tests.length}.json`);
  const modules = [{ name: 'All', tests: tests.map((steps, index) => ({ title: `Test ${index}`, steps })) }];
  writeFileSync(file, JSON.stringify({ name: 'Sizes', url, parallel: tests.length > 10, modules }));
  return timeNode([BIN, 'run', file, '--json'], { memoryEveryMs }).finally(() => server.close());
}

export async function longTable(): Promise<void> {
  const rows = Array.from(
    { length: 5000 },
    (_, index) => `<tr><td>Item ${index}<td>SKU-${index}<td>${index * 3}<td><a href="/${index}">Edit</a></tr>`,
  );
  const html = `<table><tr><th>Name<th>SKU<th>Stock<th></tr>${rows.join('')}</table>`;
  // The key press makes the engine read the page afresh, so the lines' time holds all that a check costs.
  const steps = ['Press Escape', 'The Stock column of the "Item 4321" row is 12963'];
  const { runId, tests } = runResultSchema.parse(JSON.parse((await runOn(html, Array(5).fill(steps))).stdout));
  const store = new RunStore(HOME);
  const kept = await Promise.all(tests.map(async ({ id }) => (await store.readEvidence(runId, id))?.evidence));
  const checkMs = kept.map((evidence) => evidence?.lines.reduce((sum, line) => sum + line.durationMs, 0) ?? Number.NaN);
  console.log(`Reading 5,000 rows and checking one: ${median(checkMs)} ms`);
  console.log(`Its evidence: ${JSON.stringify(kept[0]).length} characters`);
  console.log(`The whole test, with loading and a screenshot: ${median(tests.map(({ durationMs }) => durationMs))} ms`);
}

export async function manyTests(): Promise<void> {
  const html = `<button onclick="this.after(' Saved')">Save</button>`;
  const run = (count: number): Promise<Cost> =>
    runOn(html, Array(count).fill(['Click "Save"', '"Saved" is shown']), 1000);
  const [few, many] = [await run(100), await run(1000)];
  report('1,000 tests', many.seconds, few.seconds, 's', '100 tests');
  report('1,000 tests, peak PSS', many.megabytes, few.megabytes, 'MB', '100 tests');
}
