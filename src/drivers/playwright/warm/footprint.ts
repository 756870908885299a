import type { BrowserContext, CDPSession, Page, Request, Response } from 'playwright-core';
import { requestFailure } from '../errors.ts';
import { LASTING_MARK } from '../probe/protocol.ts';

/** The browser remembers these outside any origin's storage. */
const LASTING_HEADER = /^(accept-ch|critical-ch|www-authenticate|set-login|use-as-dictionary|.*session-registration)$/;
/** These are never sent to outlive their page. */
const ENDS_WITH_PAGE = new Set(['document', 'script', 'stylesheet', 'font', 'media', 'xhr', 'eventsource']);

/** A page may send these to another origin unasked. The browser sets all but the first two itself. */
const PLAIN_HEADER = /^(accept|accept-language|origin|referer|user-agent|upgrade-insecure-requests|sec-.*)$/;
const PLAIN_VALUE = /^[\w *,./;=+-]{0,128}$/;

/** Playwright tells of no CORS preflight, so this goes by the requests that are sure to have none. */
function mayHavePreflight(request: Request, origins: Set<string>): boolean {
  if (request.isNavigationRequest() || origins.has(new URL(request.url()).origin)) return false;
  const headers = request.headers();
  const isScripted = ['fetch', 'xhr'].includes(request.resourceType());
  const chosen = isScripted ? [headers.accept, headers['accept-language']] : [];
  return (
    !['GET', 'HEAD'].includes(request.method()) ||
    !Object.keys(headers).every((name) => PLAIN_HEADER.test(name)) ||
    !chosen.every((value = '') => PLAIN_VALUE.test(value))
  );
}

/** Where one test's pages have been, and whether they did anything that a wipe can't undo. */
export class Footprint {
  /** The first such thing. */
  lasting?: string;
  /** Those of its pages. */
  readonly origins = new Set<string>();
  /** Every request, with its answer once that has come. */
  readonly exchanges = new Map<Request, Response | undefined>();
  private readonly openerPolicies = new Set<string | undefined>();

  constructor(
    context: BrowserContext,
    page: Page,
    cdp: CDPSession,
    private readonly opensOnlyHttps: boolean,
  ) {
    context.on('page', () => this.note('another tab'));
    context.on('serviceworker', () => this.note('a service worker'));
    context.on('console', (message) => message.text().startsWith(LASTING_MARK) && this.note(message.text()));
    context.on('request', (request) => this.noteRequest(request));
    context.on('response', (response) => this.noteResponse(response));
    page.on('frameattached', () => this.note('a frame'));
    page.on('worker', () => this.note('a worker'));
    page.on('download', () => this.note('a download'));
    page.on('crash', () => this.note('a crash'));
    page.on('framenavigated', (frame) => this.notePage(frame.url()));
    // What the browser loads ahead is cached, and shows in no event.
    cdp.on('Preload.ruleSetUpdated', () => this.note('loading ahead'));
    cdp.on('Network.responseReceivedEarlyHints', () => this.note('early hints'));
  }

  clear(): void {
    this.origins.clear();
    this.exchanges.clear();
    this.openerPolicies.clear();
  }

  /** A beacon is reported as cancelled when its page goes, and yet its answer may come and set a cookie. */
  get mayGetLateAnswer(): boolean {
    return [...this.exchanges].some(
      ([request, response]) =>
        !response && !ENDS_WITH_PAGE.has(request.resourceType()) && requestFailure(request)?.kind !== 'lost',
    );
  }

  private note(what: string): void {
    this.lasting ??= what;
  }

  private notePage(address: string): void {
    if (address !== 'about:blank') this.origins.add(URL.canParse(address) ? new URL(address).origin : address);
  }

  private noteRequest(request: Request): void {
    if (!request.url().startsWith('http')) return;
    this.exchanges.set(request, undefined);
    const { username, password, protocol } = new URL(request.url());
    if (username || password) this.note('a password in an address');
    // Its answer is kept, and no call drops it.
    if (mayHavePreflight(request, this.origins)) this.note('a preflight');
    // A host may ask for HTTPS from now on, which only a test that can open a plain address would notice.
    if (protocol === 'https:' && !this.opensOnlyHttps) this.note('HTTPS beside HTTP');
  }

  private noteResponse(response: Response): void {
    const [request, headers] = [response.request(), response.headers()];
    if (this.exchanges.has(request)) this.exchanges.set(request, response);
    const header = Object.keys(headers).find((name) => LASTING_HEADER.test(name));
    if (header) this.note(header);
    if (!request.isNavigationRequest() || 'location' in headers) return;
    // What a page sends as it goes can't be seen when the next one is in another process.
    if (this.openerPolicies.add(headers['cross-origin-opener-policy']).size > 1) this.note('another process');
  }
}
