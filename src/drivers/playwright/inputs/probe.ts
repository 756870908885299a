import type { PageNode } from '../../../sight/tree.ts';
import { isFault } from '../errors.ts';
import type { Probe } from '../probe/protocol.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';

/** Calls the probe in a node's document. Nothing, when that has gone or a dialog has stopped it. */
export async function askProbe<Method extends keyof Probe>(
  session: Session,
  node: PageNode,
  method: Method,
  ...args: Parameters<Probe[Method]>
): Promise<Awaited<ReturnType<Probe[Method]>> | undefined> {
  const frame = frameOf(node);
  const unlessGone = (error: unknown): undefined => {
    if (isFault(error, 'moved-on') || isFault(error, 'closed')) return undefined;
    throw error;
  };
  return frame && session.responsive(callProbe(frame, method, ...args).catch(unlessGone));
}

export async function painted(session: Session): Promise<void> {
  // A page that has gone has nothing left to paint.
  await session.responsive(callProbe(session.page.mainFrame(), 'painted').catch(() => {}));
}

/** Input that closes its own tab, as a popup's last button does, has still happened. */
export async function input(session: Session, sent: Promise<void>): Promise<void> {
  const { page } = session;
  await session.responsive(sent).catch((error: unknown) => {
    if (!page.isClosed() || !session.tabs.all.length) throw error;
  });
}
