import type { BrowserContext } from 'playwright-core';
import type { Storage } from '../capabilities.ts';
import { goTo } from './inputs/navigate.ts';
import type { Session } from './session.ts';

interface Saved {
  storage: Awaited<ReturnType<BrowserContext['storageState']>>;
  sessionStorage: Record<string, string>;
}

function fillSessionStorage([origin, items]: readonly [string, Record<string, string>]): void {
  if (location.origin === origin) for (const [key, value] of Object.entries(items)) sessionStorage.setItem(key, value);
}

/** A wiped tab is empty and of the app's origin already, so it can take the app's local storage as it is. */
async function fillLocalStorage({ page }: Session, { origins }: Saved['storage']): Promise<boolean> {
  const [only, ...others] = origins;
  if (!only) return true;
  const hasMore = Object.entries(only).some(
    ([part, held]) => !['origin', 'localStorage'].includes(part) && held.length,
  );
  if (others.length || hasMore) return false;
  return page.evaluate(({ origin, localStorage: items }) => {
    if (window.origin === origin) for (const { name, value } of items) localStorage.setItem(name, value);
    return window.origin === origin;
  }, only);
}

export const storageOf = (session: Session): Storage => ({
  cookies: async () => (await session.responsive(session.context.cookies())) ?? [],

  save: async (): Promise<Saved> => ({
    storage: await session.context.storageState({ indexedDB: true }),
    sessionStorage: await session.page.evaluate(() => ({ ...sessionStorage })),
  }),

  async restore(saved: Saved, address) {
    const { context } = session;
    // Setting the whole state costs a page of its own, and empties the cache.
    if (await fillLocalStorage(session, saved.storage)) await context.addCookies(saved.storage.cookies);
    else await context.setStorageState(saved.storage);
    const script = Object.keys(saved.sessionStorage).length
      ? await context.addInitScript(fillSessionStorage, [new URL(address).origin, saved.sessionStorage] as const)
      : undefined;
    await goTo(session, address);
    await session.look('ready');
    await script?.dispose();
  },

  async clear() {
    await session.page.evaluate(() => sessionStorage.clear());
    // The app may hold the login in memory too, and write it back.
    await goTo(session, 'about:blank');
    await session.context.setStorageState({ cookies: [], origins: [] });
  },
});
