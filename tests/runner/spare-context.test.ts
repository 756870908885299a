import { expect, it, vi } from 'vitest';
import { SpareContext } from '../../src/drivers/playwright/spare-context.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

it('hands an untouched context to the next test, unless that asks for other options', async () => {
  const { browser } = engine;
  const contexts = new SpareContext(browser);
  const spareAfter = async (used) => {
    await used.addCookies([{ name: 'session', value: '1', url: 'http://127.0.0.1' }]);
    await used.close();
    await vi.waitFor(() => expect(browser.contexts()[0]?.pages()).toHaveLength(1), 30_000);
    return browser.contexts()[0];
  };

  const spare = await spareAfter(await contexts.newContext({ locale: 'de-DE' }));
  expect(await contexts.newContext({ locale: 'de-DE' })).toBe(spare);
  expect(await spare.cookies()).toEqual([]);

  await spareAfter(spare);
  const french = await contexts.newContext({ locale: 'fr-FR' });
  expect(await (await french.newPage()).evaluate('navigator.language')).toBe('fr-FR');
  expect(browser.contexts()).toEqual([french]);
});
