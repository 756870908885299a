import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const json = (value, status = 200, headers = {}) => Response.json(value, { status, headers });
const quick = { stepTimeoutMs: 700 };

const shop = (more = {}) => ({
  '/': `<h1>Shop</h1><p id="out"></p>
    <button onclick="order()">Order</button> <button>Nothing</button> <button onclick="load()">Load</button>
    <button onclick="setTimeout(order, 400)">Later</button>
    <form method="post" action="/form"><input name="who" aria-label="Who"><button>Send</button></form>
    <script>
      const order = () => fetch('/api/orders?source=web', { method: 'POST', body: JSON.stringify({ item: 'desk', count: 2, tags: ['a', 'b'] }) }).then((r) => r.text());
      const load = () => fetch('/api/stock').then(async (r) => (out.textContent = 'Got ' + r.status + ' ' + (await r.text())), () => (out.textContent = 'Offline'));
      load();
    </script>`,
  '/api/orders': () => json({ id: 7, state: 'new' }, 201),
  '/api/stock': () => json('real'),
  '/form': '<h1>Thanks</h1>',
  ...more,
});

describe.concurrent('requests', () => {
  test('method, status and bodies are checked, and the recording replays', async () => {
    const lines = [
      'Click Order',
      'A POST request is sent to /api/orders with status 201',
      'A POST request to /api/orders?source=web is sent with a body containing {"item": "desk", "tags": ["b"]}',
      'POST **/orders is sent with the body {"count":2,"item":"desk","tags":["a","b"]} and a response containing {"id":7}',
      'A request to /api/orders is sent with a body matching the schema {"required":["count"]}',
      'Remember the "id" of the response as order',
      'No request is sent to /api/stock',
      'Type "Sam" into Who and click Send',
      'A POST request to /form is sent with {"who":"Sam"}',
    ];
    const first = await engine.run(shop(), lines);
    expect(first).toMatchObject({ status: 'passed', captures: { order: '7' } });
    const again = await engine.run(shop(), lines, { recording: first.recording, frozen: true });
    expect(again.status).toBe('passed');
    expect(again.evidence.lines.every((line) => line.resolvedBy === 'recording')).toBe(true);
  });

  test.each([
    ['A PUT request is sent to /api/orders', 'POST /api/orders'],
    ['A POST request is sent to /api/order', 'POST /api/orders'],
    ['A POST request is sent to /api/orders?source=app', 'source=web'],
    ['The POST /api/orders request returns 200', '201'],
    ['A POST to /api/orders is sent with {"count":"2"}', '"count":2'],
    ['A POST to /api/orders is sent with {"tags":[]}', '"tags"'],
    ['A POST to /api/orders is sent with the body {"item":"desk"}', 'it differs'],
    ['A POST to /api/orders is sent with a body matching the schema {"required":["price"]}', 'price'],
    ['A POST to /api/orders is sent with a response containing {"id":8}', '"id":7'],
    ['A GET request is sent to /api/stock', 'only POST'],
    ['No POST request is sent to /api/orders', 'POST /api/orders'],
  ])('fails: %s', async (line, observed) => {
    const result = await engine.run(shop(), ['Click Order', line], quick);
    expect(result).toMatchObject({ status: 'failed', cause: 'check', observed: expect.stringContaining(observed) });
  });

  test('an earlier action does not count, and a late request does', async () => {
    const earlier = await engine.run(shop(), ['Click Order', 'Click Nothing', 'A POST to /api/orders is sent'], quick);
    expect(earlier.status).toBe('failed');
    expect((await engine.run(shop(), ['Click Later', 'No request is sent to /api/orders'])).status).toBe('failed');
  });

  test('a misspelt schema keyword is refused', async () => {
    const line = 'A POST to /api/orders is sent with a body matching the schema {"requierd":["price"]}';
    const result = await engine.run(shop(), ['Click Order', line]);
    expect(result).toMatchObject({ status: 'inconclusive', reason: expect.stringContaining('requierd') });
  });
});

describe.concurrent('mocks', () => {
  test('they cover the first page, the newest wins, and they can be lifted', async () => {
    const result = await engine.run(shop(), [
      'Given: Mock GET /api/stock to return ["fake"]',
      'The page shows "fake"',
      'Mock /api/* with status 503 and the body "Down"',
      'Mock POST /api/stock with status 404',
      'Click Load',
      'The page shows "Got 503 Down"',
      'Block requests to /api/stock',
      'Click Load',
      'The page shows "Offline"',
      'Stop mocking /api/stock',
      'Click Load',
      'The page shows "real"',
      { text: 'Change the status', program: [{ op: 'mock', url: '**/stock', status: 202, passthrough: true }] },
      'Reload the page',
      `The page shows 'Got 202 "real"'`,
    ]);
    expect(result.reason).toBe('All 5 checks held.');
    expect(result.site.requests.filter((request) => request.includes('stock'))).toHaveLength(2);
  });
});

describe.concurrent('API calls', () => {
  const api = () =>
    shop({
      '/': () =>
        new Response('<h1>Home</h1>', { headers: { 'content-type': 'text/html', 'set-cookie': 'sid=1; HttpOnly' } }),
      '/api/users': ({ headers, body }) =>
        headers.cookie === 'sid=1'
          ? json({ users: [{ id: 41, ...JSON.parse(body) }], token: 'tok-123456789' }, 201)
          : json({}, 401),
      '/api/me': ({ headers }) => json({}, headers.authorization === 'Bearer tok-123456789' ? 200 : 401),
    });

  test("they carry the browser's cookies, and their reply can be checked and remembered", async () => {
    const result = await engine.run(
      api(),
      [
        'Call POST /api/users with {"name": "{{name}}"}',
        'The response status is 201',
        'The response contains {"users":[{"name":"{{name}}"}]}',
        'Remember "users[0].id" from the response as id',
        'Remember the token from the response as token',
        'Call GET /api/me with the bearer token {{token}} and expect 200',
        'GET /api/me',
        'The response status is 401',
      ],
      { variables: { name: 'Sam "S" Lee' } },
    );
    expect(result).toMatchObject({ status: 'passed', captures: { id: '41' } });
    expect(JSON.stringify(result.evidence)).not.toContain('tok-123456789');
  });

  test.each([
    [['Call GET /api/missing', 'The heading is "Home"'], 'HTTP 404'],
    [['Call GET /api/stock and expect 201'], 'saw status 200'],
    [['Call GET /api/orders', 'The response contains {"id":8}'], 'it differs'],
    [['Call GET /api/orders', 'Remember the "total" of the response as total'], 'has no "total"'],
  ])('fails: %s', async (lines, reason) => {
    expect(await engine.run(api(), lines)).toMatchObject({ status: 'failed', reason: expect.stringContaining(reason) });
  });

  test('another origin is not called, even through a redirect', async () => {
    const other = await engine.site('Other');
    const site = await engine.site(shop({ '/away': () => Response.redirect(other.url) }));
    const result = await engine.run(site, ['Call GET /away and expect 302', `Call GET ${other.url}/`], {
      onlyOrigins: [site.url],
    });
    expect(result).toMatchObject({ status: 'inconclusive', cause: 'origin' });
    expect(other.requests).toEqual([]);
  });
});

describe.concurrent('downloads', () => {
  const file = (name, body) => () =>
    new Response(body, { headers: { 'content-disposition': `attachment; filename="${name}"` } });
  const files = () => ({
    '/': `<a href="/csv">Export</a> <a href="/pdf" target="_blank">Print</a> <button>Nothing</button>
      <button onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['Dear Sam'])), download: 'note.txt' }).click()">Note</button>`,
    '/csv': file('orders-2031.csv', '\uFEFFitem,stock,sold\nOak Desk,120,3\n'),
    '/pdf': file('bill.pdf', '%PDF-1.4 Total'),
  });

  test('name and content are checked', async () => {
    const result = await engine.run(files(), [
      'Click Nothing',
      'No file is downloaded',
      'Click Export',
      'A file named "orders-*.csv" is downloaded',
      'The downloaded file contains "Oak Desk" and does not contain "Lamp"',
      'The downloaded CSV contains "120"',
      'Click Note',
      '"note.txt" is downloaded and contains "Dear Sam"',
      'Click Print',
      'A PDF is downloaded',
    ]);
    expect(result.reason).toMatch(/^All \d+ checks held/);
  });

  test.each([
    [['Click Export', 'orders.csv is downloaded'], 'failed'],
    [['Click Export', 'The downloaded file contains "12"'], 'failed'],
    [['Click Export', 'The downloaded file does not contain "Oak Desk"'], 'failed'],
    [['Click Export', 'No file is downloaded'], 'failed'],
    [['Click Export', 'A file is downloaded', 'Click Nothing', 'A file is downloaded within 1 second'], 'failed'],
    [['Click Print', 'The downloaded file does not contain "Refund"'], 'inconclusive'],
  ])('%s: %s', async (lines, status) => {
    expect(await engine.run(files(), lines, quick)).toMatchObject({ status, line: lines.at(-1) });
  });
});

test.concurrent.each([
  ['console.warn("fine")', 'There are no console errors', 'passed'],
  ['console.error("Bad thing")', 'There are no console errors', 'failed'],
  ['setTimeout(() => missing(), 300)', 'No errors appear in the console', 'failed'],
  ['console.error("Bad thing")', 'There are no console errors except "bad thing"', 'passed'],
  [
    'for (let n = 0; n < 60; n++) console.error("noise"); console.error("Bad")',
    'No console errors except "noise"',
    'failed',
  ],
])('after %s, "%s" has %s', async (script, line, status) => {
  expect((await engine.run(`<button onclick='${script}'>Go</button>`, ['Click Go', line])).status).toBe(status);
});
