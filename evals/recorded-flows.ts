// What a person does on each app. A flow ends by pointing at its outcome, which a replay shows only if it did the work.
import type { Flow } from '../tests/support/person.ts';

type Person = Parameters<Flow>[0];

async function signOn({ page, type }: Person, user: string): Promise<void> {
  await type(page.getByRole('textbox').first(), user);
  await type(page.locator('[type=password]'), 'PASSWORD');
  await page.keyboard.press('Enter');
  await page.waitForURL(/menu|admin/);
}

async function logIn({ page, type }: Person): Promise<void> {
  await type(page.getByLabel('Username'), 'admin');
  await page.keyboard.press('Tab');
  await page.keyboard.type('admin-pass-1');
  await page.getByRole('button', { name: 'Log in' }).click();
}

const link = ({ page }: Person, name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
const button = ({ page }: Person, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();

export const FLOWS: Record<string, Record<string, Flow>> = {
  carddemo: {
    async 'Raise a credit limit'(person) {
      const { page, type, check } = person;
      await signOn(person, 'ADMIN001');
      await link(person, 'Accounts').click();
      await page.getByText('00000000001').click();
      await page.getByText('Edit Account').click();
      await type(page.getByLabel('Credit Limit', { exact: true }), '6200');
      await page.getByText('Update Account', { exact: true }).last().click();
      await check(page.getByText('Account updated successfully'), /is shown/);
    },
    async 'Search the cards of an account'(person) {
      const { page, type, check } = person;
      await signOn(person, 'USER0001');
      await link(person, 'Cards').click();
      await type(page.getByRole('textbox').first(), '00000000001');
      await button(person, 'Search').click();
      await page.waitForURL(/accountId/);
      await check(page.getByText('Inactive'), /column/);
      await check(page.getByText('MARY SMITH'), /2 rows/);
    },
    async 'Delete a user'(person) {
      const { page, check } = person;
      await signOn(person, 'ADMIN001');
      await link(person, 'Users').click();
      await page.getByRole('row', { name: 'USER0002' }).getByText('Delete').click();
      await page.getByText('Yes, Delete').click();
      await check(page.getByText('deleted successfully'), /is shown/);
    },
    async 'Open a screen by its number, and another by its address'(person) {
      const { page, type, choose, check } = person;
      await signOn(person, 'USER0001');
      await type(page.getByRole('textbox').first(), '10\n');
      await check(page.getByRole('heading', { name: 'Bill Payment' }), /heading/);
      await page.goto(new URL('/reports', page.url()).href);
      await choose(page.getByRole('combobox').first(), 'Y');
      await check(page.getByRole('combobox').first(), /is selected/);
    },
  },
  'django-admin': {
    async 'Add a product'(person) {
      const { page, type, choose, check } = person;
      await logIn(person);
      await page.getByRole('row', { name: 'Products' }).getByText('Add').click();
      await type(page.getByLabel('Name:'), 'Wall Clock');
      await type(page.getByLabel('SKU:'), 'LT-900');
      await choose(page.getByLabel('Category:'), 'Li');
      await type(page.getByLabel('Price:'), '24.50');
      await page.getByLabel('Active').click();
      await button(person, 'Save').click();
      await check(page.getByRole('cell', { name: '24.50' }), /column/);
    },
    async 'Give an order to another customer'(person) {
      const { page, check } = person;
      await logIn(person);
      await link(person, 'Orders').click();
      await link(person, 'SO-1003').click();
      await page.locator('.select2-selection').first().click();
      await page.keyboard.type('Dana');
      await page.locator('.select2-results__option', { hasText: 'Dana Kovacs' }).click();
      await button(person, 'Save').click();
      await check(page.getByRole('row', { name: 'SO-1003' }).getByText('Dana Kovacs'), /column/);
    },
    async 'Delete a customer with a bulk action'(person) {
      const { page, choose, check } = person;
      await logIn(person);
      await link(person, 'Customers').click();
      await page.getByRole('row', { name: 'Old Account' }).getByRole('checkbox').click();
      await choose(page.getByRole('combobox', { name: 'Action' }), 'D');
      await button(person, 'Go').click();
      await button(person, /Yes, I/).click();
      await check(page.getByText('Successfully deleted'), /is shown/);
    },
  },
  mailpit: {
    async 'Search, and read an invoice'(person) {
      const { page, type, check } = person;
      await type(page.getByPlaceholder('Search mailbox'), 'invoice\n');
      await page.getByText('Lunch on Friday?').waitFor({ state: 'hidden' });
      await page.getByText('Invoice INV-2042').click();
      await check(page.getByText('Amount due: 76.00').last(), /is shown/);
    },
    async 'Read the headers of a message'({ page, check }) {
      await page.getByText('Order 7731 has shipped').click();
      await page.getByRole('tab', { name: 'Headers' }).click();
      await check(page.getByText('Message-Id', { exact: true }), /is shown/);
    },
    async 'Open a tag, and the text of a message'(person) {
      const { page, check } = person;
      await page.getByRole('link', { name: 'security', exact: true }).first().click();
      await page.getByText('Lunch on Friday?').waitFor({ state: 'hidden' });
      await page.getByText('Your sign-in code').click();
      await page.getByRole('tab', { name: 'Text' }).click();
      await check(page.locator('#nav-plain-text').getByText('Open the HTML version'), /is shown/);
    },
  },
};
