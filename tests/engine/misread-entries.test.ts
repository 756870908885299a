import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isMisread } from '../../src/agent/old-entries.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

test('a check that version 1 misread is read again, and its old program passes nothing', async () => {
  const line = '"#promo_box" is hidden';
  const program = [{ op: 'check', read: 'text', is: 'contains', value: '#promo_box', not: true }];
  const { status } = await engine.run('<p id=promo_box>Sale</p>', [`Expect: ${line}`], {
    recording: [{ line, by: 'phrases', program }],
    frozen: true,
    stepTimeoutMs: 200,
  });
  expect(status).toBe('failed');
});

test("the release's own entries stand", () => {
  const folder = 'tests/release/fixtures/v1';
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.recording.json'))
    .flatMap((file) => Object.values(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')).tests).flat())
    .filter(({ by }) => by === 'phrases');
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.filter((entry) => isMisread(entry, { text: entry.line, role: 'step' }))).toEqual([]);
});
