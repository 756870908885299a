import { expect, test } from '@playwright/test';
import { cell, row, rows } from './tables.ts';

test.beforeEach(({ page }) => page.goto('/'));

test.describe('Tickets', () => {
  test('Every ticket is listed', async ({ page }) => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tickets');
    await expect(rows(page)).toHaveCount(8);
    await expect(cell(page, 'VPN drops', 1)).toHaveText('High');
  });

  test('A search narrows the list', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Search' }).fill('printer');
    await expect(rows(page)).toHaveCount(2);
    await expect(page.getByText('VPN drops')).toBeHidden();
  });

  test('A search can find nothing', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Search' }).fill('zebra');
    await expect(page.getByText('No tickets match')).toBeVisible();
  });

  test('The list can show closed tickets alone', async ({ page }) => {
    await page.getByRole('combobox', { name: 'Show' }).click();
    await page.getByRole('option', { name: 'Closed', exact: true }).click();
    await expect(rows(page)).toHaveCount(3);
    await expect(cell(page, 'Badge lost', 3)).toHaveText('Closed');
  });

  test('A new ticket is listed', async ({ page }) => {
    await page.getByRole('button', { name: 'New ticket', exact: true }).click();
    await page.getByRole('textbox', { name: 'Subject' }).fill('Keyboard sticks');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Ticket saved')).toBeVisible();
    await expect(rows(page)).toHaveCount(9);
  });

  test('A new ticket takes a priority and an agent', async ({ page }) => {
    await page.getByRole('button', { name: 'New ticket', exact: true }).click();
    await page.getByRole('textbox', { name: 'Subject' }).fill('Server down');
    await page.getByRole('combobox', { name: 'Priority' }).click();
    await page.getByRole('option', { name: 'High', exact: true }).click();
    await page.getByRole('combobox', { name: 'Agent' }).click();
    await page.getByRole('option', { name: 'Ben Osei', exact: true }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(cell(page, 'Server down', 1)).toHaveText('High');
    await expect(cell(page, 'Server down', 2)).toHaveText('Ben Osei');
  });

  test('A ticket needs a subject', async ({ page }) => {
    await page.getByRole('button', { name: 'New ticket', exact: true }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('A subject is required')).toBeVisible();
  });

  test('Cancelling adds nothing', async ({ page }) => {
    await page.getByRole('button', { name: 'New ticket', exact: true }).click();
    await page.getByRole('textbox', { name: 'Subject' }).fill('Never mind');
    await page.getByRole('button', { name: 'Cancel', exact: true }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(rows(page)).toHaveCount(8);
  });

  test('An edit is saved', async ({ page }) => {
    await row(page, 'Slow wifi').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Edit', exact: true }).click();
    await expect(page.getByRole('textbox', { name: 'Subject' })).toHaveValue('Slow wifi');
    await page.getByRole('textbox', { name: 'Subject' }).fill('No wifi');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Ticket saved')).toBeVisible();
    await expect(cell(page, 'No wifi', 2)).toHaveText('Ada Park');
  });

  test('A resolved ticket stays closed', async ({ page }) => {
    await row(page, 'VPN drops').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Resolve', exact: true }).click();
    await expect(page.getByText('Ticket resolved')).toBeVisible();
    await page.reload();
    await expect(cell(page, 'VPN drops', 3)).toHaveText('Closed');
  });

  test('A ticket is deleted', async ({ page }) => {
    await row(page, 'Badge lost').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Delete', exact: true }).click();
    await page.getByRole('button', { name: 'Yes, delete', exact: true }).click();
    await expect(page.getByText('Ticket deleted')).toBeVisible();
    await expect(rows(page)).toHaveCount(7);
  });

  test('A deletion can be called off', async ({ page }) => {
    await row(page, 'Badge lost').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Delete', exact: true }).click();
    await expect(page.getByText('Delete this ticket?')).toBeVisible();
    await page.getByRole('button', { name: 'Keep it', exact: true }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(rows(page)).toHaveCount(8);
  });
});

test.describe('One ticket', () => {
  test('A subject opens its ticket', async ({ page }) => {
    await page.getByRole('link', { name: 'VPN drops', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('VPN drops');
    await expect(page.getByText('Assigned to Ben Osei')).toBeVisible();
  });

  test('An empty reply cannot be sent', async ({ page }) => {
    await page.getByRole('link', { name: 'VPN drops', exact: true }).click();
    await page.getByRole('tab', { name: 'Replies', exact: true }).click();
    await expect(page.getByText('It happens every hour')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Send', exact: true })).toBeDisabled();
  });

  test('A reply is added', async ({ page }) => {
    await page.getByRole('link', { name: 'VPN drops', exact: true }).click();
    await page.getByRole('tab', { name: 'Replies', exact: true }).click();
    await page.getByRole('textbox', { name: 'Your reply' }).fill('Try the new client');
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(page.getByRole('textbox', { name: 'Your reply' })).toBeEmpty();
    await expect(page.getByText('Try the new client')).toBeVisible();
  });
});

test.describe('Other pages', () => {
  test('Customers are listed', async ({ page }) => {
    await page.getByRole('link', { name: 'Customers', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Customers');
    await expect(page.getByText('Harbor Bakery')).toBeVisible();
  });

  test('Customers come five to a page', async ({ page }) => {
    await page.getByRole('link', { name: 'Customers', exact: true }).click();
    await page.getByRole('button', { name: 'Go to next page', exact: true }).click();
    await expect(page.getByText('Tidal Foods')).toBeVisible();
    await expect(page.getByText('6\u20137 of 7')).toBeVisible();
  });

  test('Settings are kept', async ({ page }) => {
    await page.getByRole('link', { name: 'Settings', exact: true }).click();
    await page.getByRole('textbox', { name: 'Team name' }).fill('Service');
    await page.getByLabel('Email alerts').check();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Settings saved')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Team name' })).toHaveValue('Service');
    await expect(page.getByLabel('Email alerts')).toBeChecked();
  });

  test('A section opens', async ({ page }) => {
    await page.getByRole('link', { name: 'Settings', exact: true }).click();
    await page.getByRole('button', { name: 'Data retention', exact: true }).click();
    await expect(page.getByText('Closed tickets are kept for 90 days')).toBeVisible();
  });

  test('Help opens and closes', async ({ page }) => {
    await page.getByRole('button', { name: 'Help', exact: true }).click();
    await expect(page.getByText('Call extension 4100 for help')).toBeVisible();
    await page.getByRole('button', { name: 'Got it', exact: true }).click();
    await expect(page.getByText('Call extension 4100 for help')).toBeHidden();
  });
});
