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

export const storageOf = (session: Session): Storage => ({
  cookies: async () => (await session.responsive(session.context.cookies())) ?? [],

  save: async (): Promise<Saved> => ({
    storage: await session.context.storageState({ indexedDB: true }),
    sessionStorage: await session.page.evaluate(() => ({ ...sessionStorage })),
  }),

  async restore(saved: Saved, address) {
    const { context } = session;
    // Setting more than cookies costs a page of its own.
    if (saved.storage.origins.length) await context.setStorageState(saved.storage);
    else await context.addCookies(saved.storage.cookies);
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
