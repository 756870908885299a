import { expect, test } from 'vitest';
import { compareWithState } from '../../evals/widgets/compare.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

test.for(['bootstrap', 'shoelace'])(
  'verdicts on a form built with %s agree with the state of the app',
  { timeout: 300_000 },
  async (library) => {
    const verdicts = await compareWithState(engine.browser, library, { seed: '1', verdicts: 100 });
    expect(verdicts.filter(({ outcome }) => outcome !== 'right')).toEqual([]);
    expect(new Set(verdicts.map(({ kind }) => kind)).size, 'the sample has every kind of line').toBe(4);
  },
);
