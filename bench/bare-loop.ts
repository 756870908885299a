/**
 * The floor for a replay: CardDemo's recorded actions in a plain playwright-core loop, with the same logins and
 * contexts. It makes one read where a check stands, compares nothing and keeps no evidence.
 */
import { readFileSync } from 'node:fs';
import { type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import type { Program } from '../src/program/program.ts';
import type { Target } from '../src/program/target.ts';

export interface BarePlan {
  url: string;
  logins: Record<string, Program>;
  tests: { login?: string; program: Program }[];
}

const { url, logins, tests }: BarePlan = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const browser = await chromium.launch({ executablePath: process.env.PLAINPROOF_BROWSER_PATH });

function locate(page: Page, { row, name, seen }: Target): Locator {
  const scope = Array.isArray(row) ? page.locator('tr', { hasText: row[0] }) : page.locator('body');
  if (seen?.formName && seen.role !== 'button') return scope.locator(`[name="${seen.formName}"]`);
  return name
    ? scope.getByRole(seen?.role === 'link' ? 'link' : 'button', { name: seen?.name ?? name, exact: true })
    : scope;
}

async function play(program: Program, start: string, storageState?: BrowserContextOptions['storageState']) {
  const context = await browser.newContext({ baseURL: url, storageState });
  const page = await context.newPage();
  await page.goto(start);
  let field = page.locator('body');
  for (const op of program) {
    if (op.op === 'goto') await page.goto(op.url);
    else if (op.op === 'reload') await page.reload();
    else if (op.op === 'back') await page.goBack();
    else if (op.op === 'click') await locate(page, op.target).first().click();
    else if (op.op === 'press') await field.press(op.key);
    else if (op.op === 'select' && op.target) await locate(page, op.target).selectOption(op.value);
    else if (op.op === 'fill' && op.target) {
      field = locate(page, op.target);
      await field.fill(op.value);
    } else await page.locator('body').textContent();
  }
  const signedIn = { start: page.url(), state: storageState ?? (await context.storageState()) };
  await context.close();
  return signedIn;
}

const saved = new Map(
  await Promise.all(Object.entries(logins).map(async ([key, program]) => [key, await play(program, url)] as const)),
);
const work = async (): Promise<void> => {
  for (let test = tests.shift(); test; test = tests.shift()) {
    const login = saved.get(test.login ?? '');
    await play(test.program, login?.start ?? url, login?.state ?? { cookies: [], origins: [] });
  }
};
await Promise.all([work(), work(), work(), work()]);
await browser.close();
