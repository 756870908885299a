import type { CDPSession, Request } from 'playwright-core';
import { PROBE_KEY } from './probe/protocol.ts';
import { callProbe } from './probe-client.ts';
import type { Session } from './session.ts';

/** A shorter wait costs less than the search that would end it. */
const WORTH_SAVING_MS = 700;
/** A timer that is due just after the time is up may still fire before the last look. */
const MARGIN_MS = 1000;
const MAX_PROMISES = 2000;
const objectGroup = 'plainproof-rest';

/** Tells when nothing is left that could change the page, so that a wait for it can end. In any doubt, it says no. */
export class Rest {
  private readonly open = new Set<Request>();
  private sent = 0;
  private isRefreshed = false;
  private lastMark?: string;
  /** The search has found something, which is still there as long as the page has not stirred. */
  private doubtedMark?: string;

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
    if (ms < WORTH_SAVING_MS) return false;
    // A page that can't be asked is waited for, and the next look says what is wrong with it.
    return (await this.session.responsive(this.isAtRest(ms + MARGIN_MS)).catch(() => false)) ?? false;
  }

  private async isAtRest(withinMs: number): Promise<boolean> {
    const cdp = await this.session.tabs.cdp();
    const before = this.lastMark;
    const mark = cdp && (await this.mark(withinMs));
    this.lastMark = mark;
    if (!cdp || !mark || mark !== before || mark === this.doubtedMark) return false;
    this.doubtedMark = mark;
    if (!(await awaitsNothing(cdp))) return false;
    this.doubtedMark = undefined;
    return (await this.mark(withinMs)) === mark;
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
 * also finds sockets, databases, decoders and what browsers will add later.
 */
async function awaitsNothing(cdp: CDPSession): Promise<boolean> {
  const allOf = async (prototype: string): Promise<string> => {
    const { result } = await cdp.send('Runtime.evaluate', { expression: prototype, objectGroup });
    const found = await cdp.send('Runtime.queryObjects', { prototypeObjectId: result.objectId ?? '', objectGroup });
    return found.objects.objectId ?? '';
  };
  const ask = async (objectId: string, expression: string): Promise<unknown> => {
    const functionDeclaration = `function () { return ${expression}; }`;
    return (await cdp.send('Runtime.callFunctionOn', { objectId, functionDeclaration })).result.value;
  };
  // The page may have put its own class in the place of Promise.
  const promises = (): Promise<string> => allOf('Object.getPrototypeOf((async () => {})())');
  try {
    const objectId = await promises();
    const count = await ask(objectId, 'this.length');
    if (!(Number(count) <= MAX_PROMISES)) return false;
    const { result } = await cdp.send('Runtime.getProperties', {
      objectId,
      ownProperties: true,
      generatePreview: true,
    });
    const states = result.flatMap(({ value }) => (value?.subtype === 'promise' ? [value.preview?.properties] : []));
    const isOver = ({ name, value }: { name: string; value?: string }): boolean =>
      name === '[[PromiseState]]' && value !== 'pending';
    if (!states.every((state) => state?.some(isOver))) return false;
    if ((await ask(await allOf('EventTarget.prototype'), `${PROBE_KEY}.areIdle(this)`)) !== true) return false;
    // One may have ended during the search and begun the next. The first list keeps its own from being collected.
    return (await ask(await promises(), 'this.length')) === count;
  } finally {
    await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
  }
}
