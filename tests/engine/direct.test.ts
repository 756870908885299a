import { describe, expect, it, vi } from 'vitest';
import { evaluate, noteTracing } from '../../src/drivers/playwright/direct.ts';
import { isFault } from '../../src/drivers/playwright/errors.ts';
import { sessionOf } from '../../src/drivers/playwright/page-session.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine('chromium');
const FOR_EVER = 'console.log("Begun"), (window.kept = new Promise(() => {}))';

async function open() {
  const page = await engine.browser.newPage();
  await page.goto((await engine.site({ '/': 'Here', '/data': 'Data' })).url);
  return { page, frame: page.mainFrame() };
}

describe('a direct call', () => {
  it("finds its way in this Playwright, and takes Playwright's only for a trace", async () => {
    const { page, frame } = await open();
    const publicCall = vi.spyOn(frame, 'evaluate');
    expect(await evaluate(frame, 'Promise.resolve([document.body.textContent])')).toEqual(['Here']);
    expect(publicCall).not.toHaveBeenCalled();
    expect(Object.hasOwn(await sessionOf(page), 'send')).toBe(true);
    await expect(evaluate(frame, 'missing()')).rejects.toThrow('missing is not defined');

    noteTracing(page.context());
    expect(await evaluate(frame, '1')).toBe(1);
    expect(publicCall).toHaveBeenCalledOnce();
  });

  it('is answered after all that the page did before it', async () => {
    const { page, frame } = await open();
    const heard = [];
    page.context().on('request', () => heard.push('request'));
    page.context().on('console', () => heard.push('message'));
    for (let round = 0; round < 20; round++) {
      await evaluate(frame, `void fetch('/data?${round}'), console.log('Saved')`);
      expect(heard.splice(0).sort()).toEqual(['message', 'request']);
    }
  });

  it.each([
    ['moved-on', (page) => page.reload()],
    ['closed', (page) => page.close()],
    ['closed', (page) => page.goto('chrome://crash').catch(() => {})],
  ])('ends as %s when its page goes (%#)', async (fault, end) => {
    const { page, frame } = await open();
    const begun = page.waitForEvent('console');
    const failure = evaluate(frame, FOR_EVER).catch((error) => error);
    await begun;
    await end(page);
    expect(isFault(await failure, fault), String(await failure)).toBe(true);
  });
});
