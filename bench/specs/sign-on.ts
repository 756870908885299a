import { resolve } from 'node:path';
import { chromium, expect, type FullConfig, type Locator, type Page } from '@playwright/test';

export const PASSWORD = process.env.PLAINPROOF_SECRET_PASSWORD ?? '';
export const USER = resolve('user.json');
export const ADMIN = resolve('admin.json');
export const SIGNED_OFF = { cookies: [], origins: [] };

// Nothing but position ties these two to their labels.
export const userIdField = (page: Page): Locator => page.locator('[name=userId]');
export const passwordField = (page: Page): Locator => page.locator('[name=password]');

export async function signOn(page: Page, user: string): Promise<void> {
  await userIdField(page).fill(user);
  await passwordField(page).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/menu$/);
}

/** Signs each user on once for the whole run. A setup project would cost the peer another start of its workers. */
export default async function saveSignOns({ projects }: FullConfig): Promise<void> {
  const { baseURL, launchOptions } = projects[0]?.use ?? {};
  const browser = await chromium.launch(launchOptions);
  const save = async (user: string, path: string): Promise<void> => {
    const page = await browser.newPage({ baseURL });
    await page.goto('/');
    await signOn(page, user);
    await page.context().storageState({ path });
  };
  await Promise.all([save('USER0001', USER), save('ADMIN001', ADMIN)]);
  await browser.close();
}
