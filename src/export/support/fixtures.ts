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
  statuses: WeakMap<Page, number>;
  dialog?: { message: string; asks: boolean; isAnswered: boolean };
  /** The newest tab, until a line chooses one. */
  opened?: Page;
  answer?: { accept: boolean; text?: string };
}
const activities = new WeakMap<BrowserContext, Activity>();

/** Keeps track of a context's requests and dialogs. */
export function watch(context: BrowserContext): Activity {
  const known = activities.get(context);
  if (known) return known;
  const activity: Activity = { requests: new Map(), statuses: new WeakMap() };
  activities.set(context, activity);
  const end = (request: Request): boolean => activity.requests.delete(request);
  context.on(
    'request',
    (request) => AWAITED.includes(request.resourceType()) && activity.requests.set(request, Date.now()),
  );
  context.on('requestfinished', end).on('requestfailed', end);
  context.on('page', (page) => {
    activity.opened = page;
    page.on('response', (response) => {
      if (response.request().isNavigationRequest() && response.frame() === page.mainFrame())
        activity.statuses.set(page, response.status());
    });
  });
  context.on('dialog', (dialog) => {
    const { accept = dialog.type() === 'beforeunload', text } = activity.answer ?? {};
    const asks = dialog.type() === 'confirm' || dialog.type() === 'prompt';
    activity.dialog = { message: dialog.message(), asks, isAnswered: activity.answer !== undefined };
    activity.answer = undefined;
    return (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  });
  return activity;
}

/** Runs in the page. Notes what follows each click or key: the short timers that it sets, and the messages it brings. */
function watchPage(): void {
  const [messages, timers] = [[] as string[], new Map<number | undefined, number>()];
  const { setTimeout: set, clearTimeout: clear, alert } = window;
  let actedAt = 0;
  const act = (): void => {
    actedAt = performance.now();
    messages.length = 0;
  };
  for (const type of ['pointerdown', 'keydown', 'input']) addEventListener(type, act, true);
  Object.assign(window, {
    plainproof: { messages, due: () => Math.max(0, ...timers.values()) - performance.now() },
    alert(message = '') {
      messages.push(message);
      alert(message);
    },
    setTimeout(work: TimerHandler, delay = 0, ...rest: unknown[]) {
      const id = set(work, delay, ...rest);
      // A page that ticks for ever is not waited for.
      if (delay > 20 && delay <= 500 && performance.now() - actedAt < 1000) timers.set(id, performance.now() + +delay);
      return id;
    },
    clearTimeout: (id?: number) => {
      timers.delete(id);
      clear(id);
    },
  });
  // Entries of a list and the names of controls are no messages.
  const others = 'tr, [role=row], li, article, [role=option], a, button, label, nav, input, select';
  new MutationObserver((records) => {
    if (!actedAt) return;
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      const element = node instanceof HTMLElement ? node : node.parentElement;
      if (!element?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      if (element.closest('[role=alert], [role=status]') || !(element.closest(others) || element.querySelector(others)))
        messages.push(element.innerText);
    }
  }).observe(document, { subtree: true, childList: true });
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
  await context.addInitScript(watchPage);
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

/** Every text contains an empty one. */
export function filled(value = ''): string {
  if (!value.trim()) throw new Error('A value was empty when it was remembered, so it proves nothing.');
  return value;
}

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
  const activity = watch(page.context());
  const { requests } = activity;
  const isBusy = (): boolean => [...requests.values()].some((startedAt) => Date.now() - startedAt < PATIENCE_MS);
  const deadline = Date.now() + 2 * PATIENCE_MS;
  let isDue: boolean;
  do {
    while (isBusy() && Date.now() < deadline) await sleep(5);
    await page.waitForLoadState();
    const due = await page
      .evaluate<number>('new Promise((done) => setTimeout(done)).then(() => window.plainproof?.due())')
      .catch(() => 0);
    isDue = due > 0;
    if (isDue) await sleep(due);
  } while ((isDue || isBusy()) && Date.now() < deadline);
  // plainproof would go on in that tab.
  if (activity.opened && activity.opened !== page && !activity.opened.isClosed())
    notExported('A new tab opened. Add a line that switches to it.');
}

export function answerNextDialog(page: Page, accept: boolean, text?: string): void {
  Object.assign(watch(page.context()), { answer: { accept, text }, dialog: undefined });
}

export const lastDialog = (page: Page): string | undefined => watch(page.context()).dialog?.message;
/** As `lastDialog`, for a confirm or a prompt alone. */
export const lastQuestion = (page: Page): string | undefined =>
  watch(page.context()).dialog?.asks ? lastDialog(page) : undefined;

/** What was said before an action is no answer to it. */
export function forgetDialog(page: Page): void {
  watch(page.context()).dialog = undefined;
}

export async function travel(page: Page, way: 'goBack' | 'goForward'): Promise<void> {
  const from = page.url();
  const hasMoved = (await page[way]()) !== null || page.url() !== from;
  expect(hasMoved && page.url() !== 'about:blank', 'There is no page to go to').toBe(true);
}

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
  watch(page.context()).opened = undefined;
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
