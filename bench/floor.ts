import type { Page } from 'playwright-core';
import { FLOW, OUTCOME } from './flow.ts';

/**
 * The least that any driver pays for the flow in a fresh context: a script sets the values and fires the clicks, with
 * no real input, no look at a page, no evidence and no MCP.
 */
export async function loadPagesOnly(page: Page, url: string): Promise<void> {
  await page.goto(url);
  const values = FLOW.flatMap((step) => ('fill' in step ? step.value : []));
  await page.evaluate(([user = '', password = '']) => {
    const [first, second] = document.querySelectorAll<HTMLInputElement>('input:not([type=hidden])');
    if (first && second) [first.value, second.value] = [user, password];
  }, values);
  for (const name of FLOW.flatMap((step) => ('click' in step ? step.click : []))) {
    const click = page.evaluate((words) => {
      const all = [...document.querySelectorAll<HTMLElement>('a, button, td')];
      all.findLast((element) => element.textContent.toLowerCase().includes(words))?.click();
    }, name.toLowerCase());
    await Promise.all([page.waitForEvent('load'), click]);
  }
  if (!(await page.content()).includes(OUTCOME)) throw new Error('The bare script did not finish the flow.');
}
