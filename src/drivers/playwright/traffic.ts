import { EventEmitter, once } from 'node:events';
import type { BrowserContext, Frame, Request } from 'playwright-core';
import type { Evidence } from '../../program/result.ts';
import { firstLine } from '../action-error.ts';
import { requestFailure } from './errors.ts';
import { sentBody } from './firefox/rules.ts';
import type { Reactions } from './reactions.ts';

const AWAITED_TYPES = new Set(['document', 'fetch', 'xhr', 'script', 'stylesheet']);
const MAX_FAILURES = 50;

const LIVE_CHANNEL = /socket\.io|signalr|sockjs|cometd|long-?poll/i;
/** Asked for this often with no action in between, it is a poll. */
const POLL_ROUNDS = 3;
/** A request that follows its like within this time was set off by it. */
const CHAINED_MS = 100;
const MAX_RETRIES = 4;
const HELD_MS = 1000;

interface Habit {
  /** Requests since the last action. */
  rounds: number;
  startedAt: number;
  /** Failures since the last action. A request that follows one is a second try. */
  retries?: number;
  polls?: boolean;
  endedAt?: number;
  /** The server kept the last one waiting. */
  held?: boolean;
}

/** Timestamps aside, a poll asks the same thing each time. Page 2 is not page 1 again. */
const questionOf = (request: Request): string =>
  `${endpointOf(request)} ${`${request.url().split('?')[1]} ${sentBody(request)?.subarray(0, 300)}`.replace(/\d{9,}/g, '')}`;

const endpointOf = (request: Request): string => `${request.method()} ${request.url().split('?')[0]}`;

/** The requests of one browser context: which are under way, and which failed. */
export class Traffic {
  readonly failures: Evidence['failedRequests'] = [];
  private readonly pending = new Map<Request, number>();
  private readonly statuses = new WeakMap<Frame, number>();
  /** Long polls, which never end while the page lives. */
  private readonly endless = new Set<string>();
  private readonly habits = new Map<string, Habit>();
  private actedAt = 0;
  private failuresBefore = 0;
  private readonly events = new EventEmitter();

  constructor(
    context: BrowserContext,
    readonly reactions: Reactions,
  ) {
    context.on('weberror', (error) => reactions.noteCrash(firstLine(error.error())));
    context.on('request', (request) => {
      if (!AWAITED_TYPES.has(request.resourceType()) || request.serviceWorker()) return;
      const isBackground = this.isBackground(request);
      if (!isBackground) this.pending.set(request, Date.now());
      reactions.noteRequest(request, isBackground);
    });
    context.on('response', (response) => {
      const request = response.request();
      const status = response.status();
      if (status >= 400) this.noteFailure(request, { status });
      if (response.headers()['content-type']?.startsWith('text/event-stream')) this.end(request);
      const frame = request.isNavigationRequest() ? frameOf(request) : undefined;
      if (frame) this.statuses.set(frame, status);
      reactions.noteEnd(request, { status });
      if (frame && !frame.parentFrame() && response.headers()['content-type']?.includes('html')) reactions.noteOpened();
    });
    context.on('requestfinished', (request) => this.end(request));
    context.on('requestfailed', (request) => {
      const failure = requestFailure(request);
      if (failure?.kind !== 'cancelled') this.noteFailure(request, { error: failure?.text });
      reactions.noteEnd(request, failure?.kind === 'cancelled' ? undefined : { error: failure?.text });
      this.end(request);
    });
  }

  noteAction(): void {
    for (const habit of this.habits.values()) Object.assign(habit, { rounds: 0, retries: 0 });
    this.failuresBefore = this.failures.length;
    this.actedAt = Date.now();
  }

  /** Whether a write that the last action sent, less than `patienceMs` ago, has had no answer. */
  isWriting(patienceMs: number): boolean {
    const isOwn = (startedAt: number): boolean => startedAt >= this.actedAt && startedAt - this.actedAt < HELD_MS;
    const open = [...this.pending].some(([request, startedAt]) => request.method() !== 'GET' && isOwn(startedAt));
    return open && Date.now() - this.actedAt < patienceMs;
  }

  /** Since the last action. */
  hasRefusedWrite(): boolean {
    return this.failures.slice(this.failuresBefore).some(({ method, status }) => method !== 'GET' && status);
  }

  isNavigating(): boolean {
    return [...this.pending.keys()].some((request) => request.isNavigationRequest());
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
      // The timeout only prompts another look, since a request also stops counting with age.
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

  /** Whether the page would have made the request whatever the test did. */
  private isBackground(request: Request): boolean {
    if (!['fetch', 'xhr'].includes(request.resourceType())) return false;
    if (this.endless.has(endpointOf(request)) || LIVE_CHANNEL.test(request.url())) return true;
    const habit = this.habits.get(questionOf(request)) ?? { rounds: 0, startedAt: 0 };
    this.habits.set(questionOf(request), habit);
    const isChained = Date.now() - (habit.endedAt ?? 0) < CHAINED_MS;
    // Several at once are a page loading its parts, so they count as one round.
    if (Date.now() - habit.startedAt > CHAINED_MS || !habit.rounds) habit.rounds++;
    else if (!habit.polls || habit.rounds === 1) return false;
    habit.startedAt = Date.now();
    habit.polls ||= habit.rounds >= POLL_ROUNDS;
    // The first one after an action may be the action's own.
    return Boolean(habit.polls) && (habit.rounds > 1 || (isChained && Boolean(habit.held)));
  }

  private end(request: Request): void {
    const habit = this.habits.get(questionOf(request));
    const startedAt = this.pending.get(request);
    if (habit) habit.endedAt = Date.now();
    if (habit && startedAt) habit.held = Date.now() - startedAt > HELD_MS;
    if (this.pending.delete(request)) this.events.emit('end');
  }

  private noteFailure(request: Request, how: { status?: number; error?: string }): void {
    const habit = this.habits.get(questionOf(request));
    if (habit && !habit.polls && (habit.retries ?? 0) < MAX_RETRIES)
      Object.assign(habit, { rounds: 0, retries: (habit.retries ?? 0) + 1 });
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
