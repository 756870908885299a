import { poll } from '../program/waiting.ts';
import type { Detail } from '../sight/node.ts';
import { type PageNode, type Sight, textOf } from '../sight/tree.ts';
import type { DriverOptions, SightTest, UntilOptions } from './driver.ts';
import type { Readiness } from './playwright/probe/protocol.ts';

const REMEMBERED_PAGES = 30;
const KEPT_PAGES = 5;
/** A sight older than this is looked at again before use. */
const FRESH_MS = 250;
/** Most waits end sooner, and are spared the question whether the page is at rest. */
const SHORTEST_WAIT_MS = 200;
const PAUSES = { pauseMs: 60, longestPauseMs: 400 };

/** The parts of a `Driver` that follow from `look`: the history of sights, and waiting. */
export abstract class BaseDriver {
  latest?: Sight;
  before?: Sight;
  readonly earlierTexts: string[] = [];
  readonly earlierRoots: PageNode[] = [];
  /** Tells when waiting is of no more use. A driver without it waits in full. */
  rest?: { lastsFor(ms: number): Promise<boolean> };
  private latestAt = 0;
  private readonly selectors: string[] = [];

  constructor(readonly options: DriverOptions) {}

  /** It hands what it saw to `keep`. */
  abstract look(readiness: Readiness, detail?: Detail): Promise<Sight>;

  get loadTimeoutMs(): number {
    return this.options.stepTimeoutMs * 6;
  }

  watchSelectors(selectors: string[]): void {
    const added = selectors.filter((selector) => !this.selectors.includes(selector));
    this.selectors.push(...added);
    if (added.length) this.latestAt = 0;
  }

  async sight(): Promise<Sight> {
    return this.latest && Date.now() - this.latestAt < FRESH_MS ? this.latest : this.look('ready');
  }

  async until<Result>(
    test: SightTest<Result>,
    { timeoutMs = this.options.stepTimeoutMs, settled, detail }: UntilOptions = {},
  ): Promise<Result | undefined> {
    const tryOn = async (sight: Sight, isLast: boolean): Promise<{ result?: Result } | undefined> => {
      const result = await test(sight, isLast);
      return result !== undefined || isLast ? { result } : undefined;
    };
    const unused = [await (settled || detail ? this.look(settled ? 'settled' : 'ready', detail) : this.sight())];
    const startedAt = Date.now();
    const inTime = async (isTimeUp: boolean): ReturnType<typeof tryOn> => {
      const waited = Date.now() - startedAt;
      const isLate = isTimeUp || (waited > SHORTEST_WAIT_MS && Boolean(await this.rest?.lastsFor(timeoutMs - waited)));
      const sight = unused.pop() ?? (await this.look(settled || isLate ? 'settled' : 'ready', detail));
      return tryOn(sight, isLate && sight.settled);
    };
    // What a page that is still loading lacks, it may yet get.
    const whileLoading = async (isLate: boolean): ReturnType<typeof tryOn> => {
      const sight = await this.look('settled', detail);
      return tryOn(sight, isLate || sight.settled);
    };
    const ended =
      (await poll(inTime, { ...PAUSES, timeoutMs })) ??
      (await poll(whileLoading, { ...PAUSES, timeoutMs: this.loadTimeoutMs }));
    return ended?.result;
  }

  /** Call it just before acting. */
  protected beginAction(): void {
    this.before = this.latest?.dialog ? this.before : this.latest;
    if (this.before && this.earlierTexts.push(textOf(this.before.root)) > REMEMBERED_PAGES) this.earlierTexts.shift();
    if (this.before && this.earlierRoots.push(this.before.root) > KEPT_PAGES) this.earlierRoots.shift();
    this.latest = undefined;
  }

  protected withSelectors(detail: Detail | undefined): Detail | undefined {
    return this.selectors.length ? { ...detail, selectors: this.selectors } : detail;
  }

  protected keep(sight: Sight): Sight {
    this.latest = sight;
    this.latestAt = Date.now();
    return sight;
  }
}
