import { need } from '../drivers/capabilities.ts';
import type { Driver } from '../drivers/driver.ts';
import type { SavedLogin } from '../program/job.ts';
import { nameOf } from '../sight/names.ts';
import { descendants, isPressable, type Sight, textOf } from '../sight/tree.ts';

interface LoginState {
  stored: object;
  /** What the page that the login ended on showed of being signed out, and so means nothing. */
  signs: string[];
}

function signedOutSigns({ network }: Driver, { root }: Sight): string[] {
  const nodes = descendants(root);
  const signs = {
    password: nodes.some(({ inputType }) => inputType === 'password'),
    invitation: nodes.some((node) => isPressable(node) && /^(log|sign)[ -]?(in|on)\b/i.test(nameOf(node))),
    expiry: /session (has )?(expired|timed out)|(signed|logged) out/i.test(textOf(root)),
  };
  const refused = (network?.failures ?? [])
    .filter(({ status }) => status === 401)
    .map(({ url }) => url.replace(/\?.*/, ''));
  return [...Object.entries(signs).flatMap(([sign, shows]) => (shows ? sign : [])), ...refused];
}

/** A route kept in the fragment counts as part of the path. */
const placeOf = (address: string): string => {
  const { pathname, hash } = new URL(address);
  return pathname + (/^#!?\//.test(hash) ? hash.replace(/\?.*/, '') : '');
};

export async function saveLogin(driver: Driver): Promise<SavedLogin> {
  // A native app's data can't be copied, so each test signs in again.
  if (driver.device) return { url: driver.options.url, state: '{}' };
  const storage = need(driver.storage, 'save a login');
  const sight = await driver.look('ready');
  const state: LoginState = { stored: await storage.save(), signs: signedOutSigns(driver, sight) };
  return { url: sight.url, state: JSON.stringify(state) };
}

/** Opens the page that a login ended on. Says whether the app still accepts it, and if not leaves no trace of it. */
export async function resumeLogin(driver: Driver, { url, state }: SavedLogin): Promise<boolean> {
  if (driver.device) return false;
  const storage = need(driver.storage, 'restore a login');
  const { stored, signs }: LoginState = JSON.parse(state);
  await storage.restore(stored, url);
  const sight = await driver.sight();
  const isAccepted =
    placeOf(sight.url) === placeOf(url) &&
    (sight.status ?? 200) < 400 &&
    signedOutSigns(driver, sight).every((sign) => signs.includes(sign));
  if (!isAccepted) await storage.clear();
  return isAccepted;
}
