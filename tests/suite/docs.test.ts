import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problemsOf } from './read.ts';

test('every example in the manual is a valid suite', async () => {
  const page = readFileSync(new URL('../../docs/writing-tests.md', import.meta.url), 'utf8');
  const examples = [...page.matchAll(/```yaml\n(.*?)```/gs)].map((match) => match[1]);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(await problemsOf(example)).toEqual([]);
});
