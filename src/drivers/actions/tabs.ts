import { resembles } from '../../sight/text.ts';
import { descendants } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { need } from '../capabilities.ts';
import type { Actor } from './actor.ts';

/** Gives the address of the tab. */
export async function switchTab(actor: Actor, wanted: number | string): Promise<string> {
  const { driver } = actor;
  const tabs = need(driver.tabs, 'switch tabs');
  const index = await driver.until(async () => {
    // "The new tab" is not the only one there is.
    if (wanted === -1 && (tabs.count < 2 || tabs.isNewestOld)) return undefined;
    if (typeof wanted === 'number') return [...tabs.addresses.keys()].at(wanted > 0 ? wanted - 1 : wanted);
    const titles = await tabs.titles();
    const at = tabs.addresses.findLastIndex((url, place) => resembles(`${titles[place]} ${url}`, wanted));
    return at < 0 ? undefined : at;
  });
  if (index !== undefined) {
    await actor.send({ do: 'switch-tab', index });
    return tabs.addresses[index] ?? '';
  }
  if (wanted === -1 && tabs.count > 1)
    throw new ActionError(
      'ambiguous',
      `No tab has opened since the last switch. If you mean the one that was open, say "Switch to tab ${tabs.count}".`,
    );
  // "The second tab" may be one of the page's own.
  const hasOwnTabs = Number(wanted) > 0 && descendants((await driver.sight()).root).some(({ role }) => role === 'tab');
  throw new ActionError('missing', `Could not find that browser tab. Open tabs: ${tabs.addresses.join(', ')}.`, {
    target: { role: 'tab', name: String(wanted), quoted: typeof wanted === 'number' && !hasOwnTabs },
  });
}

export async function closeTab(actor: Actor): Promise<void> {
  if (need(actor.driver.tabs, 'close tabs').count < 2)
    throw new ActionError('blocked', 'Only one tab is open, and closing it would end the test.');
  await actor.send({ do: 'close-tab' });
}
