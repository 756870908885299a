import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { CDPSession, Page, ViewportSize } from 'playwright-core';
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

const ONE_PIXEL = { width: 1, height: 1 };
/** A page that hangs holds up the pictures of others for no longer. */
const LONGEST_TURN_MS = 1000;
const inTurn = pLimit(availableParallelism());

/**
 * With no graphics card, a fifth of a test's CPU goes to pixels that nobody sees. So Chromium draws one pixel of the tab,
 * but for pictures and from the first input that needs more. The page keeps its size, its layout and its frames a second, and can't tell.
 */
export class DrawnArea {
  private widening?: Promise<void>;
  private pictures = 0;

  private constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  /** Nothing, when the browser has no such call, or the tab no emulated size for the page to keep. */
  static async narrow(page: Page, cdp: CDPSession | undefined): Promise<DrawnArea | undefined> {
    if (!cdp || !page.viewportSize()) return undefined;
    if (!(await cdp.send('Emulation.setVisibleSize', ONE_PIXEL).catch(() => undefined))) return undefined;
    const area = new DrawnArea(page, cdp);
    // The browser routes the pointer to a frame by what it last drew.
    page.once('frameattached', () => void area.widen());
    return area;
  }

  async readyFor(input: Input): Promise<void> {
    await (NEED_NO_PIXELS.has(input.do) ? this.widening : this.widen());
  }

  /** For the rest of the test. */
  widen(): Promise<void> {
    this.widening ??= this.resize(this.page.viewportSize());
    return this.widening;
  }

  /** A whole tab's pixels take a fifth of its memory, so tabs take turns and give them back. */
  whileWhole<Result>(take: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve) => {
      void inTurn(() => {
        const taking = this.drawnFor(take);
        resolve(taking);
        return Promise.race([Promise.allSettled([taking]), sleep(LONGEST_TURN_MS, undefined, { ref: false })]);
      });
    });
  }

  private async drawnFor<Result>(take: () => Promise<Result>): Promise<Result> {
    this.pictures++;
    try {
      await (this.widening ?? this.resize(this.page.viewportSize()));
      return await take();
    } finally {
      if (--this.pictures === 0 && !this.widening) await this.resize(ONE_PIXEL);
    }
  }

  private async resize(size: ViewportSize | null): Promise<void> {
    // A tab that has closed has nothing left to draw.
    if (size) await this.cdp.send('Emulation.setVisibleSize', size).catch(() => {});
  }
}
