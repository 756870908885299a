import type { Request } from 'playwright-core';
import type { FailedRequest, Reaction } from '../../checks/past.ts';

/** A request that starts later than this after an action was set off by a timer. */
const AT_ONCE_MS = 700;
const MAX_KEPT = 50;
const DATA_TYPES = new Set(['fetch', 'xhr', 'script']);
/** Whether these arrive changes nothing that a user sees. */
const TELEMETRY =
  /\b(analytics?|telemetry|collect|track|beacon|metrics|vitals|rum|sentry|envelope|heartbeat|ping|csp-report|gtm|gtag)\b/i;
const TELEMETRY_WRITE = /\/(logs?|logging|stats|pageviews?)\/?$/i;
/** An app asks who is signed in, and is refused when nobody is. */
const IDENTITY = /\/(me|user|whoami|session|refresh|current[-_]?user|userinfo)\/?$/i;

const endpointOf = (request: Request): string => `${request.method()} ${request.url().split('?')[0]}`;
const siteOf = (url: URL): string =>
  /^[\d.]+$/.test(url.hostname) ? url.hostname : url.hostname.split('.').slice(-2).join('.');

const isRefusal = ({ method, status = 500 }: FailedRequest): boolean => method !== 'GET' && status < 500;

function isTelemetry(request: Request): boolean {
  const { hostname, pathname } = new URL(request.url());
  return (
    TELEMETRY.test(`${hostname.split('.')[0]} ${pathname}`) ||
    (request.method() === 'POST' && TELEMETRY_WRITE.test(pathname))
  );
}

/** What the app did about the last action, apart from what it does all the time. */
export class Reactions {
  private actedAt = Date.now();
  private seen = { opened: false, sent: false, wrote: false, polled: false };
  private crash?: string;
  private readonly knownCrashes = new Set<string>();
  private readonly knownEndpoints = new Set<string>();
  /** The endpoints that have answered since the last action. */
  private readonly answered = new Set<string>();
  private readonly open = new Set<Request>();
  /** By endpoint. They last until a second try succeeds, or a later action asks for something else. */
  private readonly failures = new Map<string, FailedRequest>();
  private readonly deleted = new Set<string>();
  /** The number of the action that set each off. */
  private readonly awaited = new WeakMap<Request, number>();
  private actions = 0;

  constructor(private readonly isAllowed: (url: string) => boolean) {}

  get last(): Omit<Reaction, 'repeated'> {
    const { seen, crash } = this;
    const failures = [...this.failures.values()];
    return { ...seen, sinceMs: Date.now() - this.actedAt, awaits: this.open.size > 0, failures, crash };
  }

  noteAction(): void {
    this.actions++;
    this.actedAt = Date.now();
    this.seen = { opened: false, sent: false, wrote: false, polled: false };
    this.open.clear();
    this.answered.clear();
    if (this.crash) this.knownCrashes.add(this.crash);
    this.crash = undefined;
    // A test goes on from a refusal, to correct what it typed.
    for (const [endpoint, failure] of this.failures) if (isRefusal(failure)) this.failures.delete(endpoint);
  }

  noteRequest(request: Request, isBackground: boolean): void {
    if (!DATA_TYPES.has(request.resourceType()) && !request.isNavigationRequest()) return;
    if (!request.url().startsWith('http') || (!request.isNavigationRequest() && isTelemetry(request))) return;
    const isLate = Date.now() - this.actedAt > AT_ONCE_MS;
    const isFirst = !this.knownEndpoints.has(endpointOf(request));
    this.knownEndpoints.add(endpointOf(request));
    this.seen.polled ||= isLate && !isFirst;
    if (isBackground) return;
    if (!this.seen.sent && !isLate) this.failures.clear();
    this.seen.sent = true;
    this.seen.wrote ||= request.method() !== 'GET';
    this.awaited.set(request, this.actions);
    // A long poll is asked again as soon as it is answered.
    const isRenewal = this.answered.has(endpointOf(request));
    if (!isLate && !isRenewal && !this.seen.opened && this.isAppData(request)) this.open.add(request);
  }

  noteOpened(): void {
    this.seen.opened = true;
    this.open.clear();
    this.failures.clear();
  }

  /** `how` is left out for a request that was cancelled. */
  noteEnd(request: Request, how?: { status?: number; error?: string }): void {
    this.open.delete(request);
    if (request.method() === 'GET') this.answered.add(endpointOf(request));
    if (!how || !this.isAppData(request)) return;
    const { status } = how;
    if (request.method() === 'DELETE' && status !== undefined && status < 300) this.deleted.add(request.url());
    // An app may ask once more for what it has just deleted.
    if (status === 404 && request.method() === 'GET' && this.deleted.has(request.url())) return;
    if (status !== undefined && status < 400) return void this.failures.delete(endpointOf(request));
    const [method, url] = [request.method(), request.url()];
    const isNobody = (status === 401 || status === 403) && IDENTITY.test(new URL(url).pathname);
    // It makes no difference whether the refusal came before the test went on, or after.
    const isPast = isRefusal({ method, url, status }) && this.awaited.get(request) !== this.actions;
    if (this.awaited.has(request) && !isNobody && !isPast && this.failures.size < MAX_KEPT)
      this.failures.set(endpointOf(request), { method, url, ...how });
  }

  noteCrash(message: string): void {
    if (!this.knownCrashes.has(message)) this.crash ??= message;
  }

  /** An API is often on a host beside the app's, which a suite has no need to list. */
  private isAppData(request: Request): boolean {
    if (!DATA_TYPES.has(request.resourceType()) || !request.url().startsWith('http')) return false;
    const page = request.headers().referer ?? request.headers().origin ?? '';
    return (
      this.isAllowed(request.url()) || (URL.canParse(page) && siteOf(new URL(page)) === siteOf(new URL(request.url())))
    );
  }
}
