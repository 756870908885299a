import { ActionError, firstLine } from '../../action-error.ts';
import { offOriginMessage } from '../../origins.ts';
import { isFault } from '../errors.ts';
import type { Session } from '../session.ts';

async function load(
  session: Session,
  go: (options: { waitUntil: 'commit'; timeout: number }) => Promise<unknown>,
): Promise<void> {
  if (session.dialogs.open) await session.dialogs.answer(false);
  session.beginAction();
  try {
    // The next look waits for the rest, and knows better than the load event when a page is ready.
    await session.dialogs.unlessOpened(go({ waitUntil: 'commit', timeout: session.navigationTimeoutMs }));
  } catch (error) {
    const cause = firstLine(error);
    const { stoppedAt } = session.tabs;
    if (stoppedAt) throw new ActionError('origin', offOriginMessage(stoppedAt));
    if (isFault(error, 'no-page')) return;
    if (isFault(error, 'unreachable'))
      throw new ActionError('target-down', `The page did not load: ${cause.replace(/\.$/, '')}.`);
    throw error;
  }
}

export async function goTo(session: Session, address: string): Promise<void> {
  if (!session.options.origins.allows(address)) throw new ActionError('origin', offOriginMessage(address));
  await session.beforeOpening?.();
  await load(session, (options) => session.page.goto(address, options));
}

export async function travel(session: Session, way: 'back' | 'forward' | 'reload'): Promise<void> {
  const history = way === 'reload' ? undefined : await (await session.tabs.cdp())?.send('Page.getNavigationHistory');
  const entry = history?.entries[history.currentIndex + (way === 'back' ? -1 : 1)];
  if (history && (!entry || entry.url === 'about:blank'))
    throw new ActionError('blocked', `There is no page to go ${way} to.`);
  const method = ({ back: 'goBack', forward: 'goForward', reload: 'reload' } as const)[way];
  const { page } = session;
  let hasMoved = false;
  const noteMove = (): boolean => (hasMoved = true);
  page.once('framenavigated', noteMove);
  await load(session, (options) => page[method](options)).finally(() => page.off('framenavigated', noteMove));
  if (history || way === 'reload' || session.dialogs.open) return;
  // Other browsers don't show their history, so only going there tells.
  const isBlank = page.url() === 'about:blank';
  if (hasMoved && isBlank && way === 'back') await load(session, (options) => page.goForward(options));
  if (!hasMoved || isBlank) throw new ActionError('blocked', `There is no page to go ${way} to.`);
}
