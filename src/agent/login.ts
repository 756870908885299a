import type { BrowserContext } from 'playwright-core';
import { goTo } from '../drivers/playwright/actions/navigate.ts';
import type { Session } from '../drivers/playwright/session.ts';
import type { SavedLogin } from '../program/job.ts';
import { nameOf } from '../sight/names.ts';
import { descendants, isPressable, type Sight, textOf } from '../sight/tree.ts';

interface BrowserState {
  storage: Awaited<ReturnType<BrowserContext['storageState']>>;
  sessionStorage: Record<string, string>;
  /** What the page that the login ended on showed of being signed out, and so means nothing. */
  signs: string[];
}

function signedOutSigns({ traffic }: Session, { root }: Sight): string[] {
  const nodes = descendants(root);
  const signs = {
    password: nodes.some(({ inputType }) => inputType === 'password'),
    invitation: nodes.some((node) => isPressable(node) && /^(log|sign)[ -]?(in|on)\b/i.test(nameOf(node))),
    expiry: /session (has )?(expired|timed out)|(signed|logged) out/i.test(textOf(root)),
  };
  const refused = traffic.failures.filter(({ status }) => status === 401).map(({ url }) => url.replace(/\?.*/, ''));
  return [...Object.entries(signs).flatMap(([sign, shows]) => (shows ? sign : [])), ...refused];
}

/** A route kept in the fragment counts as part of the path. */
const placeOf = (address: string): string => {
  const { pathname, hash } = new URL(address);
  return pathname + (/^#!?\//.test(hash) ? hash.replace(/\?.*/, '') : '');
};

export async function saveLogin(driver: Session): Promise<SavedLogin> {
  const sight = await driver.look('ready');
  const state: BrowserState = {
    storage: await driver.context.storageState({ indexedDB: true }),
    sessionStorage: await driver.page.evaluate(() => ({ ...sessionStorage })),
    signs: signedOutSigns(driver, sight),
  };
  return { url: sight.url, state: JSON.stringify(state) };
}

/** Opens the page that a login ended on. Says whether the app still accepts it, and if not leaves no trace of it. */
export async function resumeLogin(driver: Session, { url, state }: SavedLogin): Promise<boolean> {
  const { context } = driver;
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
  await goTo(driver, url);
  const sight = await driver.look('ready');
  await script?.dispose();
  const isAccepted =
    placeOf(sight.url) === placeOf(url) &&
    (sight.status ?? 200) < 400 &&
    signedOutSigns(driver, sight).every((sign) => saved.signs.includes(sign));
  if (!isAccepted) {
    await driver.page.evaluate(() => sessionStorage.clear());
    // The app may hold the login in memory too, and write it back.
    await goTo(driver, 'about:blank');
    await context.setStorageState({ cookies: [], origins: [] });
  }
  return isAccepted;
}
