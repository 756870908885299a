import type { CDPSession, Request } from 'playwright-core';
import { PROBE_KEY } from './probe/protocol.ts';
import { callProbe } from './probe-client.ts';
import type { Session } from './session.ts';

/** A shorter wait costs less than the search that would end it. */
const WORTH_SAVING_MS = 1500;
/** A timer that is due just after the time is up may still fire before the last look. */
const MARGIN_MS = 1000;
/** Searching more takes about as long as the wait. */
const MAX_HEAP_BYTES = 100_000_000;
const objectGroup = 'plainproof-rest';

/** Tells when nothing is left that could change the page, so that a wait for it can end. In any doubt, it says no. */
export class Rest {
  private readonly open = new Set<Request>();
  private sent = 0;
  private isRefreshed = false;
  private lastMark?: string;
  /** The search is dear, and what it has found once is most likely still there. */
  private wasInDoubt = false;

  constructor(private readonly session: Session) {
    const { context } = session;
    context.on('request', (request) => {
      this.open.add(request);
      this.sent++;
    });
    context.on('requestfinished', (request) => this.open.delete(request));
    context.on('requestfailed', (request) => this.open.delete(request));
    context.on('response', (response) => {
      this.isRefreshed ||= response.request().isNavigationRequest() && 'refresh' in response.headers();
    });
  }

  /** It is asked between tries, and says yes only once a whole try has stirred nothing. */
  async lastsFor(ms: number): Promise<boolean> {
    if (ms < WORTH_SAVING_MS || this.wasInDoubt) return false;
    // A page that can't be asked is waited for, and the next look says what is wrong with it.
    return (await this.session.responsive(this.isAtRest(ms + MARGIN_MS)).catch(() => false)) ?? false;
  }

  private async isAtRest(withinMs: number): Promise<boolean> {
    const cdp = await this.session.tabs.cdp();
    const before = this.lastMark;
    const mark = cdp && (await this.mark(withinMs));
    this.lastMark = mark;
    if (!cdp || !mark || mark !== before) return false;
    this.wasInDoubt = !(await awaitsNothing(cdp));
    return !this.wasInDoubt && (await this.mark(withinMs)) === mark;
  }

  private async mark(withinMs: number): Promise<string | undefined> {
    const mark = this.isAlone() && (await callProbe(this.session.page.mainFrame(), 'restMark', withinMs));
    return mark && this.isAlone() ? `${mark} ${this.sent}` : undefined;
  }

  /** No server, tab, frame or worker has a way to reach the page. */
  private isAlone(): boolean {
    const { context, page, dialogs } = this.session;
    const others = context.pages().length - 1 + page.frames().length - 1;
    const workers = page.workers().length + context.serviceWorkers().length;
    return !this.open.size && !this.isRefreshed && !dialogs.isOpen && !others && !workers;
  }
}

/**
 * Whatever the browser does for a page ends in a promise or an event. So this searches the page's memory for both, which
 * also finds databases, decoders and what browsers will add later.
 */
async function awaitsNothing(cdp: CDPSession): Promise<boolean> {
  if ((await cdp.send('Runtime.getHeapUsage')).usedSize > MAX_HEAP_BYTES) return false;
  try {
    const count = await countSettled(cdp);
    // One may have ended during the search and begun the next. The first list keeps its own from being collected.
    return count === 0 || (count !== undefined && count === (await countSettled(cdp)));
  } finally {
    await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
  }
}

/** The number of the page's promises. Nothing, if one is pending or anything may yet send an event. */
async function countSettled(cdp: CDPSession): Promise<number | undefined> {
  const root = await cdp.send('Runtime.evaluate', { expression: 'Object.prototype', objectGroup });
  const prototypeObjectId = root.result.objectId ?? '';
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId, objectGroup });
  const functionDeclaration = `function () { return ${PROBE_KEY}.promisesIfIdle(this); }`;
  const { result: list } = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration,
  });
  if (list.subtype !== 'array' || !list.objectId) return undefined;
  // A script can't ask for a promise's state without counting as its handler.
  const asked = { objectId: list.objectId, ownProperties: true, generatePreview: true };
  const { result } = await cdp.send('Runtime.getProperties', asked);
  const states = result
    .filter(({ value }) => value?.subtype === 'promise')
    .map(({ value }) => value?.preview?.properties.find(({ name }) => name === '[[PromiseState]]')?.value);
  return states.every((state) => state === 'fulfilled' || state === 'rejected') ? states.length : undefined;
}
