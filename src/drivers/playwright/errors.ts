import type { Request, Route } from 'playwright-core';
import { ActionError, firstLine } from '../action-error.ts';
import type { Exchange } from '../capabilities.ts';

// Playwright and the browsers tell their errors apart by words alone, so this is the one place that reads those.

const FAULTS = {
  closed: /has been closed|Target closed|crashed/,
  /** The address gave a download or no content, or the page went on to another. */
  'no-page': /Download is starting|ERR_ABORTED|NS_BINDING_ABORTED|interrupted by another navigation/,
  unreachable: /net::|NS_ERROR|Could not connect|Timeout/,
  /** The document that was being worked in has been replaced. */
  'moved-on': /context was destroyed|navigat|detached/i,
  'unknown-key': /Unknown key/,
};

export function isFault(error: unknown, fault: keyof typeof FAULTS): boolean {
  return !(error instanceof ActionError) && FAULTS[fault].test(firstLine(error));
}

/** Gives a closed browser its type, on the way out of the driver. */
export function rethrowTyped(error: unknown): never {
  if (!isFault(error, 'closed')) throw error;
  throw new ActionError('browser', `The browser closed or crashed during the test: ${firstLine(error)}`);
}

/** Firefox tells of every request that a route has stopped in the same words. */
const aborted = new WeakMap<Request, 'cancelled' | 'blocked'>();

export function abort(route: Route, kind: 'cancelled' | 'blocked'): Promise<void> {
  aborted.set(route.request(), kind);
  return route.abort(kind === 'blocked' ? 'blockedbyclient' : 'aborted');
}

export function requestFailure(request: Request): Exchange['failure'] {
  const text = request.failure()?.errorText;
  if (text === undefined) return undefined;
  const kind = /ABORTED|cancel/i.test(text) ? 'cancelled' : /BLOCKED_BY_CLIENT/.test(text) ? 'blocked' : 'lost';
  return { kind: aborted.get(request) ?? kind, text };
}

/** Whether a console error is the browser's own word of a request that failed. */
export const tellsOfRequest = (text: string): boolean => text.startsWith('Failed to load resource');
