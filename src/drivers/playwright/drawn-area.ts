import type { CDPSession, Page } from 'playwright-core';
import type { Input } from '../input.ts';

/** These reach a page without frames wherever they fall. Any other input may depend on what is drawn. */
const NEED_NO_PIXELS = new Set<Input['do']>([
  'open',
  'back',
  'forward',
  'reload',
  'click',
  'hover',
  'type',
  'keys',
  'press',
  'leave',
  'choose',
  'answer',
  'wait',
]);

/**
 * With no graphics card, a fifth of a test's CPU goes to pixels that nobody sees. So Chromium draws one pixel of the tab,
 * until the first need for more. The page keeps its size, its layout and its frames a second, and can't tell.
 */
export class DrawnArea {
  private widening?: Promise<void>;

  private constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  /** Nothing, when the browser has no such call, or the tab no emulated size for the page to keep. */
  static async narrow(page: Page, cdp: CDPSession | undefined): Promise<DrawnArea | undefined> {
    if (!cdp || !page.viewportSize()) return undefined;
    if (!(await cdp.send('Emulation.setVisibleSize', { width: 1, height: 1 }).catch(() => undefined))) return undefined;
    const area = new DrawnArea(page, cdp);
    // The browser routes the pointer to a frame by what it last drew.
    page.once('frameattached', () => void area.widen());
    return area;
  }

  async readyFor(input: Input): Promise<void> {
    await (NEED_NO_PIXELS.has(input.do) ? this.widening : this.widen());
  }

  widen(): Promise<void> {
    const size = this.page.viewportSize();
    // A tab that has closed has nothing left to draw.
    this.widening ??= Promise.resolve(size && this.cdp.send('Emulation.setVisibleSize', size)).then(
      () => {},
      () => {},
    );
    return this.widening;
  }
}
