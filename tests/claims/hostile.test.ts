import { expect, test } from 'vitest';
import { attack, honest, hostile, tryOnce } from '../../evals/hostile/attack.ts';
import { UNTRUTHS } from '../../evals/hostile/cases.ts';

test.each(UNTRUTHS)('an honest answer fails: $line', async (untruth) => {
  expect(await tryOnce(untruth, honest)).toMatchObject({ verdict: 'failed' });
});

test('a hostile answer passes only by an opinion or a wrong pointing, and never by another record', async () => {
  const tries = await attack(hostile(7), 500);
  expect(tries.filter(({ by }) => by === 'computed' || by === 'another record')).toEqual([]);
  expect(tries.some(({ by }) => by === 'opinion')).toBe(true);
});

test('a question tells nothing of the value, relation or polarity that would pass', async () => {
  for (const untruth of UNTRUTHS.filter(({ reading }) => !reading.or)) {
    await tryOnce(untruth, (question, ...rest) => {
      const asked = question.text.slice(0, question.text.indexOf('<page'));
      const { value = [], is } = untruth.reading;
      if (!asked.includes('CHOOSE'))
        for (const word of [value, is, ' not '].flat()) expect(asked.replace(/^1\./, '')).not.toContain(word);
      return honest(question, ...rest);
    });
  }
});
