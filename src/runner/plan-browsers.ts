import type { Settings } from '../config/settings.ts';
import { type BrowserName, idOn, idWithoutBrowser } from '../program/browser-names.ts';
import { UserError } from '../program/user-error.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { planTests } from './plan.ts';
import type { PlannedTest } from './planned.ts';
import { type Selection, selectTests } from './select.ts';
import { testsOfShard } from './shard.ts';

/** A run's tests, once for each of its browsers. In `only`, "ID@firefox" chooses a test in that browser alone. */
export async function planRun(
  suites: LoadedSuite[],
  settings: Settings,
  { only = [], tags, shard }: Selection,
  urls?: Map<string, string>,
): Promise<PlannedTest[]> {
  const all = await planTests(suites, settings, {}, urls);
  const browsers = settings.browser;
  if (browsers.length > 1 && settings.runtime !== 'local')
    throw new UserError(`Several browsers need the local runtime, and this run has the ${settings.runtime} runtime.`);
  const wanted = only.map((id) => {
    const isPlain = all.some((test) => test.id === id);
    const browser = isPlain ? undefined : browsers.find((name) => id.endsWith(idOn('', name)));
    return { id: idWithoutBrowser({ id, browser }), browser };
  });
  return browsers.flatMap((browser) => {
    const ids = wanted.filter((each) => (each.browser ?? browser) === browser).map(({ id }) => id);
    if (only.length && !ids.length) return [];
    const chosen = selectTests(all, { only: ids, tags });
    const tests = shard ? testsOfShard(chosen, shard) : chosen;
    // A worker has a browser of its own choosing, so the default is not claimed.
    return browsers.join() === 'chromium' ? tests : copiesFor(browser, tests, browsers.length > 1);
  });
}

function copiesFor(browser: BrowserName, tests: PlannedTest[], isOneOfSeveral: boolean): PlannedTest[] {
  const copies = new Map(
    tests.map((test) => [test, { ...test, browser, id: isOneOfSeveral ? idOn(test.id, browser) : test.id }]),
  );
  for (const copy of copies.values()) copy.needs = copy.needs.flatMap((needed) => copies.get(needed) ?? []);
  return [...copies.values()];
}
