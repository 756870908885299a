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
  if (way === 'reload') return load(session, (options) => session.page.reload(options));
  const method = way === 'back' ? 'goBack' : 'goForward';
  const noPage = new ActionError('blocked', `There is no page to go ${way} to.`);
  const history = await (await session.tabs.cdp())?.send('Page.getNavigationHistory');
  if (!history) {
    if (!(await tryToTravel(session, method))) throw noPage;
    return;
  }
  const entry = history.entries[history.currentIndex + (way === 'back' ? -1 : 1)];
  if (!entry || entry.url === 'about:blank') throw noPage;
  await load(session, (options) => session.page[method](options));
}

/** Other browsers don't show their history, so only going there tells whether it has a page. */
async function tryToTravel(session: Session, method: 'goBack' | 'goForward'): Promise<boolean> {
  const { page } = session;
  let hasMoved = false;
  const noteMove = (): boolean => (hasMoved = true);
  page.once('framenavigated', noteMove);
  await load(session, async (options) => {
    const from = await page.evaluate(() => location.href);
    const going = page[method](options);
    // Firefox does not tell of a move that only takes the fragment off the address.
    const left = page.waitForFunction((address) => location.href !== address, from, { timeout: options.timeout });
    await Promise.race([going, left.then(noteMove, () => going)]);
  }).finally(() => page.off('framenavigated', noteMove));
  if (!hasMoved || page.url() !== 'about:blank') return hasMoved || session.dialogs.isOpen;
  await load(session, (options) => page.goForward(options));
  return false;
}
