import { EventEmitter, once } from 'node:events';
import type { BrowserContext, Frame, Request } from 'playwright-core';
import type { Evidence } from '../program/result.ts';

const AWAITED_TYPES = new Set(['document', 'fetch', 'xhr', 'script', 'stylesheet']);
const MAX_FAILURES = 50;

const endpointOf = (request: Request): string => `${request.method()} ${request.url().split('?')[0]}`;

/** The requests of one browser context: which are under way, and which failed. */
export class Traffic {
  readonly failures: Evidence['failedRequests'] = [];
  private readonly pending = new Map<Request, number>();
  private readonly statuses = new WeakMap<Frame, number>();
  /** Long polls, which never end while the page lives. */
  private readonly endless = new Set<string>();
  private readonly events = new EventEmitter();

  constructor(context: BrowserContext) {
    context.on('request', (request) => {
      if (!AWAITED_TYPES.has(request.resourceType()) || request.serviceWorker()) return;
      if (!this.endless.has(endpointOf(request))) this.pending.set(request, Date.now());
    });
    context.on('response', (response) => {
      const request = response.request();
      const status = response.status();
      if (status >= 400) this.noteFailure(request, { status });
      if (response.headers()['content-type']?.startsWith('text/event-stream')) this.end(request);
      const frame = request.isNavigationRequest() ? frameOf(request) : undefined;
      if (frame) this.statuses.set(frame, status);
    });
    context.on('requestfinished', (request) => this.end(request));
    context.on('requestfailed', (request) => {
      const error = request.failure()?.errorText;
      if (!/ABORTED|cancel/i.test(error ?? '')) this.noteFailure(request, { error });
      this.end(request);
    });
  }

  statusOf(frame: Frame): number | undefined {
    return this.statuses.get(frame);
  }

  /** A document that has gone takes its requests with it, and the browser does not always say so. */
  forget(isGone: (frame: Frame | undefined, request: Request) => boolean): void {
    for (const request of this.pending.keys()) if (isGone(frameOf(request), request)) this.end(request);
  }

  /** Whether a request younger than `patienceMs` is under way. */
  isBusy(patienceMs: number): boolean {
    return [...this.pending.values()].some((startedAt) => Date.now() - startedAt < patienceMs);
  }

  async untilIdle(patienceMs: number, deadline: number): Promise<void> {
    while (this.isBusy(patienceMs) && Date.now() < deadline) {
      await once(this.events, 'end', { signal: AbortSignal.timeout(250) }).catch(() => {});
    }
  }

  /** After the longest wait, takes open reads for long polls. A write or a navigation is still something to wait for. */
  unanswered(patienceMs: number): string | undefined {
    for (const [request, startedAt] of this.pending) {
      if (Date.now() - startedAt < patienceMs) continue;
      if (request.method() !== 'GET' || request.isNavigationRequest()) return endpointOf(request);
      this.endless.add(endpointOf(request));
      this.end(request);
    }
    return undefined;
  }

  private end(request: Request): void {
    if (this.pending.delete(request)) this.events.emit('end');
  }

  private noteFailure(request: Request, how: { status?: number; error?: string }): void {
    if (this.failures.length >= MAX_FAILURES || request.url().endsWith('/favicon.ico')) return;
    this.failures.push({ method: request.method(), url: request.url(), ...how });
  }
}

/** A new tab's first request has no frame yet. */
function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    return undefined;
  }
}
