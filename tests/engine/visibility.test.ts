import { expect, test } from 'vitest';
import { compareWithPixels } from '../../evals/visibility/compare.ts';
import { casesFor } from '../../evals/visibility/recipes.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

test('text is shown just when changing it changes the picture', async () => {
  const verdicts = await compareWithPixels(engine.browser, casesFor(1, 100));
  expect(verdicts.filter(({ outcome }) => outcome.startsWith('false'))).toEqual([]);
  const shown = verdicts.filter(({ isShown }) => isShown).length / verdicts.length;
  expect(Math.min(shown, 1 - shown), 'the sample has enough of both').toBeGreaterThan(0.25);
});
