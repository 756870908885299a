import type { Browser } from 'playwright-core';
import { COPY_MARK } from './probe/protocol.ts';
import { callProbe } from './probe-client.ts';
import type { Session } from './session.ts';

const lastToCopy = new WeakMap<Browser, Session>();

/**
 * All contexts of a browser have one clipboard, so a test could paste what an earlier one copied. Gives what empties it
 * at the test's end, unless another test has filled it since.
 */
export function watchClipboard(session: Session): () => Promise<void> {
  const browser = session.context.browser();
  session.context.on(
    'console',
    (message) => browser && message.text() === COPY_MARK && lastToCopy.set(browser, session),
  );
  const empty = async (): Promise<void> => {
    if (!browser || lastToCopy.get(browser) !== session) return;
    await session.responsive(callProbe(session.page.mainFrame(), 'emptyClipboard'));
    if (lastToCopy.get(browser) === session) lastToCopy.delete(browser);
  };
  // A page that has crashed can empty nothing.
  return () => empty().catch(() => {});
}
