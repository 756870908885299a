import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';
import type { Reaction } from '../../checks/past.ts';
import { afterFairTime } from '../../program/fair-time.ts';
import type { Detail } from '../../sight/node.ts';
import { PROGRESS_TEXT } from '../../sight/progress.ts';
import { descendants, has, is, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { BaseDriver } from '../base-driver.ts';
import type { DriverOptions } from '../driver.ts';
import { offOriginMessage } from '../origins.ts';
import { Clipboard } from './clipboard.ts';
import { Dialogs } from './dialogs.ts';
import type { DrawnArea } from './drawn-area.ts';
import { isFault, rethrowTyped } from './errors.ts';
import type { Readiness, TransientMessage } from './probe/protocol.ts';
import { type FrameSnapshot, installProbe, snapshotFrames } from './probe-client.ts';
import { Reactions } from './reactions.ts';
import { Tabs } from './tabs.ts';
import { Traffic } from './traffic.ts';
import { TransientMessages } from './transient-messages.ts';

const POLL_MS = 60;
const MIN_NAVIGATION_MS = 30_000;
const NEW_TAB_MS = 2000;
/** The longest that a look waits inside the page. */
const QUIET_MS = 5000;

/** One test's hold on its browser context: it looks at the page once that has reacted, and keeps what went by. */
export class Session extends BaseDriver {
  readonly tabs: Tabs;
  readonly traffic: Traffic;
  readonly dialogs = new Dialogs((reason) => this.tabs.fail(reason));
  readonly transientMessages = new TransientMessages();
  readonly clipboard: Clipboard;
  /** Each look also brings a copy of the page, from which it can be drawn again. */
  copiesPages = false;
  /** What is left to do to a wiped tab before it shows a page. */
  beforeOpening?: () => Promise<void>;
  /** Ends the app and leaves an empty page of that origin, in a tab that serves other tests too. False if it can't. */
  emptyTab?: (origin: string) => Promise<boolean>;
  /** Set while less than the whole tab may be drawn. */
  drawnArea?: DrawnArea;
  /** How many tabs had been opened when each tab was last acted on. */
  private readonly tabsBefore = new WeakMap<Page, number>();

  protected constructor(
    readonly context: BrowserContext,
    options: DriverOptions,
  ) {
    super(options);
    this.tabs = new Tabs(context, options.origins);
    this.traffic = new Traffic(context, new Reactions((url) => options.origins.allows(url)));
    this.clipboard = new Clipboard(context);
    context.on('page', (page) => this.adopt(page));
    context.on('dialog', (dialog) => this.dialogs.receive(dialog));
    context.on('console', (message) => this.transientMessages.hear(message.text(), this.traffic.failures.length));
  }

  protected async start(): Promise<void> {
    await installProbe(this.context);
    const [existing] = this.context.pages();
    if (existing) this.adopt(existing);
    else await this.context.newPage();
  }

  get page(): Page {
    return this.tabs.current;
  }

  /** A short step timeout is no reason to give up on a page that loads. */
  get navigationTimeoutMs(): number {
    return Math.max(this.loadTimeoutMs, MIN_NAVIGATION_MS);
  }

  /** Call it just before acting: messages count from here. */
  override beginAction(isOver?: (transient: string) => boolean): void {
    super.beginAction();
    this.transientMessages.forget(isOver);
    this.dialogs.forget();
    this.traffic.noteAction();
    // A wait lets messages go, but what the action before it set off is still that action's.
    if (!isOver) this.traffic.reactions.noteAction();
    this.tabsBefore.set(this.page, this.tabs.opened);
    this.tabs.noteAction();
  }

  /** Short texts that have appeared since the last action, whether or not they are still there. */
  appeared(): TransientMessage[] {
    return [
      ...this.transientMessages.newSince(this.before ? textOf(this.before.root) : ''),
      ...this.dialogs.messages.map((text) => ({ key: 0, text, message: true })),
    ];
  }

  reaction(): Reaction {
    const repeated = this.transientMessages.repeatedSince(this.before ? textOf(this.before.root) : '');
    return { ...this.traffic.reactions.last, repeated };
  }

  async sightDuringWork(): Promise<Sight | undefined> {
    const snapshot = this.dialogs.open ? undefined : await this.snapshot(this.page, 'none', { duringWork: true });
    return snapshot && { ...snapshot, settled: false };
  }

  /** Whether the app refused a write after this text appeared, so that it was a hope and not a result. */
  wasPremature(transient: TransientMessage): boolean {
    const since = this.transientMessages.failuresBefore(transient) ?? Number.POSITIVE_INFINITY;
    return this.traffic.failures
      .slice(since)
      .some(({ method, url, status }) => method !== 'GET' && status && this.options.origins.allows(url));
  }

  look(readiness: Readiness, detail?: Detail): Promise<Sight> {
    return this.lookWhen(readiness, detail).catch(rethrowTyped);
  }

  private async lookWhen(readiness: Readiness, detail?: Detail): Promise<Sight> {
    const { stepTimeoutMs } = this.options;
    const requestMs = { none: 0, ready: stepTimeoutMs, settled: stepTimeoutMs * 2 }[readiness];
    const deadline = Date.now() + requestMs;
    const lastChance = deadline + this.navigationTimeoutMs;
    for (;;) {
      // A look that is itself slow, as on a busy machine, still counts.
      if (Date.now() > lastChance) throw new ActionError('browser', 'The page never stopped loading.');
      await this.dialogs.unlessOpened(this.tabs.unlessFailed(this.traffic.untilIdle(requestMs, deadline)));
      const page = this.page;
      const snapshot = this.dialogs.open ? undefined : await this.snapshot(page, readiness, detail);
      this.throwFaults(readiness);
      const { open } = this.dialogs;
      if (open)
        return this.keep({ url: page.url(), title: '', root: this.dialogs.asTree(open), settled: true, dialog: true });
      if (snapshot?.opening) await this.untilNewTab(page);
      if (
        !snapshot ||
        page !== this.page ||
        (snapshot.leaving && (Date.now() < deadline || !snapshot.root.children.length))
      )
        continue;
      // Until its write is answered, what the page shows is only a hope.
      if (readiness !== 'none' && this.traffic.isWriting(this.loadTimeoutMs)) {
        await sleep(POLL_MS * 4);
        continue;
      }
      // A slow server is no reason to judge a page that has not been put together yet.
      const isUnbuilt = snapshot.parsing || (!textOf(snapshot.root) && this.traffic.isBusy(this.navigationTimeoutMs));
      if (readiness !== 'none' && isUnbuilt && Date.now() < lastChance - QUIET_MS) {
        await sleep(POLL_MS);
        continue;
      }
      const working = readiness === 'settled' && (snapshot.parsing || isWorking(snapshot));
      if ((this.traffic.isBusy(requestMs) || working) && Date.now() < deadline) {
        if (working) await sleep(POLL_MS);
        continue;
      }
      if (readiness !== 'none') this.refuseForeign(snapshot.url);
      const settled = readiness === 'settled' && !working && !snapshot.leaving && !this.traffic.unanswered(requestMs);
      return this.keep({ ...snapshot, settled, status: this.traffic.statusOf(page.mainFrame()) });
    }
  }

  /** Nothing, when the page went away during the look. */
  private async snapshot(page: Page, readiness: Readiness, detail?: Detail): Promise<FrameSnapshot | undefined> {
    try {
      return await this.responsive(
        snapshotFrames(page.mainFrame(), readiness, this.withSelectors(detail), this.copiesPages),
      );
    } catch (error) {
      this.throwFaults(readiness);
      const movedOn = page.isClosed() ? this.tabs.all.length > 0 : isFault(error, 'moved-on');
      if (error instanceof ActionError || !movedOn) throw error;
      return undefined;
    }
  }

  /** Work in the page ends early if a dialog opens, and as trouble if the page hangs. */
  async responsive<Result>(work: Promise<Result>): Promise<Result | undefined> {
    let cancel = (): void => {};
    const startedAt = Date.now();
    const hung = new Promise<never>((_, reject) => {
      const giveUp = (): void => {
        const waited = Date.now() - startedAt;
        // A tab answers nothing while its next page is on the way.
        if (this.traffic.isNavigating() && waited < this.navigationTimeoutMs + QUIET_MS)
          cancel = afterFairTime(QUIET_MS, giveUp);
        else reject(new ActionError('browser', `The page did not respond for ${Math.round(waited / 1000)} s.`));
      };
      cancel = afterFairTime(Math.max(this.options.stepTimeoutMs * 2, QUIET_MS) + QUIET_MS, giveUp);
    });
    const answered = this.dialogs.unlessOpened(this.tabs.unlessFailed(work));
    return Promise.race([answered, hung]).finally(() => cancel());
  }

  private throwFaults(readiness: Readiness): void {
    const { fault, stoppedAt, brokenOff } = this.tabs;
    if (fault) throw new ActionError('browser', fault);
    if (stoppedAt && readiness !== 'none') throw new ActionError('origin', offOriginMessage(stoppedAt));
    if (brokenOff && readiness !== 'none') throw new ActionError('target-down', `The page broke off: ${brokenOff}.`);
  }

  private refuseForeign(url: string): void {
    if (/^(chrome-error:|about:(net|cert)error)/.test(url)) {
      const failure = this.traffic.failures.findLast(({ error }) => error);
      throw new ActionError(
        'target-down',
        `The page did not load${failure ? `: ${failure.error} at ${failure.url}` : ''}.`,
      );
    }
    if (!this.options.origins.allows(url)) throw new ActionError('origin', offOriginMessage(url));
  }

  private async untilNewTab(opener: Page): Promise<void> {
    const deadline = Date.now() + NEW_TAB_MS;
    const before = this.tabsBefore.get(opener) ?? this.tabs.opened;
    const isDue = (): boolean =>
      Date.now() < deadline || (this.traffic.isNavigating() && this.traffic.isBusy(this.navigationTimeoutMs));
    while (this.tabs.opened === before && !this.tabs.stoppedAt && isDue()) await sleep(POLL_MS / 3);
    this.throwFaults('ready');
  }

  private adopt(page: Page): void {
    this.tabs.add(page);
    page.on('framedetached', (frame) => this.traffic.forget((owner) => owner === frame));
    page.on('close', () => this.traffic.forget((owner) => owner?.page() === page));
    page.on('response', (response) => {
      const request = response.request();
      const replacesPage = request.isNavigationRequest() && response.headers()['content-type']?.includes('html');
      if (replacesPage) this.traffic.forget((owner, other) => owner === request.frame() && other !== request);
    });
  }
}

function isWorking({ root }: FrameSnapshot): boolean {
  const isBusy = (node: PageNode): boolean =>
    has(node, 'busy') || (node.role === 'progressbar' && node.value === undefined && is(node, 'spinner'));
  return PROGRESS_TEXT.test(textOf(root)) || descendants(root).some(isBusy);
}
