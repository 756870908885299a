import { expect, test } from '@playwright/test';
import { cell, row, rows } from './tables.ts';

test.beforeEach(({ page }) => page.goto('/'));

test.describe('Products', () => {
  test('Every product is listed', async ({ page }) => {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Products');
    await expect(rows(page)).toHaveCount(8);
    await expect(cell(page, 'Floor Lamp', 2)).toHaveText('12');
  });

  test('A search narrows the list', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Search' }).fill('lamp');
    await expect(rows(page)).toHaveCount(2);
    await expect(page.getByText('Oak Desk')).toBeHidden();
  });

  test('A search can find nothing', async ({ page }) => {
    await page.getByRole('textbox', { name: 'Search' }).fill('zebra');
    await expect(page.getByText('No products match')).toBeVisible();
  });

  test('The list can show low stock alone', async ({ page }) => {
    await page.getByText('Low stock only', { exact: true }).click();
    await expect(rows(page)).toHaveCount(2);
    await expect(cell(page, 'Swivel Chair', 2)).toHaveText('2');
  });

  test('A new product is listed', async ({ page }) => {
    await page.getByRole('button', { name: 'Add product', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Coat Stand');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Product saved')).toBeVisible();
    await expect(rows(page)).toHaveCount(9);
  });

  test('A new product takes a category and a quantity', async ({ page }) => {
    await page.getByRole('button', { name: 'Add product', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Spotlight');
    await page.getByRole('dialog').getByText('Office').click();
    await page.getByRole('option', { name: 'Lighting', exact: true }).click();
    await page.getByRole('spinbutton', { name: 'Quantity' }).fill('25');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(cell(page, 'Spotlight', 1)).toHaveText('Lighting');
    await expect(cell(page, 'Spotlight', 2)).toHaveText('25');
  });

  test('A product needs a name', async ({ page }) => {
    await page.getByRole('button', { name: 'Add product', exact: true }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('A name is required')).toBeVisible();
  });

  test('Cancelling adds nothing', async ({ page }) => {
    await page.getByRole('button', { name: 'Add product', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Never mind');
    await page.getByRole('button', { name: 'Cancel', exact: true }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(rows(page)).toHaveCount(8);
  });

  test('Escape closes the form', async ({ page }) => {
    await page.getByRole('button', { name: 'Add product', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Never mind');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('An edit is saved', async ({ page }) => {
    await row(page, 'Bookcase').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Edit', exact: true }).click();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Bookcase');
    await page.getByRole('textbox', { name: 'Name' }).fill('Tall Shelf');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Product saved')).toBeVisible();
    await expect(cell(page, 'Tall Shelf', 2)).toHaveText('15');
  });

  test('Restocking is kept', async ({ page }) => {
    await row(page, 'Wall Lamp').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Restock', exact: true }).click();
    await expect(page.getByText('Stock added')).toBeVisible();
    await page.reload();
    await expect(cell(page, 'Wall Lamp', 2)).toHaveText('13');
  });

  test('A product is removed', async ({ page }) => {
    await row(page, 'Crate').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Remove', exact: true }).click();
    await page.getByRole('button', { name: 'Yes, remove', exact: true }).click();
    await expect(page.getByText('Product removed')).toBeVisible();
    await expect(rows(page)).toHaveCount(7);
  });

  test('A removal can be called off', async ({ page }) => {
    await row(page, 'Crate').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Remove', exact: true }).click();
    await expect(page.getByText('Remove Crate from the range?')).toBeVisible();
    await page.getByRole('button', { name: 'Keep it', exact: true }).click();
    await expect(page.getByText('Remove Crate from the range?')).toBeHidden();
    await expect(rows(page)).toHaveCount(8);
  });

  test('A drawer shows the shelf', async ({ page }) => {
    await row(page, 'Oak Desk').getByRole('button', { name: 'View', exact: true }).click();
    await expect(page.getByText('7 left on shelf A1')).toBeVisible();
    await page.getByRole('button', { name: 'Done', exact: true }).click();
    await expect(page.getByText('7 left on shelf A1')).toBeHidden();
  });
});

test.describe('Orders', () => {
  test('Waiting orders are listed', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Orders', exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Orders');
    await expect(rows(page)).toHaveCount(3);
  });

  test('A tab lists shipped orders', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Orders', exact: true }).click();
    await page.getByRole('tab', { name: 'Shipped', exact: true }).click();
    await expect(rows(page)).toHaveCount(1);
    await expect(page.getByText('Blue Cycles')).toBeVisible();
  });

  test('An order is shipped', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Orders', exact: true }).click();
    await row(page, 'SO-102').getByRole('button', { name: 'Ship', exact: true }).click();
    await page.getByRole('button', { name: 'Yes', exact: true }).click();
    await expect(page.getByText('Order shipped')).toBeVisible();
    await expect(rows(page)).toHaveCount(2);
  });
});

test.describe('Settings', () => {
  test('A name is kept', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Settings', exact: true }).click();
    await page.getByRole('textbox', { name: 'Warehouse' }).fill('South');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Settings saved')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Warehouse' })).toHaveValue('South');
  });

  test('A delivery is chosen', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Settings', exact: true }).click();
    await page.getByText('Express', { exact: true }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Settings saved')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Express', exact: true })).toBeChecked();
  });

  test('A section opens', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Settings', exact: true }).click();
    await page.getByRole('button', { name: 'Opening hours', exact: true }).click();
    await expect(page.getByText('Deliveries are taken from 8 to 16')).toBeVisible();
  });
});
