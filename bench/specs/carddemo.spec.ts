import { expect, type Page, test } from '@playwright/test';
import { ADMIN, PASSWORD, passwordField, SIGNED_OFF, signOn, USER, userIdField } from './sign-on.ts';
import { cell, row, rows } from './tables.ts';

const fact = (page: Page, label: string) =>
  page.locator('.fact', { has: page.getByText(`${label}:`, { exact: true }) }).locator('.value');

async function describePurchase(page: Page, amount: string): Promise<void> {
  await page.getByLabel('Type Code', { exact: true }).fill('01');
  await page.getByLabel('Category Code', { exact: true }).fill('5411');
  await page.getByLabel('Source', { exact: true }).fill('ONLINE');
  await page.getByLabel('Amount', { exact: true }).fill(amount);
  await page.getByLabel('Description', { exact: true }).fill('Birthday cake');
  await page.getByLabel('Merchant ID', { exact: true }).fill('1234567890');
  await page.getByLabel('Merchant Name', { exact: true }).fill('Harbor Bakery');
  await page.getByLabel('Merchant City', { exact: true }).fill('Chicago');
  await page.getByLabel('Merchant ZIP', { exact: true }).fill('60601');
  await page.getByLabel('Original Date', { exact: true }).fill('2026-03-14');
  await page.getByLabel('Processing Date', { exact: true }).fill('2026-03-15');
}

async function lookUpBill(page: Page, account: string): Promise<void> {
  await page.goto('/billing');
  await page.getByLabel('Account ID', { exact: true }).fill(account);
  await page.getByRole('button', { name: 'Look Up', exact: true }).click();
}

async function askForCustomReport(page: Page, start: string, end: string): Promise<void> {
  await page.goto('/reports');
  await page.getByLabel('Report Type').selectOption('Custom');
  await page.getByLabel('Start Date', { exact: true }).fill(start);
  await page.getByLabel('End Date', { exact: true }).fill(end);
  await page.getByRole('button', { name: 'Generate Report', exact: true }).click();
}

async function addNoraNorth(page: Page, id: string): Promise<void> {
  await page.goto('/users');
  await page.getByRole('button', { name: 'Add User', exact: true }).click();
  await page.getByLabel('User ID', { exact: true }).fill(id);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('First Name', { exact: true }).fill('Nora');
  await page.getByLabel('Last Name', { exact: true }).fill('North');
  await page.getByLabel('User Type').selectOption('Admin');
  await page.getByRole('button', { name: 'Create User', exact: true }).click();
}

test.describe('Sign-on and menu, signed off', () => {
  test.use({ storageState: SIGNED_OFF });

  test('SIGN-1 A regular user signs on and gets no admin options', async ({ page }) => {
    await page.goto('/');
    await userIdField(page).fill('USER0001');
    await passwordField(page).fill(PASSWORD);
    await page.getByRole('button', { name: 'ENTER=Sign-on', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Main Menu');
    await expect(page.getByText('COMEN01C')).toBeVisible();
    await expect(page.getByText('10. Bill Payment')).toBeVisible();
    await expect(page.getByText('13. Batch Operations')).toBeHidden();
    await expect(page.getByRole('link', { name: 'Users', exact: true })).toBeHidden();
    await expect(page.getByRole('link', { name: 'Batch', exact: true })).toBeHidden();
  });

  test('SIGN-2 An admin signs on in lower case and gets the admin menu', async ({ page }) => {
    await page.goto('/');
    await signOn(page, 'admin001');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Admin Menu');
    await expect(page.getByText('11. User List (Security)')).toBeVisible();
    await expect(page.getByText('13. Batch Operations')).toBeVisible();
  });

  test('SIGN-3 Both fields are required', async ({ page }) => {
    await page.goto('/');
    await userIdField(page).fill('USER0001');
    await page.getByRole('button', { name: 'ENTER=Sign-on', exact: true }).click();
    await expect(page.getByText('Please enter both User ID and Password.')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
  });

  test('SIGN-4 A wrong password is refused', async ({ page }) => {
    await page.goto('/');
    await userIdField(page).fill('USER0001');
    await passwordField(page).fill('GUESS123');
    await page.getByRole('button', { name: 'ENTER=Sign-on', exact: true }).click();
    await expect(page.getByText('Invalid User ID or Password.')).toBeVisible();
    await page.goto('/menu');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
  });

  test('SIGN-5 An unknown user is refused', async ({ page }) => {
    await page.goto('/');
    await userIdField(page).fill('NOBODY');
    await passwordField(page).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Invalid User ID or Password.')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
  });

  test('SIGN-6 A visitor who has not signed on sees no account', async ({ page }) => {
    await page.goto('/accounts/00000000001');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
    await expect(page.getByText('John Smith')).toBeHidden();
  });
});

test.describe('Sign-on and menu', () => {
  test.use({ storageState: USER });

  test('SIGN-7 Signing off ends the session', async ({ page }) => {
    await page.goto('/menu');
    await page.getByRole('button', { name: 'F3=Signoff', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
    await page.goto('/accounts');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign-on');
  });

  test('MENU-1 Option 10 opens bill payment', async ({ page }) => {
    await page.goto('/menu');
    await page.getByLabel('Please select an option').fill('10');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bill Payment');
    await expect(page).toHaveURL('/billing');
  });

  test('MENU-2 A regular user cannot choose an admin option', async ({ page }) => {
    await page.goto('/menu');
    await page.getByLabel('Please select an option').fill('13');
    await page.getByRole('button', { name: 'ENTER=Continue', exact: true }).click();
    await expect(page.getByText('Please enter a valid option number.')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Main Menu');
  });

  test('MENU-3 The navigation bar opens each screen', async ({ page }) => {
    await page.goto('/menu');
    await page.getByRole('link', { name: 'Accounts', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Accounts');
    await page.getByRole('link', { name: 'Cards', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cards');
    await page.getByRole('link', { name: 'Transactions', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Transactions');
    await page.getByRole('link', { name: 'Bill-Pay', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bill Payment');
    await page.getByRole('link', { name: 'Reports', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reports');
    await page.getByRole('link', { name: 'Menu', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Main Menu');
  });
});

test.describe('Accounts, as an admin', () => {
  test.use({ storageState: ADMIN });

  test('ACCT-1 An admin sees every account', async ({ page }) => {
    await page.goto('/accounts');
    await expect(rows(page)).toHaveCount(5);
    await expect(cell(page, '00000000001', 2)).toHaveText('$1,250.50');
    await expect(cell(page, '00000000003', 3)).toHaveText('$7,500.00');
    await expect(cell(page, '00000000002', 1)).toHaveText('Active');
    await expect(cell(page, '00000000005', 1)).toHaveText('Inactive');
  });

  test('ACCT-3 A search matches the whole id', async ({ page }) => {
    await page.goto('/accounts');
    await page.getByLabel('Account ID', { exact: true }).fill('0000000000');
    await page.keyboard.press('Enter');
    await expect(page.getByText('No accounts found.')).toBeVisible();
    await expect(page.getByText('$1,250.50')).toBeHidden();
  });

  test("ACCT-4 A row opens the account's details", async ({ page }) => {
    await page.goto('/accounts');
    await row(page, '00000000001').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Account Details');
    await expect(fact(page, 'Customer Name')).toHaveText('John Smith');
    await expect(fact(page, 'FICO Score')).toHaveText('750');
    await expect(fact(page, 'Current Balance')).toHaveText('$1,250.50');
    await expect(fact(page, 'Credit Limit')).toHaveText('$5,000.00');
    await expect(fact(page, 'Cash Credit Limit')).toHaveText('$1,000.00');
    await expect(fact(page, 'Current Cycle Credit')).toHaveText('$500.00');
    await expect(fact(page, 'Current Cycle Debit')).toHaveText('$318.25');
  });

  test('ACCT-5 An account leads to its cards', async ({ page }) => {
    await page.goto('/accounts/00000000002');
    await page.getByRole('button', { name: 'View Cards', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cards');
    await expect(rows(page)).toHaveCount(2);
    await expect(row(page, 'RICHARD DOE')).toContainText('00000000002');
  });

  test('ACCT-6 An account leads to its transactions', async ({ page }) => {
    await page.goto('/accounts/00000000003');
    await page.getByRole('button', { name: 'View Transactions', exact: true }).click();
    await expect(rows(page)).toHaveCount(2);
    await expect(cell(page, 'Running shoes', 3)).toHaveText('-$84.99');
  });

  test('ACCT-7 An admin updates an account', async ({ page }) => {
    await page.goto('/accounts/00000000001');
    await page.getByRole('button', { name: 'Edit Account', exact: true }).click();
    await expect(page.getByLabel('Status')).toHaveValue('Y');
    await page.getByLabel('Status').selectOption('N');
    await page.getByLabel('Credit Limit', { exact: true }).fill('6200');
    await page.getByLabel('Group ID', { exact: true }).fill('PREMIUM');
    await page.getByRole('button', { name: 'Update Account', exact: true }).click();
    await expect(page.getByText('Account updated successfully')).toBeVisible();
    await page.reload();
    await expect(fact(page, 'Status')).toHaveText('Inactive');
    await expect(fact(page, 'Credit Limit')).toHaveText('$6,200.00');
    await expect(fact(page, 'Cash Credit Limit')).toHaveText('$1,000.00');
    await expect(fact(page, 'Group ID')).toHaveText('PREMIUM');
  });

  test('ACCT-8 A negative limit is refused', async ({ page }) => {
    await page.goto('/accounts/00000000001/edit');
    await page.getByLabel('Credit Limit', { exact: true }).fill('-50');
    await page.getByRole('button', { name: 'Update Account', exact: true }).click();
    await expect(page.getByText('Credit Limit must be a number, zero or more')).toBeVisible();
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Credit Limit')).toHaveText('$5,000.00');
  });

  test('ACCT-9 A date that does not exist is refused', async ({ page }) => {
    await page.goto('/accounts/00000000001/edit');
    await page.getByLabel('Expiration Date', { exact: true }).fill('2027-02-30');
    await page.getByRole('button', { name: 'Update Account', exact: true }).click();
    await expect(page.getByText('Expiration Date must be a valid date')).toBeVisible();
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Expiration Date')).toHaveText('2027-01-15');
  });
});

test.describe('Accounts', () => {
  test.use({ storageState: USER });

  test('ACCT-2 A regular user must give an account id', async ({ page }) => {
    await page.goto('/accounts');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(page.getByText('Account ID is required')).toBeVisible();
    await expect(page.getByText('00000000002')).toBeHidden();
    await page.getByLabel('Account ID', { exact: true }).fill('00000000002');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(rows(page)).toHaveCount(1);
    await expect(cell(page, '00000000002', 2)).toHaveText('$3,750.75');
  });

  test('ACCT-10 A regular user cannot update an account', async ({ page }) => {
    await page.goto('/accounts/00000000001/edit');
    await page.getByLabel('Credit Limit', { exact: true }).fill('9000');
    await page.getByRole('button', { name: 'Update Account', exact: true }).click();
    await expect(page.getByText('Admin access required')).toBeVisible();
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Credit Limit')).toHaveText('$5,000.00');
  });
});

test.describe('Cards, as an admin', () => {
  test.use({ storageState: ADMIN });

  test('CARD-1 An admin sees every card, masked', async ({ page }) => {
    await page.goto('/cards');
    await expect(rows(page)).toHaveCount(7);
    await expect(cell(page, 'BOB JOHNSON', 0)).toHaveText('**** **** **** 3333');
    await expect(page.getByText('4333333333333333')).toBeHidden();
  });
});

test.describe('Cards', () => {
  test.use({ storageState: USER });

  test("CARD-2 A search lists one account's cards", async ({ page }) => {
    await page.goto('/cards');
    await page.getByLabel('Account ID', { exact: true }).fill('00000000001');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(rows(page)).toHaveCount(2);
    await expect(cell(page, 'JOHN SMITH', 4)).toHaveText('Active');
    await expect(cell(page, 'MARY SMITH', 4)).toHaveText('Inactive');
  });

  test("CARD-3 A row opens the card's details", async ({ page }) => {
    await page.goto('/cards?accountId=00000000002');
    await row(page, 'RICHARD DOE').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Card Details');
    await expect(fact(page, 'Card Number')).toHaveText('**** **** **** 7777');
    await expect(fact(page, 'Customer Name')).toHaveText('Jane Doe');
    await expect(fact(page, 'Credit Limit')).toHaveText('$10,000.00');
  });

  test('CARD-4 A new name and expiry are saved, keeping the day', async ({ page }) => {
    await page.goto('/cards/4111111111111111');
    await page.getByRole('button', { name: 'Edit Card', exact: true }).click();
    await page.getByLabel('Embossed Name', { exact: true }).fill('JOHN Q SMITH');
    await page.getByLabel('Expiration Month', { exact: true }).fill('09');
    await page.getByLabel('Expiration Year', { exact: true }).fill('2029');
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('Card updated successfully')).toBeVisible();
    await page.reload();
    await expect(fact(page, 'Embossed Name')).toHaveText('JOHN Q SMITH');
    await expect(fact(page, 'Expiration Date')).toHaveText('2029-09-15');
  });

  test("CARD-5 Deactivating a card leaves the account's other card active", async ({ page }) => {
    await page.goto('/cards/4222222222222222/edit');
    await page.getByLabel('Active Status').selectOption('N');
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('Card updated successfully')).toBeVisible();
    await page.getByRole('button', { name: 'Back', exact: true }).click();
    await expect(cell(page, 'JANE DOE', 4)).toHaveText('Inactive');
    await expect(cell(page, 'RICHARD DOE', 4)).toHaveText('Active');
  });

  test('CARD-6 The name is required', async ({ page }) => {
    await page.goto('/cards/4111111111111111/edit');
    await page.getByLabel('Embossed Name').clear();
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('Name can NOT be empty')).toBeVisible();
    await page.goto('/cards/4111111111111111');
    await expect(fact(page, 'Embossed Name')).toHaveText('JOHN SMITH');
  });

  test('CARD-7 Month 13 is refused', async ({ page }) => {
    await page.goto('/cards/4111111111111111/edit');
    await page.getByLabel('Expiration Month', { exact: true }).fill('13');
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('Card expiry month must be between 1 and 12')).toBeVisible();
    await page.goto('/cards/4111111111111111');
    await expect(fact(page, 'Expiration Date')).toHaveText('2027-01-15');
  });

  test('CARD-8 The year 2100 is refused', async ({ page }) => {
    await page.goto('/cards/4111111111111111/edit');
    await page.getByLabel('Expiration Year', { exact: true }).fill('2100');
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('Card expiry year must be between 1950 and 2099')).toBeVisible();
    await expect(page.getByLabel('Embossed Name')).toHaveValue('JOHN SMITH');
  });

  test('CARD-9 A save with no change is refused', async ({ page }) => {
    await page.goto('/cards/4111111111111111/edit');
    await page.getByRole('button', { name: 'Update Card', exact: true }).click();
    await expect(page.getByText('No change detected with respect to values fetched')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Edit Card');
  });
});

test.describe('Transactions', () => {
  test.use({ storageState: USER });

  test('TRAN-1 The list pages by ten, newest first', async ({ page }) => {
    await page.goto('/transactions');
    await expect(rows(page)).toHaveCount(10);
    await expect(cell(page, 'Desk lamp', 3)).toHaveText('-$54.00');
    await expect(page.getByRole('button', { name: 'F7=Backward', exact: true })).toBeDisabled();
    await page.getByRole('button', { name: 'F8=Forward', exact: true }).click();
    await expect(page.getByText('Page 2 of 2')).toBeVisible();
    await expect(rows(page)).toHaveCount(4);
    await expect(row(page, 'Running shoes')).toContainText('0000000000000004');
    await expect(page.getByRole('button', { name: 'F8=Forward', exact: true })).toBeDisabled();
    await page.getByRole('button', { name: 'F7=Backward', exact: true }).click();
    await expect(page.getByText('Page 1 of 2')).toBeVisible();
  });

  test('TRAN-2 An account filter covers all its cards', async ({ page }) => {
    await page.goto('/transactions');
    await page.getByLabel('Account ID', { exact: true }).fill('00000000001');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(rows(page)).toHaveCount(5);
    await expect(cell(page, 'Greeting cards', 1)).toHaveText('**** **** **** 4444');
    await expect(cell(page, 'Monthly payment', 3)).toHaveText('$500.00');
  });

  test('TRAN-3 The card filter wins over the account filter', async ({ page }) => {
    await page.goto('/transactions');
    await page.getByLabel('Account ID', { exact: true }).fill('00000000001');
    await page.getByLabel('Card Number', { exact: true }).fill('4777777777777777');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await expect(rows(page)).toHaveCount(2);
    await expect(cell(page, 'Headphones', 3)).toHaveText('-$129.99');
    await expect(page.getByText('Weekly groceries')).toBeHidden();
  });

  test('TRAN-4 A row opens the transaction, with its card masked', async ({ page }) => {
    await page.goto('/transactions');
    await row(page, 'Hotel stay').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Transaction Details');
    await expect(fact(page, 'Card Number')).toHaveText('**** **** **** 2222');
    await expect(fact(page, 'Amount')).toHaveText('-$275.50');
    await expect(fact(page, 'Category Description')).toHaveText('Travel');
    await expect(fact(page, 'Merchant Name')).toHaveText('Skyline Travel');
  });

  test('TRAN-5 A new transaction is reviewed and saved, and leaves the balance alone', async ({ page }) => {
    await page.goto('/transactions');
    await page.getByRole('button', { name: 'Add Transaction', exact: true }).click();
    await page.getByLabel('Account ID', { exact: true }).fill('00000000003');
    await describePurchase(page, '-1250.75');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(fact(page, 'Card Number')).toHaveText('**** **** **** 3333');
    await expect(fact(page, 'Amount')).toHaveText('-$1,250.75');
    await page.getByRole('button', { name: 'Yes, Submit', exact: true }).click();
    await expect(page.getByText('Transaction created. ID: 0000000000000015')).toBeVisible();
    await page.goto('/transactions?accountId=00000000003');
    await expect(rows(page)).toHaveCount(3);
    await expect(cell(page, '0000000000000015', 3)).toHaveText('-$1,250.75');
    await expect(row(page, '0000000000000015')).toContainText('Birthday cake');
    await page.goto('/accounts/00000000003');
    await expect(fact(page, 'Current Balance')).toHaveText('$500.00');
  });

  test('TRAN-6 Going back from the review keeps the form and saves nothing', async ({ page }) => {
    await page.goto('/transactions/add');
    await page.getByLabel('Card Number', { exact: true }).fill('4333333333333333');
    await describePurchase(page, '-75.25');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(fact(page, 'Account ID')).toHaveText('00000000003');
    await page.getByRole('button', { name: 'No, Go Back', exact: true }).click();
    await expect(page.getByLabel('Description')).toHaveValue('Birthday cake');
    await expect(page.getByLabel('Amount')).toHaveValue('-75.25');
    await page.goto('/transactions?accountId=00000000003');
    await expect(rows(page)).toHaveCount(2);
    await expect(page.getByText('Birthday cake')).toBeHidden();
  });

  test('TRAN-7 A new transaction needs a card that exists and matches its account', async ({ page }) => {
    await page.goto('/transactions/add');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(page.getByText('Account ID or Card Number is required')).toBeVisible();
    await page.getByLabel('Card Number', { exact: true }).fill('9999999999999999');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(page.getByText('Card Number NOT found')).toBeVisible();
    await page.getByLabel('Account ID', { exact: true }).fill('00000000001');
    await page.getByLabel('Card Number', { exact: true }).fill('4333333333333333');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(page.getByText('Card Number does not match the Account ID')).toBeVisible();
  });

  test('TRAN-8 The amount must be a number', async ({ page }) => {
    await page.goto('/transactions/add');
    await page.getByLabel('Account ID', { exact: true }).fill('00000000001');
    await describePurchase(page, 'lots');
    await page.getByRole('button', { name: 'Review Transaction', exact: true }).click();
    await expect(page.getByText('Amount must be numeric')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Yes, Submit', exact: true })).toBeHidden();
  });
});

test.describe('Billing', () => {
  test.use({ storageState: USER });

  test('BILL-1 Paying the full balance clears it', async ({ page }) => {
    await lookUpBill(page, '00000000001');
    await expect(fact(page, 'Current Balance')).toHaveText('$1,250.50');
    await page.getByRole('button', { name: 'Pay Full Balance', exact: true }).click();
    await expect(page.getByText('Are you sure you want to pay $1,250.50 for account 00000000001?')).toBeVisible();
    await page.getByRole('button', { name: 'Yes, Pay Now', exact: true }).click();
    await expect(
      page.getByText('Payment successful. Transaction ID: 0000000000000015. Amount: $1,250.50'),
    ).toBeVisible();
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Current Balance')).toHaveText('$0.00');
  });

  test('BILL-2 A payment is recorded as a transaction', async ({ page }) => {
    await lookUpBill(page, '00000000003');
    await page.getByRole('button', { name: 'Pay Full Balance', exact: true }).click();
    await page.getByRole('button', { name: 'Yes, Pay Now', exact: true }).click();
    await expect(page.getByText('Payment successful')).toBeVisible();
    await page.goto('/transactions?accountId=00000000003');
    await expect(rows(page)).toHaveCount(3);
    await expect(cell(page, '0000000000000015', 2)).toHaveText('Payment');
    await expect(cell(page, '0000000000000015', 3)).toHaveText('$500.00');
  });

  test('BILL-3 Cancelling pays nothing', async ({ page }) => {
    await page.goto('/accounts/00000000002');
    const before = await fact(page, 'Current Balance').innerText();
    await lookUpBill(page, '00000000002');
    await page.getByRole('button', { name: 'Pay Full Balance', exact: true }).click();
    await page.getByRole('button', { name: 'No, Cancel', exact: true }).click();
    await expect(page.getByText('Payment amount: $3,750.75')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Yes, Pay Now', exact: true })).toBeHidden();
    await page.goto('/accounts/00000000002');
    await expect(fact(page, 'Current Balance')).toHaveText(before);
  });

  test('BILL-4 An account that owes nothing cannot be paid', async ({ page }) => {
    await lookUpBill(page, '00000000004');
    await expect(page.getByText('You have nothing to pay.')).toBeVisible();
    await expect(fact(page, 'Current Balance')).toHaveText('$0.00');
    await expect(page.getByRole('button', { name: 'Pay Full Balance', exact: true })).toBeHidden();
  });

  test('BILL-5 The account must be given and must exist', async ({ page }) => {
    await page.goto('/billing');
    await page.getByRole('button', { name: 'Look Up', exact: true }).click();
    await expect(page.getByText('Account ID is required')).toBeVisible();
    await page.getByLabel('Account ID', { exact: true }).fill('99999999999');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Account ID NOT found')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Pay Full Balance', exact: true })).toBeHidden();
  });
});

test.describe('Reports', () => {
  test.use({ storageState: USER });

  test('REPT-1 The monthly report covers March', async ({ page }) => {
    await page.goto('/reports');
    await expect(page.getByLabel('Start Date')).toBeDisabled();
    await page.getByRole('button', { name: 'Generate Report', exact: true }).click();
    await expect(page.getByText('Generate a Monthly report from 2026-03-01 to 2026-03-31?')).toBeVisible();
    await page.getByRole('button', { name: 'Yes, Generate', exact: true }).click();
    await expect(rows(page)).toHaveCount(12);
    await expect(fact(page, 'Transaction Count')).toHaveText('12');
    await expect(fact(page, 'Total Amount')).toHaveText('-$454.71');
  });

  test('REPT-2 The yearly report covers 2026', async ({ page }) => {
    await page.goto('/reports');
    await page.getByLabel('Report Type').selectOption('Yearly');
    await expect(page.getByLabel('Start Date')).toHaveValue('2026-01-01');
    await page.getByRole('button', { name: 'Generate Report', exact: true }).click();
    await page.getByRole('button', { name: 'Yes, Generate', exact: true }).click();
    await expect(rows(page)).toHaveCount(14);
    await expect(cell(page, '0000000000000002', 6)).toHaveText('Skyline Travel');
    await expect(fact(page, 'Total Amount')).toHaveText('-$820.38');
  });

  test('REPT-3 A custom report includes both of its dates', async ({ page }) => {
    await askForCustomReport(page, '2026-03-02', '2026-03-03');
    await page.getByRole('button', { name: 'Yes, Generate', exact: true }).click();
    await expect(rows(page)).toHaveCount(4);
    await expect(fact(page, 'Total Amount')).toHaveText('-$105.49');
  });

  test('REPT-4 A period with no transactions totals zero', async ({ page }) => {
    await askForCustomReport(page, '2099-01-01', '2099-01-31');
    await page.getByRole('button', { name: 'Yes, Generate', exact: true }).click();
    await expect(page.getByText('No transactions found for this period.')).toBeVisible();
    await expect(fact(page, 'Total Amount')).toHaveText('$0.00');
  });

  test('REPT-5 A period cannot end before it starts', async ({ page }) => {
    await askForCustomReport(page, '2026-03-10', '2026-03-01');
    await expect(page.getByText('Start Date must not be after End Date')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Yes, Generate', exact: true })).toBeHidden();
  });

  test('REPT-6 Cancelling makes no report', async ({ page }) => {
    await page.goto('/reports');
    await page.getByRole('button', { name: 'Generate Report', exact: true }).click();
    await page.getByRole('button', { name: 'No, Cancel', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Yes, Generate', exact: true })).toBeHidden();
    await expect(page.getByText('Total Amount')).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reports');
  });
});

test.describe('Users, as an admin', () => {
  test.use({ storageState: ADMIN });

  test('USER-1 An admin sees every user', async ({ page }) => {
    await page.goto('/menu');
    await page.getByRole('link', { name: 'Users', exact: true }).click();
    await expect(rows(page)).toHaveCount(4);
    await expect(cell(page, 'USER0002', 2)).toHaveText('Operator');
    await expect(cell(page, 'ADMIN002', 3)).toHaveText('Admin');
  });

  test('USER-2 A new user is listed and can sign on', async ({ page }) => {
    await addNoraNorth(page, 'NORA0001');
    await expect(page.getByText('User NORA0001 created successfully')).toBeVisible();
    await expect(rows(page)).toHaveCount(5);
    await expect(cell(page, 'NORA0001', 2)).toHaveText('North');
    await page.getByRole('button', { name: 'F3=Signoff', exact: true }).click();
    await signOn(page, 'NORA0001');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Admin Menu');
  });

  test('USER-3 An id that is taken is refused', async ({ page }) => {
    await addNoraNorth(page, 'USER0001');
    await expect(page.getByText('User ID already exists')).toBeVisible();
    await page.goto('/users');
    await expect(rows(page)).toHaveCount(4);
    await expect(cell(page, 'USER0001', 1)).toHaveText('Regular');
  });

  test('USER-4 A new user needs a password', async ({ page }) => {
    await page.goto('/users/add');
    await page.getByLabel('User ID', { exact: true }).fill('NORA0001');
    await page.getByRole('button', { name: 'Create User', exact: true }).click();
    await expect(page.getByText('Password is required')).toBeVisible();
    await page.goto('/users');
    await expect(rows(page)).toHaveCount(4);
  });

  test('USER-5 An update with a blank password keeps the old one', async ({ page }) => {
    await page.goto('/users');
    await row(page, 'USER0002').getByRole('link', { name: 'Edit' }).click();
    await expect(page.getByLabel('First Name')).toHaveValue('Jane');
    await page.getByLabel('Last Name', { exact: true }).fill('Manager');
    await page.getByRole('button', { name: 'Update User', exact: true }).click();
    await expect(page.getByText('User USER0002 updated successfully')).toBeVisible();
    await expect(cell(page, 'USER0002', 2)).toHaveText('Manager');
    await page.getByRole('button', { name: 'F3=Signoff', exact: true }).click();
    await userIdField(page).fill('USER0002');
    await passwordField(page).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Main Menu');
  });

  test('USER-6 A save with no change is refused', async ({ page }) => {
    await page.goto('/users');
    await row(page, 'ADMIN002').getByRole('link', { name: 'Edit' }).click();
    await page.getByRole('button', { name: 'Update User', exact: true }).click();
    await expect(page.getByText('No change detected with respect to values fetched')).toBeVisible();
    await expect(page.getByLabel('User ID')).toHaveValue('ADMIN002');
  });

  test('USER-7 Deleting removes that user alone', async ({ page }) => {
    await page.goto('/users');
    await row(page, 'USER0002').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('Are you sure you want to delete user USER0002?')).toBeVisible();
    await page.getByRole('button', { name: 'Yes, Delete', exact: true }).click();
    await expect(page.getByText('User USER0002 deleted successfully')).toBeVisible();
    await page.reload();
    await expect(rows(page)).toHaveCount(3);
    await expect(page.getByText('Operator')).toBeHidden();
    await expect(cell(page, 'USER0001', 1)).toHaveText('Regular');
  });

  test('USER-8 Cancelling a deletion keeps the user', async ({ page }) => {
    await page.goto('/users');
    await row(page, 'USER0001').getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'No, Cancel', exact: true }).click();
    await expect(rows(page)).toHaveCount(4);
    await expect(cell(page, 'USER0001', 1)).toHaveText('Regular');
  });
});

test.describe('Users', () => {
  test.use({ storageState: USER });

  test('USER-9 A regular user cannot see the users', async ({ page }) => {
    await page.goto('/users');
    await expect(page.getByText('Admin access required')).toBeVisible();
    await expect(page.getByText('ADMIN002')).toBeHidden();
  });
});

test.describe('Batch, as an admin', () => {
  test.use({ storageState: ADMIN });

  test('BTCH-1 Posting rejects an unknown card and a charge over the limit', async ({ page }) => {
    await page.goto('/menu');
    await page.getByRole('link', { name: 'Batch', exact: true }).click();
    await page.getByRole('button', { name: 'Run Post Transactions', exact: true }).click();
    await expect(fact(page, 'Processed')).toHaveText('5');
    await expect(fact(page, 'Posted')).toHaveText('3');
    await expect(fact(page, 'Rejected')).toHaveText('2');
    await expect(cell(page, 'Team breakfast', 3)).toHaveText('100');
    await expect(cell(page, 'Home cinema', 3)).toHaveText('102');
    await page.goto('/accounts/00000000004');
    await expect(fact(page, 'Current Balance')).toHaveText('$0.00');
  });

  test('BTCH-2 Posting adds charges to a balance and takes payments off it', async ({ page }) => {
    await page.goto('/batch');
    await page.getByRole('button', { name: 'Run Post Transactions', exact: true }).click();
    await expect(page.getByText('Transaction posting completed')).toBeVisible();
    await page.goto('/accounts');
    await expect(cell(page, '00000000001', 2)).toHaveText('$1,275.50');
    await expect(cell(page, '00000000002', 2)).toHaveText('$4,061.15');
    await expect(cell(page, '00000000003', 2)).toHaveText('$400.00');
  });

  test('BTCH-3 Posting empties the queue', async ({ page }) => {
    await page.goto('/batch');
    await page.getByRole('button', { name: 'Run Post Transactions', exact: true }).click();
    await expect(fact(page, 'Processed')).toHaveText('5');
    await page.reload();
    await page.getByRole('button', { name: 'Run Post Transactions', exact: true }).click();
    await expect(fact(page, 'Processed')).toHaveText('0');
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Current Balance')).toHaveText('$1,275.50');
  });

  test('BTCH-4 Posting rejects a charge on an expired account', async ({ page }) => {
    await page.goto('/accounts/00000000002/edit');
    await page.getByLabel('Expiration Date', { exact: true }).fill('2026-01-31');
    await page.getByRole('button', { name: 'Update Account', exact: true }).click();
    await page.goto('/batch');
    await page.getByRole('button', { name: 'Run Post Transactions', exact: true }).click();
    await expect(cell(page, 'Train tickets', 3)).toHaveText('103');
    await page.goto('/accounts/00000000002');
    await expect(fact(page, 'Current Balance')).toHaveText('$3,750.75');
  });

  test("BTCH-5 Interest is charged at each group's rates", async ({ page }) => {
    await page.goto('/batch');
    await page.getByRole('button', { name: 'Run Calculate Interest', exact: true }).click();
    await expect(fact(page, 'Total Interest')).toHaveText('$189.07');
    await expect(cell(page, '00000000002', 1)).toHaveText('$45.19');
    await page.goto('/accounts/00000000001');
    await expect(fact(page, 'Current Balance')).toHaveText('$1,271.54');
    await expect(fact(page, 'Current Cycle Debit')).toHaveText('$0.00');
    await page.goto('/transactions?accountId=00000000001');
    await expect(cell(page, 'Monthly interest', 3)).toHaveText('-$21.04');
  });
});

test.describe('Batch', () => {
  test.use({ storageState: USER });

  test('BTCH-6 A regular user cannot run batch jobs', async ({ page }) => {
    await page.goto('/batch');
    await expect(page.getByText('Admin access required')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Run Post Transactions', exact: true })).toBeHidden();
  });
});
