import type { Locator, Page } from '@playwright/test';

export const rows = (page: Page): Locator => page.locator('tbody').getByRole('row');
export const row = (page: Page, text: string): Locator => page.getByRole('row').filter({ hasText: text });
export const cell = (page: Page, text: string, column: number): Locator =>
  row(page, text).getByRole('cell').nth(column);
