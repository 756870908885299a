import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 600 };

const STOCK = `<h1>Products</h1><table><thead><tr><th>Name</th><th>Stock</th><th>Price</th><th></th></tr></thead><tbody>
  <tr><td>Desk Lamp</td><td>12</td><td>$34.90</td><td><button onclick="fetch('/delete?desk')">Delete</button></td></tr>
  <tr><td>Floor Lamp</td><td>4</td><td>$12.00</td><td></td></tr>
  <tr><td>Oak Desk XL</td><td>120</td><td>$1,250.50</td><td><button onclick="fetch('/delete?xl')">Delete</button></td></tr>
  </tbody></table>
  <dl><dt>Owner</dt><dd>Zoë</dd><dt>Phone</dt><dd></dd><dt>Limit</dt><dd>n/a</dd></dl>
  <p>Total: 136</p><p>Status: Inactive</p><p>The order was not saved</p><p>Change: -5</p><p>合計金額</p>
  <label>Note <input value="typed only"></label><button>Save changes</button>`;

const cases = (page, table) =>
  it.concurrent.each(table)('%s → %s', async (line, status) => {
    const result = await engine.run(page, [line].flat(), quick);
    expect(result.status, result.reason).toBe(status);
  });

describe('a check reads the field that it names', () => {
  cases(STOCK, [
    ['The Stock column of the "Desk Lamp" row is 12', 'passed'],
    ['The Stock column of the "Floor Lamp" row is 12', 'failed'],
    ['The Price column of the "Oak Desk XL" row is 1250.5', 'passed'],
    ['The Stock column of the "Oak Desk" row is 120', 'failed'],
    ['The "Owner" is "Zoë"', 'passed'],
    ['The Total is 136', 'passed'],
    ['The Total is 12', 'failed'],
    ['The "Phone" is "Limit"', 'failed'],
    ['The table has 3 rows', 'passed'],
    ['The table has 4 rows', 'failed'],
    ['The Stock column is sorted in ascending order', 'failed'],
    ['The Name column is sorted in ascending order', 'passed'],
  ]);
});

describe('only what is shown counts, in whole words and numbers', () => {
  cases(STOCK, [
    ['The "Oak Desk XL" row contains "12"', 'failed'],
    ['"250" is shown', 'failed'],
    ['"Active" is shown', 'failed'],
    ['"Saved" is shown', 'failed'],
    ['"not saved" is shown', 'passed'],
    ['The "Change" is 5', 'failed'],
    ['"typed only" is shown', 'failed'],
    ['The Note field has the value "typed only"', 'passed'],
    ['"金額" is shown', 'passed'],
    ['The "Limit" is less than 5', 'failed'],
    ['The "Phone" is 0', 'failed'],
    ['The "Fax" is not "555"', 'failed'],
  ]);

  it.concurrent.each([
    '<p hidden>Paid</p>',
    '<p style="visibility:hidden">Paid</p>',
    '<div style="opacity:0"><p>Paid</p></div>',
    '<p style="position:absolute;left:-9999px">Paid</p>',
    '<p style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">Paid</p>',
    '<div style="height:0;overflow:hidden"><p>Paid</p></div>',
    '<p style="font-size:0">Paid</p>',
    '<p style="color:white">Paid</p>',
    '<details><summary>More</summary>Paid</details>',
    '<div style="position:fixed;right:0;width:200px;transform:translateX(100%)">Paid</div>',
    '<div style="width:100px;overflow:hidden;display:flex"><p style="min-width:100px">Due</p><p>Paid</p></div>',
    '<select><option>Due<option>Paid</select><script>"Paid"</script><img alt="x" title="Paid">',
  ])('%s is not shown', async (html) => {
    const result = await engine.run(`<h1>Bill</h1>${html}`, ['"Paid" is not shown', '"Paid" is shown'], quick);
    expect(result).toMatchObject({ status: 'failed', line: '"Paid" is shown' });
  });
});

describe('absence', () => {
  cases(STOCK, [
    ['There is no "Save" button', 'failed'],
    ['There is no "Archive" button', 'passed'],
    ['There is no "Delete" button in the "Floor Lamp" row', 'passed'],
    ['There is no "Delete" button in the "Sofa" row', 'failed'],
    ['The "Sofa" row does not contain "12"', 'failed'],
    ['"13" is not shown', 'passed'],
    ['Verfiy Floor Lamp is not shown', 'inconclusive'],
    ['Verify Corner Sofa is not shown', 'passed'],
    ['An error message about stock is not shown', 'inconclusive'],
  ]);

  it.concurrent('is not inverted', async () => {
    const page = (removes) =>
      `<h1>Shop</h1><div id=b>Promo bar</div><button onclick="${removes ? 'b.remove()' : ''}">Close</button>`;
    const lines = ['Click "Close"', '"Promo bar" is gone'];
    expect((await engine.run(page(true), lines, quick)).status).toBe('passed');
    expect((await engine.run(page(false), lines, quick)).status).toBe('failed');
  });

  it.concurrent.each([
    ['a slow request', `fetch('/slow').then(() => out.textContent = 'Error')`],
    ['a timer', `setTimeout(() => out.textContent = 'Error', 1200)`],
    ['a toast that has gone', `out.textContent = 'Error'; setTimeout(() => out.textContent = '', 200)`],
  ])('waits out %s', async (_, handler) => {
    const slow = () => new Promise((resolve) => setTimeout(resolve, 1000, 'ok'));
    const pages = { '/': `<button onclick="${handler}">Save</button><p id=out></p>`, '/slow': slow };
    expect((await engine.run(pages, ['Click "Save"', '"Error" is not shown'])).status).toBe('failed');
  });

  it.concurrent('proves nothing on an error page, a blank page or a page that is still loading', async () => {
    const pages = {
      '/': '<h1>Home</h1>',
      '/blank': '',
      '/busy': '<p>Loading…</p>',
      '/down': () => new Response('Oops', { status: 500 }),
    };
    const statuses = await Promise.all(
      ['/down', '/blank', '/busy'].map(
        async (path) => (await engine.run(pages, [`Go to ${path}`, '"Admin" is not shown'], quick)).status,
      ),
    );
    expect(statuses).toEqual(['failed', 'failed', 'inconclusive']);
  });

  it.concurrent('needs at least one row for "every row"', async () => {
    const table = (rows) => `<table><tr><th>Id</th><th>Status</th></tr>${rows}</table>`;
    const line = ['Every row contains "Paid"'];
    expect((await engine.run(table(''), line, quick)).status).toBe('failed');
    expect((await engine.run(table('<tr><td>1<td>Paid<tr><td>2<td>Due'), line, quick)).status).toBe('failed');
    expect((await engine.run(table('<tr><td>1<td>Paid<tr><td>2<td>Paid'), line, quick)).status).toBe('passed');
  });
});

it.concurrent("a click on a wide header lands on its link, and a search goes to the page's own box", async () => {
  const page = `<nav><input type=search></nav><form><input name=q></form>
    <table width=900><tr><th align=left><a href="?sorted">Year</a></th></tr><tr><td>1815</td></tr></table>`;
  const result = await engine.run(page, ['Click the Year column header', 'Search for "lamp"', '"Year" is shown']);
  expect(result.site.requests).toEqual(['GET /', 'GET /?sorted', 'GET /?q=lamp']);
});

it.concurrent('a page is not judged before a slow script has built it', async () => {
  const app = () =>
    new Promise((resolve) =>
      setTimeout(resolve, 3000, new Response(`document.body.innerHTML = '<button>Start</button>'`)),
    );
  const result = await engine.run(
    { '/': '<body><script defer src=/app.js></script>', '/app.js': app },
    ['Click "Start"', '"Start" is shown'],
    { stepTimeoutMs: 300 },
  );
  expect(result.status, result.reason).toBe('passed');
});

it.concurrent('the message that a row was deleted is not that row', async () => {
  const page = '<ul class=messagelist><li class=success>The product Sofa was deleted.</li></ul>';
  expect((await engine.run(page + STOCK, ['There is no "Sofa" row'], quick)).status).toBe('passed');
});

describe('a form', () => {
  cases(
    '<form><div class=row><label>Id <input value=A-17></label><button>Find</button></div></form><p>Nothing found</p><select><option>CSV<option>XML</select>',
    [
      ['The "A-17" row is shown', 'failed'],
      ['There is no "XML" option', 'failed'],
      ['The "XML" option is shown', 'passed'],
      ['There is no "PDF" option', 'passed'],
    ],
  );
});

describe('brief messages', () => {
  const toast = `<button onclick="const t = document.createElement('div'); t.textContent = 'Saved'; document.body.append(t); setTimeout(() => t.remove(), 800)">Save</button><button>Other</button>`;

  it.concurrent('count although they have gone', async () => {
    const result = await engine.run(toast, [
      'Click "Save"',
      '"Saved" is shown',
      'Wait for "Saved" to disappear',
      '"Saved" is not shown',
    ]);
    expect(result.status, result.reason).toBe('passed');
  });

  it.concurrent('do not count after the next action', async () => {
    expect((await engine.run(toast, ['Click "Save"', 'Click "Other"', '"Saved" is shown'], quick)).status).toBe(
      'failed',
    );
  });

  it.concurrent('are not values that the app took back', async () => {
    const page = `<p id=s>Status: Due</p><button onclick="s.textContent = 'Status: Paid'; setTimeout(() => s.textContent = 'Status: Due', 300)">Pay</button>`;
    expect((await engine.run(page, ['Click "Pay"', '"Status: Paid" is shown'], quick)).status).toBe('failed');
  });
});

describe('with no model', () => {
  it.concurrent('a missing quoted name fails, an unquoted one is inconclusive, and both list the nearest controls', async () => {
    const quoted = await engine.run(STOCK, ['Click "Save"'], quick);
    expect(quoted).toMatchObject({
      status: 'failed',
      cause: 'missing-control',
      reason: expect.stringContaining('"Save changes"'),
    });
    const unquoted = await engine.run(STOCK, ['Click Save'], quick);
    expect(unquoted).toMatchObject({
      status: 'inconclusive',
      cause: 'needs-model',
      reason: expect.stringContaining('"Save changes"'),
    });
  });

  it.concurrent.each([
    ['Click "Delete"', 'inconclusive'],
    ['Click "Delete" in the "Floor Lamp" row', 'failed'],
    ['Click "Delete" in the "Oak Desk" row', 'failed'],
  ])('%s presses no neighbour', async (line, status) => {
    const result = await engine.run(STOCK, [line], quick);
    expect(result.status).toBe(status);
    expect(result.site.requests).toEqual(['GET /']);
  });

  it.concurrent('a test that checks nothing does not pass', async () => {
    expect(await engine.run(STOCK, ['Given: "Products" is shown', 'Click "Save changes"'])).toMatchObject({
      status: 'inconclusive',
      cause: 'no-check',
    });
  });

  it.concurrent('a test that is stopped halfway does not pass', async () => {
    const paywall =
      '<h1>Welcome</h1><button>Read</button><div style="position:fixed;inset:0;background:#fff8">Subscribe first</div>';
    const result = await engine.run(paywall, ['"Welcome" is shown', 'Click "Read"', '"Welcome" is shown'], quick);
    expect(result).toMatchObject({
      status: 'failed',
      cause: 'blocked-control',
      reason: expect.stringContaining('Subscribe first'),
    });
    expect(result.evidence.lines.map((line) => line.status)).toEqual(['passed', 'failed', 'not-run']);
  });

  it.concurrent('a precondition that does not hold, or data that is not given, is inconclusive', async () => {
    expect(await engine.run(STOCK, ['Given: "Signed in" is shown', '"Products" is shown'], quick)).toMatchObject({
      status: 'inconclusive',
      cause: 'precondition',
    });
    const lacking = await engine.run(STOCK, ['Type {{account}} into Note', '"Products" is shown']);
    expect(lacking).toMatchObject({ cause: 'precondition', reason: expect.stringContaining('--var account=') });
  });

  it.concurrent('leaves evidence of each line, the console, failed requests and a picture', async () => {
    const page = `<button onclick="console.error('boom'); fetch('/nowhere'); out.textContent = 'Total: 3'">Add</button><p id=out></p>`;
    const { evidence, attachments, expected, observed } = await engine.run(
      page,
      ['Click "Add"', 'The Total is 4'],
      quick,
    );
    expect(evidence.lines[0]).toMatchObject({ actions: ['Clicked "Add"'], page: expect.stringContaining('Total: 3') });
    expect([expected, observed]).toEqual(['"Total" to be "4"', '"3"']);
    expect(evidence.consoleErrors).toContain('boom');
    expect(evidence.failedRequests).toMatchObject([{ status: 404 }]);
    expect(attachments).toMatchObject([{ name: 'final.jpg', base64: expect.stringMatching(/^\/9j\//) }]);
  });
});
