import { afterEach, expect } from 'vitest';
import { openBrowser } from './serve-scripted.ts';

const SOON = { timeout: 60_000 };
const errors = [];
afterEach(() => expect(errors.splice(0)).toEqual([]));

/** A page whose script errors and breaches of the policy fail the test. */
export async function openPage() {
  const page = await (await (await openBrowser()).newContext()).newPage();
  page.setDefaultTimeout(SOON.timeout);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security') && errors.push(message.text()));
  const control = (name) =>
    ['button', 'link']
      .map((role) => page.getByRole(role, { name, exact: true }))
      .reduce((a, b) => a.or(b))
      .first();
  return {
    page,
    control,
    click: (name) => control(name).click(),
    field: (name) => page.getByLabel(name, { exact: typeof name === 'string' }),
    shows: (text) => expect.poll(() => page.locator('main').innerText(), SOON).toContain(text),
  };
}
