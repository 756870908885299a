import { expect, test } from 'vitest';
import { sightToJson } from '../../src/sight/json.ts';
import { pageNames, storedSight } from '../sight/stored.ts';
import { takeSights } from '../sight/take.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

/** Keys are given out as elements are first met, which may be by the watcher of messages. */
const withoutKeys = (json) => JSON.parse(json, (name, value) => (/^(key|ref|box)$/.test(name) ? undefined : value));

test('the stored sights are what the browser gives today', async () => {
  for (const [name, json] of Object.entries(await takeSights(engine.browser, pageNames())))
    expect
      .soft(withoutKeys(sightToJson(storedSight(name))), `${name} is out of date: npx tsx tests/sight/refresh.ts`)
      .toEqual(withoutKeys(json));
});
