import { expect, type Locator, type Page } from '@playwright/test';
import { watch } from './fixtures.ts';
import { loosely, words } from './matching.ts';

const PROGRESS = /^\W*(\w+ing\b.{0,40}(\.\.\.|…)|(loading|please wait)\W*)$/i;
const NO_ENTRIES = /^(no (\p{L}+ ){0,3}(yet|found|available|data|results|items|records)|nothing \p{L}+)\W*$/iu;

/** Runs in the page. Playwright counts as visible much that nobody can see, and its text has no line breaks. */
function readingsOf(elements: Element[]): string[] {
  const isConcealed = (element: Element): boolean => {
    const { display, opacity, overflow, clip, clipPath, position } = getComputedStyle(element);
    if (display === 'none') return true;
    if (display === 'contents' || element.matches('html, body, input, select')) return false;
    const { width, height, right, bottom } = element.getBoundingClientRect();
    return (
      Number(opacity) < 0.02 ||
      /^(rect\([01]px,? [01]px,? [01]px|inset\((50|100)%)/.test(clip === 'auto' ? clipPath : clip) ||
      (overflow !== 'visible' && display !== 'inline' && Math.min(width, height) <= 1) ||
      (position !== 'static' && Math.min(right + scrollX, bottom + scrollY) < -5000)
    );
  };
  /** Nothing, where a picture may lie behind it. */
  const backdropOf = (element: Element | null): string | undefined => {
    if (!element) return 'rgb(255, 255, 255)';
    const { backgroundColor, backgroundImage, position, colorScheme } = getComputedStyle(element);
    if (backgroundImage !== 'none' || position !== 'static' || colorScheme.includes('dark')) return undefined;
    return backgroundColor === 'rgba(0, 0, 0, 0)' ? backdropOf(element.parentElement) : backgroundColor;
  };
  const textOf = (element: Element): string => {
    if (isConcealed(element) || element.matches('textarea, noscript')) return '';
    if (element instanceof HTMLSelectElement)
      return `\n${[...element.selectedOptions].map(({ label }) => label).join(', ')}\n`;
    if (element instanceof HTMLInputElement)
      return /button|submit|reset/.test(element.type) ? ` ${element.value} ` : '';
    const { display, visibility, color, fontSize } = getComputedStyle(element);
    const isLegible =
      visibility === 'visible' &&
      Number.parseFloat(fontSize) >= 2 &&
      !['rgba(0, 0, 0, 0)', backdropOf(element)].includes(color);
    let children: Node[] = [...(element.shadowRoot ?? element).childNodes];
    if (element instanceof HTMLSlotElement) children = element.assignedNodes({ flatten: true });
    if (element.matches('details:not([open])')) children = [...element.querySelectorAll(':scope > summary')];
    const parts = children.map((child) =>
      child instanceof Element
        ? textOf(child)
        : child instanceof Text && isLegible
          ? child.data.replace(/[ \t\r\n]+/g, ' ')
          : '',
    );
    const gap =
      /^(inline|contents)$/.test(display) && !element.matches('br') ? '' : /inline|cell/.test(display) ? ' ' : '\n';
    return gap + parts.join('') + gap;
  };
  const isSeen = (element: Element | null): boolean =>
    !element || (!isConcealed(element) && isSeen(element.parentElement));
  return elements.filter(isSeen).map((element) => {
    const shown = textOf(element)
      .replace(/\s*\n\s*/g, '\n')
      .replace(/ +/g, ' ')
      .trim();
    const source = (!shown && element.querySelector('input, textarea')) || element;
    return source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement ? source.value : shown;
  });
}

/** What a person reads off each match that is in sight: its text, or a field's value. */
export function readAll(locator: Locator): Promise<string[]> {
  // The page may be replaced in the middle of a reading.
  return locator.evaluateAll(readingsOf).catch(() => []);
}

/** Nothing, when there is no match or the matches differ. That fails every comparison of text, with `not` too. */
export async function read(locator: Locator): Promise<string | undefined> {
  const readings = new Set(await readAll(locator));
  return readings.size === 1 ? [...readings][0] : undefined;
}

/** "No results" is no entry, and nor is the sum at a table's foot. */
export async function countOf(locator: Locator, areRows = false): Promise<string | undefined> {
  const texts = await locator.evaluateAll(readingsOf).catch(() => undefined);
  if (!texts) return undefined;
  const last = texts.at(-1) ?? '';
  const isSum = areRows && /^((sub|grand )?totals?|sum)\b\P{L}*$/iu.test(last);
  return String(texts.length - Number(isSum || (texts.length === 1 && NO_ENTRIES.test(last))));
}

export const pageText = async (page: Page): Promise<string> => (await readAll(page.locator('body'))).join();

/** Nothing is missing from a page that is not there, is still loading, or waits behind a question. */
export async function expectReady(page: Page): Promise<void> {
  const { statuses, dialog } = watch(page.context());
  expect(statuses.get(page) ?? 200, 'An error page proves nothing').toBeLessThan(500);
  expect(dialog?.asks && !dialog.isAnswered, 'A browser dialog asked something, and no line answered').toBeFalsy();
  await expect.poll(() => pageText(page), 'A blank page proves nothing').toMatch(/\S/);
  await expect(page.locator('[aria-busy=true]:visible'), 'The page is still loading').toHaveCount(0);
}

/** Unless only `now` counts, a message that has come and gone since the last click or key was shown too. */
export async function expectNoText(page: Page, unwanted: string, { matchCase = false, now = false, timeout = 0 } = {}) {
  const pattern = loosely(unwanted, matchCase);
  // It throws where `readAll` would not, so that a page that is being replaced lacks nothing.
  const shown = () => Promise.all(page.frames().map((frame) => frame.locator('body').evaluateAll(readingsOf)));
  await expect(async () => expect((await shown()).join('\n')).not.toMatch(pattern)).toPass(timeout ? { timeout } : {});
  const passing: string[] = await page.evaluate(`window.plainproof?.messages.${now ? 'splice' : 'slice'}(0) ?? []`);
  if (!now) expect(passing.filter((message) => pattern.test(message) && !PROGRESS.test(message))).toEqual([]);
}

export async function expectText(page: Page, wanted: string, { matchCase = false, timeout = 0 } = {}): Promise<void> {
  await expect.poll(() => pageText(page), timeout ? { timeout } : {}).toMatch(words(wanted, matchCase));
}
