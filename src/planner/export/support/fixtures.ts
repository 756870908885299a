import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, test as base, devices, expect, type Page, type Request } from '@playwright/test';

/** A request that stays open for longer is taken for a long poll. */
const PATIENCE_MS = 5000;
const AWAITED = ['document', 'fetch', 'xhr', 'script'];

interface Activity {
  requests: Map<Request, number>;
  lastDialog?: string;
  answer?: { accept: boolean; text?: string };
}
const activities = new WeakMap<BrowserContext, Activity>();

/** Keeps track of a context's requests and dialogs. */
export function watch(context: BrowserContext): Activity {
  const known = activities.get(context);
  if (known) return known;
  const activity: Activity = { requests: new Map() };
  activities.set(context, activity);
  const end = (request: Request): boolean => activity.requests.delete(request);
  context.on(
    'request',
    (request) => AWAITED.includes(request.resourceType()) && activity.requests.set(request, Date.now()),
  );
  context.on('requestfinished', end).on('requestfailed', end);
  context.on('dialog', (dialog) => {
    const { accept = dialog.type() === 'beforeunload', text } = activity.answer ?? {};
    Object.assign(activity, { lastDialog: dialog.message(), answer: undefined });
    return (accept ? dialog.accept(text) : dialog.dismiss()).catch(() => {});
  });
  return activity;
}

/** What lines have remembered, those of the suite's setup included. */
export const remembered: Record<string, string> = {};
/** `unique` is fresh for each attempt at a test. */
export const fresh = { unique: '' };

const inProject = (...parts: string[]): string => join(dirname(base.info().config.configFile ?? ''), ...parts);

function store(name: string, text: string): void {
  mkdirSync(inProject('.auth'), { recursive: true });
  writeFileSync(inProject('.auth', name), text);
}

/** Readies a context for a test or a setup. `headers` go to the app alone. */
export async function prepare(context: BrowserContext, headers: Record<string, string> = {}): Promise<Page> {
  watch(context);
  fresh.unique = `u${randomBytes(4).toString('hex').slice(1)}`;
  const kept = inProject('.auth', 'remembered.json');
  if (existsSync(kept)) Object.assign(remembered, { ...JSON.parse(readFileSync(kept, 'utf8')), ...remembered });
  if (Object.keys(headers).length)
    await context.route(
      (url) => url.origin === appOrigin(),
      (route) => route.fallback({ headers: { ...route.request().headers(), ...headers } }),
    );
  return context.newPage();
}

export const test = base.extend<{ appHeaders: Record<string, string> }>({
  appHeaders: [{}, { option: true }],
  page: async ({ context, appHeaders }, use) => use(await prepare(context, appHeaders)),
});

export const keepRemembered = (): void => store('remembered.json', JSON.stringify(remembered));
export const appUrl = (): string => (base.info().project.use.baseURL ?? '').replace(/\/$/, '');
export const appOrigin = (): string => new URL(appUrl()).origin;
export const uploadFile = (name: string): string => inProject('files', name);

export function secret(name: string): string {
  const value = process.env[`PLAINPROOF_SECRET_${name}`];
  if (value === undefined) throw new Error(`Set PLAINPROOF_SECRET_${name}.`);
  return value;
}

export function device(name: string) {
  const known = Object.entries(devices).find(([key]) => key.toLowerCase() === name.toLowerCase());
  if (!known) throw new Error(`There is no device called "${name}".`);
  const { defaultBrowserType: _, ...options } = known[1];
  return options;
}

export function notExported(reason: string): never {
  throw new Error(`Not exported: ${reason}`);
}

/** Waits for the app to answer the last action, so that no check passes on the page as it was before. */
export async function settled(page: Page): Promise<void> {
  const { requests } = watch(page.context());
  const isBusy = (): boolean => [...requests.values()].some((startedAt) => Date.now() - startedAt < PATIENCE_MS);
  const deadline = Date.now() + 2 * PATIENCE_MS;
  do {
    while (isBusy() && Date.now() < deadline) await sleep(5);
    await page.waitForLoadState();
    await page.evaluate(() => new Promise((done) => setTimeout(done))).catch(() => {});
  } while (isBusy() && Date.now() < deadline);
}

export function answerNextDialog(page: Page, accept: boolean, text?: string): void {
  Object.assign(watch(page.context()), { answer: { accept, text }, lastDialog: undefined });
}

export const lastDialog = (page: Page): string | undefined => watch(page.context()).lastDialog;

/** By position (1 is first, -1 is the newest), or by text in its title or address. */
export async function switchTab(page: Page, wanted: number | string): Promise<Page> {
  let found: Page | undefined;
  await expect(async () => {
    const tabs = page.context().pages();
    const names = await Promise.all(tabs.map(async (tab) => `${await tab.title()} ${tab.url()}`.toLowerCase()));
    if (typeof wanted === 'string') found = tabs.findLast((_, at) => names[at]?.includes(wanted.toLowerCase()));
    else found = wanted === -1 && tabs.length < 2 ? undefined : tabs.at(wanted > 0 ? wanted - 1 : wanted);
    expect(found, `the tab ${wanted}`).toBeDefined();
  }).toPass();
  return found ?? page;
}

export async function closeTab(page: Page): Promise<Page> {
  await page.close();
  return page.context().pages().at(-1) ?? page;
}

export interface Login {
  name: string;
  signIn(page: Page): Promise<void>;
}

export async function saveLogin(page: Page, { name, signIn }: Login): Promise<void> {
  await signIn(page);
  store(`${name}.json`, JSON.stringify(await page.context().storageState({ indexedDB: true })));
  store(`${name}.url`, page.url());
}

/** For `test.use`. */
export const signedIn = ({ name }: Login) => ({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  storageState: ({}, use: (path: string) => Promise<void>) => use(inProject('.auth', `${name}.json`)),
});

/** Opens a page, by default the one that the login ended on. Signs in again if the app has ended the saved session. */
export async function openAs(page: Page, login: Login, address?: string): Promise<void> {
  const wanted = new URL(address ?? readFileSync(inProject('.auth', `${login.name}.url`), 'utf8'), `${appUrl()}/`);
  await page.goto(address ?? wanted.href);
  await settled(page);
  if (address !== undefined && new URL(page.url()).pathname === wanted.pathname) return;
  if (!(await page.locator('input[type=password]').first().isVisible())) return;
  await login.signIn(page);
  if (address !== undefined) await page.goto(address);
}
