/**
 * A suite's recorded actions in a plain playwright-core loop. It makes one read where a check stands, compares nothing
 * and keeps no evidence. Each test has a fresh context, and starts on the page that its login ended on.
 *
 * With `--floor` it also leaves out all that keeps a verdict sound: tests share tabs, of which only the cookies are
 * cleared and one pixel is drawn, and none opens a page just to see that its login still holds. A test that
 * must fail stops at its failing line and keeps its tab for the 5 s in which the check could yet hold, while others go on.
 */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, chromium, type Locator, type Page } from 'playwright-core';
import type { Program } from '../src/program/program.ts';
import type { Target } from '../src/program/target.ts';

export interface BarePlan {
  url: string;
  logins: Record<string, Program>;
  tests: { login?: string; program: Program; fails: boolean }[];
}

const { url, logins, tests }: BarePlan = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const browser = await chromium.launch({ executablePath: process.env.PLAINPROOF_BROWSER_PATH });

const isFloor = process.argv.includes('--floor');
const STEP_TIMEOUT_MS = 5000;
const idle: Page[] = [];
const waits: Promise<void>[] = [];

type Cookies = Awaited<ReturnType<BrowserContext['cookies']>>;
type SignedIn = { start: string; cookies: Cookies };

function locate(page: Page, { row, name, seen }: Target): Locator {
  const scope = Array.isArray(row) ? page.locator('tr', { hasText: row[0] }) : page.locator('body');
  if (seen?.formName && seen.role !== 'button') return scope.locator(`[name="${seen.formName}"]`);
  if (!name) return scope;
  const named = (role: string): Locator => scope.getByRole(role as 'button', { name: seen?.name ?? name, exact: true });
  return seen?.role === 'textbox'
    ? scope.getByLabel(name).and(page.locator('input, textarea'))
    : named(seen?.role ?? 'button');
}

async function choose(page: Page, target: Target | undefined, value: string): Promise<void> {
  if (!target) return page.getByText(value, { exact: true }).click();
  if (target.seen?.formName) return void (await locate(page, target).selectOption(value));
  await page.getByRole('combobox', { name: target.name }).press('ArrowDown');
  await page.getByRole('option', { name: value }).click();
}

async function openTab(): Promise<Page> {
  const page = await browser.newPage({ baseURL: url });
  if (isFloor)
    await (await page.context().newCDPSession(page)).send('Emulation.setVisibleSize', { width: 1, height: 1 });
  return page;
}

async function play(program: Program, start: string, cookies?: Cookies, fails = false): Promise<SignedIn> {
  const page = idle.pop() ?? (await openTab());
  const context = page.context();
  if (cookies?.length) await context.addCookies(cookies);
  if (!isFloor || program[0]?.op !== 'goto') await page.goto(start);
  let field = page.locator('body');
  for (const op of program) {
    if (op.op === 'goto') await page.goto(op.url);
    else if (op.op === 'reload') await page.reload();
    else if (op.op === 'back') await page.goBack();
    else if (op.op === 'click') await locate(page, op.target).first().click();
    else if (op.op === 'tick') await choose(page, undefined, op.target.name ?? '');
    else if (op.op === 'press') await field.press(op.key);
    else if (op.op === 'select') await choose(page, op.target, op.value);
    else if (op.op === 'fill' && op.target) {
      field = locate(page, op.target);
      await field.fill(op.value);
    } else await page.locator('body').textContent();
  }
  const signedIn = { start: page.url(), cookies: cookies ?? (await context.cookies()) };
  const release = (): Promise<void> =>
    isFloor ? context.clearCookies().then(() => void idle.push(page)) : context.close();
  if (fails) waits.push(sleep(STEP_TIMEOUT_MS).then(release));
  else await release();
  return signedIn;
}

const saved = new Map(
  await Promise.all(Object.entries(logins).map(async ([key, program]) => [key, await play(program, url)] as const)),
);
const work = async (): Promise<void> => {
  for (let test = tests.shift(); test; test = tests.shift()) {
    const login = saved.get(test.login ?? '');
    await play(test.program, login?.start ?? url, login?.cookies ?? [], test.fails);
  }
};
await Promise.all([work(), work(), work(), work()]);
await Promise.all(waits);
await browser.close();
