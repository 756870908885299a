import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BrowserContext, CDPSession, Frame } from 'playwright-core';

// Each call to Playwright takes stack traces and is checked twice, and `evaluate` loads a helper into each page. That costs
// more than most looks, so the commonest calls go straight to Playwright's connection with Chromium. Its fields are not
// public: the version is pinned, a test asks for them, and without them the public call is made.

type Connection = Pick<CDPSession, 'send'>;

interface Realm {
  delegate: { _client?: Connection; _contextId?: number };
  raceAgainstContextDestroyed<Result>(work: Promise<Result>): Promise<Result>;
}

interface Inner {
  existingContext?(world: 'main'): Realm | null;
  _session?: Connection;
}

const traced = new WeakSet<BrowserContext>();

/** A trace is made of Playwright's calls, so it has to see the looks. */
export function noteTracing(context: BrowserContext): void {
  traced.add(context);
}

function innerOf(owner: Frame | CDPSession): Inner | undefined {
  try {
    return Reflect.get(owner, '_connection').toImpl(owner);
  } catch {
    // It has gone, which the public call will put into words.
    return undefined;
  }
}

/** Playwright passes each event on a turn later. A request that the page sent before it answered must be known first. */
const inOrder = <Result>(answer: Promise<Result>): Promise<Result> => answer.finally(nextTurn);

function rethrowIfClosed(error: Error & { type?: string }): void {
  if (error.type === 'crashed') throw new Error('Target crashed');
  if (error.type === 'closed') throw new Error('Target page, context or browser has been closed');
}

/** `frame.evaluate`, for an expression whose value is JSON. */
export async function evaluate<Result>(frame: Frame, expression: string): Promise<Result> {
  const realm = !traced.has(frame.page().context()) && innerOf(frame)?.existingContext?.('main');
  const { _client: connection, _contextId: contextId } = realm ? realm.delegate : {};
  if (!realm || !connection || contextId === undefined) return frame.evaluate(expression);
  const answer = connection
    .send('Runtime.evaluate', { expression, contextId, returnByValue: true, awaitPromise: true, userGesture: true })
    .catch((error: Error) => {
      rethrowIfClosed(error);
      throw new Error('Execution context was destroyed, most likely because of a navigation.');
    });
  const { result, exceptionDetails } = await inOrder(realm.raceAgainstContextDestroyed(answer));
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}

/** Makes the session's `send` direct. */
export function shortenSends(session: CDPSession): CDPSession {
  const connection = innerOf(session)?._session;
  if (!connection) return session;
  session.send = (method, params) =>
    inOrder(connection.send(method, params)).catch((error: Error) => {
      rethrowIfClosed(error);
      throw error;
    });
  return session;
}
