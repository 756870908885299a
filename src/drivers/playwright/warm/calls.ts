import type { BrowserContext, CDPSession, Page } from 'playwright-core';

/** What these leave behind is gone after a wipe. Any other call, such as a route, a resize or a held key, may last. */
const WIPEABLE = new Set(
  `addCookies addInitScript addListener bringToFront browser clearCookies click context cookies evaluate frames goBack
  goForward goto insertText isClosed mainFrame move off on once pages press reload removeListener screenshot
  serviceWorkers setStorageState storageState title type url viewportSize waitForEvent wheel workers
  Emulation.setVisibleSize Page.captureScreenshot Page.getNavigationHistory Page.resetNavigationHistory
  Runtime.callFunctionOn Runtime.evaluate Runtime.getHeapUsage Runtime.getProperties Runtime.queryObjects
  Runtime.releaseObjectGroup Target.getTargetInfo`.split(/\s+/),
);

type Call = { owner: object; name: string; args: unknown[]; result: unknown };
type Emitter = { off(event: unknown, listener: unknown): unknown };
type Script = Awaited<ReturnType<BrowserContext['addInitScript']>>;
type State = Awaited<ReturnType<BrowserContext['storageState']>>;

/** Tells of each call of the object's own class. A proxy would not be the object that Playwright's events name. */
function overhear(owner: object, listener: (call: Call) => void): void {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(owner)))) {
    if (typeof value !== 'function' || name === 'constructor' || name.startsWith('_')) continue;
    listenTo(owner, name, listener);
  }
}

function listenTo(owner: object, name: string, listener: (call: Call) => void): void {
  const method: (...args: unknown[]) => unknown = Reflect.get(owner, name);
  Reflect.set(owner, name, (...args: unknown[]): unknown => {
    const result = method.apply(owner, args);
    listener({ owner, name, args, result });
    return result;
  });
}

/** The keyboard, the clock, the tracing and so on. */
const partsOf = (owner: object): object[] =>
  Object.entries(owner).flatMap(([name, part]) => (!name.startsWith('_') && typeof part === 'object' && part) || []);

/** What a test's driver asks of Playwright. It is overheard here, so that a new feature can't forget to own up. */
export class Calls {
  /** The first that a wipe is not known to undo. */
  lasting?: string;
  /** Those whose storage was set from outside. */
  origins: string[] = [];
  private undoings: (() => unknown)[] = [];
  private isListening = false;

  constructor(context: BrowserContext, page: Page, cdp: CDPSession) {
    const note = (call: Call): void => this.note(call);
    for (const owner of new Set([...partsOf(context), ...partsOf(page), context, page, cdp])) overhear(owner, note);
    for (const owner of [context, page, cdp])
      for (const name of ['on', 'once', 'addListener']) listenTo(owner, name, note);
  }

  start(): void {
    this.origins = [];
    this.isListening = true;
  }

  /** For calls that the tab undoes itself. */
  async unheard<Result>(work: () => Promise<Result>): Promise<Result> {
    this.isListening = false;
    try {
      return await work();
    } finally {
      this.isListening = true;
    }
  }

  /** Takes away the test's listeners and scripts. */
  async undo(): Promise<void> {
    this.isListening = false;
    await Promise.all(this.undoings.splice(0).map((undo) => undo()));
  }

  private note({ owner, name, args: [first, second], result }: Call): void {
    if (!this.isListening) return;
    const called = name === 'send' ? String(first) : name;
    if (!WIPEABLE.has(called)) this.lasting ??= called;
    // What a test left to be tidied on closing still has to be.
    if (['on', 'once', 'addListener'].includes(name) && first !== 'close')
      this.undoings.push(() => (owner as Emitter).off(first, second));
    if (name === 'addInitScript') this.undoings.push(async () => ((await result) as Script).dispose());
    if (name === 'setStorageState') this.origins.push(...(first as State).origins.map(({ origin }) => origin));
  }
}
