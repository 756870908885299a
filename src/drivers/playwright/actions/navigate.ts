import { resembles } from '../../../sight/text.ts';
import { descendants } from '../../../sight/tree.ts';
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
  await load(session, (options) => session.page.goto(address, options));
}

export async function travel(session: Session, way: 'back' | 'forward' | 'reload'): Promise<void> {
  const history = way === 'reload' ? undefined : await (await session.tabs.cdp())?.send('Page.getNavigationHistory');
  const entry = history?.entries[history.currentIndex + (way === 'back' ? -1 : 1)];
  if (history && (!entry || entry.url === 'about:blank'))
    throw new ActionError('blocked', `There is no page to go ${way} to.`);
  const method = ({ back: 'goBack', forward: 'goForward', reload: 'reload' } as const)[way];
  await load(session, (options) => session.page[method](options));
}

export async function switchTab(session: Session, wanted: number | string): Promise<void> {
  const tab = await session.until(async () => {
    const { all } = session.tabs;
    // "The new tab" is not the only one there is.
    if (wanted === -1 && (all.length < 2 || session.tabs.isNewestOld)) return undefined;
    if (typeof wanted === 'number') return all.at(wanted > 0 ? wanted - 1 : wanted);
    const titles = (await session.responsive(Promise.all(all.map((page) => page.title().catch(() => ''))))) ?? [];
    return all.findLast((page, index) => resembles(`${titles[index]} ${page.url()}`, wanted));
  });
  if (!tab) {
    const { length } = session.tabs.all;
    if (wanted === -1 && length > 1)
      throw new ActionError(
        'ambiguous',
        `No tab has opened since the last switch. If you mean the one that was open, say "Switch to tab ${length}".`,
      );
    // "The second tab" may be one of the page's own.
    const hasOwnTabs =
      Number(wanted) > 0 && descendants((await session.sight()).root).some(({ role }) => role === 'tab');
    const open = session.tabs.all.map((page) => page.url()).join(', ');
    throw new ActionError('missing', `Could not find that browser tab. Open tabs: ${open}.`, {
      target: { role: 'tab', name: String(wanted), quoted: typeof wanted === 'number' && !hasOwnTabs },
    });
  }
  session.beginAction();
  session.tabs.choose(tab);
  await tab.bringToFront();
}

export async function closeTab(session: Session): Promise<void> {
  if (session.tabs.all.length < 2)
    throw new ActionError('blocked', 'Only one tab is open, and closing it would end the test.');
  session.beginAction();
  await session.page.close();
}
