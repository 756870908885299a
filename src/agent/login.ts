import type { BrowserContext } from 'playwright-core';
import { goTo } from '../page/navigate.ts';
import type { Session } from '../page/session.ts';
import { descendants, type Sight } from '../page/tree.ts';
import type { SavedLogin } from '../program/job.ts';

interface BrowserState {
  storage: Awaited<ReturnType<BrowserContext['storageState']>>;
  sessionStorage: Record<string, string>;
  /** Whether the page that the login ended on asks for a password. */
  asksPassword: boolean;
}

const asksPassword = ({ root }: Sight): boolean => descendants(root).some(({ inputType }) => inputType === 'password');

export async function saveLogin(session: Session): Promise<SavedLogin> {
  const sight = await session.look('ready');
  const state: BrowserState = {
    storage: await session.context.storageState({ indexedDB: true }),
    sessionStorage: await session.page.evaluate(() => ({ ...sessionStorage })),
    asksPassword: asksPassword(sight),
  };
  return { url: sight.url, state: JSON.stringify(state) };
}

/** Opens the page that a login ended on. Says whether the app still accepts it, and if not leaves no trace of it. */
export async function resumeLogin(session: Session, { url, state }: SavedLogin): Promise<boolean> {
  const { context } = session;
  const saved: BrowserState = JSON.parse(state);
  // Setting more than cookies costs a page of its own.
  if (saved.storage.origins.length) await context.setStorageState(saved.storage);
  else await context.addCookies(saved.storage.cookies);
  const restore = ([origin, items]: readonly [string, Record<string, string>]): void => {
    if (location.origin === origin)
      for (const [key, value] of Object.entries(items)) sessionStorage.setItem(key, value);
  };
  const script = Object.keys(saved.sessionStorage).length
    ? await context.addInitScript(restore, [new URL(url).origin, saved.sessionStorage] as const)
    : undefined;
  await goTo(session, url);
  const sight = await session.look('ready');
  await script?.dispose();
  const isAccepted =
    new URL(sight.url).pathname === new URL(url).pathname &&
    (sight.status ?? 200) < 400 &&
    (saved.asksPassword || !asksPassword(sight));
  if (!isAccepted) {
    await session.page.evaluate(() => sessionStorage.clear());
    await context.setStorageState({ cookies: [], origins: [] });
  }
  return isAccepted;
}
