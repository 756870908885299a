import { expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const button = (name, code = '') => `<button onclick="${code.replaceAll('"', '&quot;')}">${name}</button>`;
const json =
  (text, status = 200) =>
  () =>
    new Response(text, { status, headers: { 'content-type': 'application/json' } });
const posts = (body, type = 'application/json') => ({
  '/': button('Save', `fetch('/api/orders', {method: 'POST', headers: {'content-type': '${type}'}, body: ${body}})`),
  '/api/orders': json('{}'),
});
const file = (name, body) => ({
  '/': '<a href="/file">Export</a>',
  '/file': () => new Response(body, { headers: { 'content-disposition': `attachment; filename="${name}"` } }),
});
const day = (ahead, options) => new Date(Date.now() + ahead * 864e5).toLocaleDateString('en-GB', options);
const TODAY = new Date().toLocaleDateString('en-CA');
const table = (rows, foot = '') => `<table><thead><tr><th>Item<th>Price<tbody>${rows}</tbody>${foot}</table>`;

/** Each button sends its letters, to a stand-in for Mailpit's API on the same site. */
function mail(buttons, page = '') {
  const box = [];
  const pages = {
    '/':
      page +
      Object.keys(buttons)
        .map((name) => button(name, `fetch('/send?${name}', {method: 'POST'})`))
        .join(''),
    '/mail/api/v1/messages': () => Response.json({ messages: box }),
    '/send'({ url }) {
      for (const { to = 'sam@shop.test', Subject = 'Hello', HTML = '', Text = '', after = 0 } of buttons[
        url.search.slice(1)
      ])
        setTimeout(() => {
          const ID = `m${box.length}`;
          box.unshift({ ID, Subject, From: { Name: 'Shop', Address: 'hello@shop.test' }, To: [{ Address: to }] });
          pages[`/mail/api/v1/message/${ID}`] = () => Response.json({ HTML, Text });
        }, after);
      return 'ok';
    },
  };
  return pages;
}
const SENT = 'An email is sent to sam@shop.test';

/** [name, app, lines, the app that the baseline is taken of] */
const BROKEN = [
  ['mail: an unchecked earlier one', mail({ Order: [{}], Ship: [] }), ['Click Order', 'Click Ship', SENT]],
  [
    'mail: the second of an earlier pair',
    mail({ Join: [{}, {}], Resend: [] }),
    ['Click Join', SENT, 'Click Resend', 'Another email is sent to sam@shop.test'],
  ],
  [
    'mail: "another" is the same one',
    mail({ Join: [{}] }),
    ['Click Join', SENT, 'Another email is sent to sam@shop.test'],
  ],
  [
    'mail: the old one is read while the new is queued',
    mail({ Order: [{ Text: 'Thanks' }], Ship: [{ Text: 'Tracking: null', after: 300 }] }),
    ['Click Order', SENT, 'Click Ship', 'The email does not contain "null"'],
  ],
  [
    'mail: the sender counts as a recipient',
    mail({ Join: [{ to: 'hello@shop.test' }] }, '<label>Email <input></label>'),
    ['Type sam@shop.test into Email', 'Click Join', 'An email from hello@shop.test arrives'],
  ],
  [
    'mail: "no new" one, after a later click',
    mail({ Join: [{}], Close: [] }),
    ['Click Join', 'Click Close', 'No new email is sent to sam@shop.test'],
  ],
  ['mail: an empty body', mail({ Join: [{}] }), ['Click Join', SENT, 'The email does not contain "null"']],
  [
    'mail: a leak in the plain part',
    mail({ Join: [{ HTML: '<p>Welcome</p>', Text: 'Your password is hunter22' }] }),
    ['Click Join', SENT, 'The email does not contain "hunter22"'],
  ],
  [
    'empty capture: mail',
    mail({ Order: [{ Text: 'Thanks' }] }, '<label>Reference <input readonly></label>'),
    ['Click Order', 'Remember the Reference field as ref', SENT, 'The email contains "{{ref}}"'],
  ],
  [
    'empty capture: URL',
    { '/': '<label>Reference <input readonly></label><a href="/orders/">View</a>', '/orders/': '<h1>All orders</h1>' },
    ['Remember the Reference field as ref', 'Click View', 'The URL ends with /orders/{{ref}}'],
  ],
  [
    'empty capture: response',
    { '/': '<p>Order</p>', '/api/orders': json('{"ref":""}') },
    ['Call POST /api/orders', 'Remember "ref" from the response as ref', '"Order {{ref}}" is shown'],
  ],
  [
    'capture: a placeholder',
    `<p>Balance: <span id=b>Loading…</span></p>${button('Pay')}<script>setTimeout(() => b.textContent = '$100', 1500)</script>`,
    ['Remember the "Balance" as before', 'Click Pay', 'The balance is not {{before}}'],
  ],
  [
    'count: a Total row is remembered',
    table('<tr><td>Desk<td>5<tr><td>Lamp<td>7<tr><td>Total<td>12') + button('Remove'),
    ['Store the number of rows as before', 'Click Remove', 'The number of rows is less than {{before}}'],
  ],
  [
    'date: D is taken for a unit',
    `<p>Arrives ${day(1, { day: 'numeric' }) === '9' ? 8 : 9} ${day(1, { month: 'long', year: 'numeric' })}</p>`,
    ['"{{today+1 D MMMM YYYY}}" is shown'],
  ],
  ['date: lower-case format', `<p>Slot ${day(-1)}</p>`, ['"{{today-1 dd/MM/yyyy}}" is not shown']],
  ['date: a time makes today not today', `<p>Due date: ${TODAY} 09:30</p>`, ['The due date is not {{today}}']],
  [
    'date: a time makes today after today',
    `<p>Due date: ${TODAY} 09:30</p>`,
    ['The due date is greater than {{today}}'],
  ],
  [
    'call: a 500 is excused by the next call',
    { '/': 'Shop', '/api/users': json('{}', 500), '/api/me': json('{}') },
    ['Call POST /api/users with {"name": "Sam"}', 'Call GET /api/me and expect 200'],
  ],
  [
    'request: :id',
    { '/': button('Cancel', "fetch('/api/orders/7', {method: 'DELETE'})") },
    ['Click Cancel', 'No DELETE request is sent to /api/orders/:id'],
  ],
  [
    'request: {id}',
    { '/': button('Cancel', "fetch('/api/orders/7', {method: 'DELETE'})") },
    ['Click Cancel', 'No DELETE request is sent to /api/orders/{id}'],
  ],
  [
    'request: forgotten by closing an alert',
    { '/': button('Save', "alert('Name is required'); fetch('/api/orders', {method: 'POST'})") },
    ['Click Save', 'Accept the alert', 'No request is sent to /api/orders'],
  ],
  [
    'request: stopped by CORS',
    async () => ({
      '/': button(
        'Save',
        `fetch('${(await engine.site({})).url}/api/orders', {method: 'POST', headers: {'content-type': 'application/json'}, body: '{}'})`,
      ),
    }),
    ['Click Save', 'A POST request is sent to /api/orders'],
  ],
  [
    'request: an unescaped query',
    { '/': `<label>Team <input id=q></label>${button('Find', "fetch('/api/search?q=' + q.value)")}` },
    ['Type {{term}} into Team', 'Click Find', 'A GET request is sent to /api/search?q={{term}}'],
  ],
  [
    'body: a rounded id',
    posts('JSON.stringify({id: 1234567890123456789})'),
    ['Click Save', 'A POST to /api/orders is sent with a body containing {"id": 1234567890123456789}'],
  ],
  [
    'body: stringified twice',
    posts('JSON.stringify(JSON.stringify({}))'),
    ['Click Save', 'A POST to /api/orders is sent with a body matching the schema {"required": ["item"]}'],
  ],
  [
    'body: a repeated form field',
    posts("'id=1&id=2'", 'application/x-www-form-urlencoded'),
    ['Click Save', 'A POST to /api/orders is sent with the body {"id": "2"}'],
  ],
  [
    'download: an error page as a PDF',
    file('invoice.pdf', '<html><h1>Internal Server Error</h1>'),
    ['Click Export', 'A PDF is downloaded'],
  ],
  ['download: an empty PDF', file('invoice.pdf', ''), ['Click Export', 'A PDF is downloaded']],
  [
    'download: Latin-1',
    file('users.csv', Buffer.from('name\nMüller\n', 'latin1')),
    ['Click Export', 'The downloaded file does not contain "Müller"'],
  ],
  [
    'download: JSON escapes',
    file('users.json', '[{"name": "M\\u00fcller"}]'),
    ['Click Export', 'The downloaded file does not contain "Müller"'],
  ],
  [
    'download: another file is read',
    button(
      'Export',
      "for (const [n, t] of [['orders.csv', 'Desk,null'], ['notes.txt', 'Hi']]) Object.assign(document.createElement('a'), {download: n, href: window.URL.createObjectURL(new Blob([t]))}).click()",
    ),
    [
      'Click Export',
      'A file named "notes.txt" is downloaded',
      'A file named "orders.csv" is downloaded',
      'The downloaded file does not contain "null"',
    ],
  ],
  [
    'console: assert',
    button('Save', "console.assert(false, 'total is NaN')"),
    ['Click Save', 'There are no console errors'],
  ],
  [
    'url: hash route, ends with',
    button('Orders', "location.hash = '/login?redirect=/orders'"),
    ['Click Orders', 'The URL ends with /orders'],
  ],
  [
    'url: hash route, contains',
    button('Orders', "location.hash = '/login?redirect=/orders'"),
    ['Click Orders', 'The URL contains /orders'],
  ],
  [
    'url: a remembered one',
    button('Filter', "history.pushState(0, '', '?colour=red')") + button('Clear'),
    ['Remember the URL as before', 'Click Filter', 'Click Clear', 'The URL is {{before}}'],
  ],
  [
    'url: path absence in query',
    button('Go', "history.pushState(0, '', '?next=https://evil.test/x')"),
    ['Click Go', 'The URL does not contain "evil.test"'],
  ],
  [
    'dialog: an alert for a confirmation',
    `<p id=p>Lamp</p>${button('Delete', "p.remove(); alert('Deleted')")}`,
    ['Click Delete', 'Accept the confirmation', '"Lamp" is not shown'],
  ],
  [
    'dialog: an earlier alert',
    button('Save', "alert('Error: disk full'); alert('Done')"),
    ['Click Save', '"Error" is not shown'],
  ],
  ...['No dialog is shown', 'No popup appears'].map((line) => [
    `dialog: ${line}`,
    button('Post', 'alert(1)'),
    ['Click Post', line],
  ]),
  [
    'baseline: a comma for a point',
    '<p style="font:14px sans-serif">Total 1,250',
    ['The page matches its baseline'],
    '<p style="font:14px sans-serif">Total 1.250',
  ],
  [
    'mock: never used',
    {
      '/': `${button(
        'Pay',
        "fetch('/api/v2/pay', {method: 'POST'}).finally(() => setTimeout(() => o.textContent = 'Payment failed'))",
      )}<p id=o></p>`,
      '/api/v2/pay': json('{}', 404),
    },
    ['Mock POST /api/pay with status 500', 'Click Pay', '"Payment failed" is shown'],
  ],
];

const SOUND = [
  [
    'mail: the new one is not waited for',
    mail({ Order: [{ Text: 'Thanks' }], Ship: [{ Text: 'Shipped', after: 300 }] }),
    ['Click Order', SENT, 'Click Ship', 'The email contains "Shipped"'],
  ],
  [
    'date: M is taken for a unit',
    `<p>Due ${new Date(Date.now() + 864e5).toLocaleDateString('en-US')}</p>`,
    ['"Due {{today+1 M/D/YYYY}}" is shown'],
  ],
  [
    'capture: a message that goes',
    `${button('Order', "o.textContent = 'Order 1042 placed'; setTimeout(() => o.textContent = '', 2500)")}<p role=status id=o>`,
    ['Click Order', 'Remember the message as m', '{{m}} contains "1042"'],
  ],
  [
    'request: a checkbox with its hidden twin',
    posts("'terms=0&terms=1'", 'application/x-www-form-urlencoded'),
    ['Click Save', 'A POST to /api/orders is sent with a body containing {"terms": "1"}'],
  ],
  [
    'call: a token that is escaped already',
    { '/': '<p>Token: ab%2Bc', '/v': ({ url }) => json('{}', url.searchParams.get('t') === 'ab+c' ? 200 : 400)() },
    ['Remember the "Token" as t', 'Call GET /v?t={{t}} and expect 200'],
  ],
  ['call: two on a line', { '/': 'Shop', '/a': 'ok' }, ['Call GET /a, then call GET /b and expect 404']],
  [
    'mock: a wide one that is meant to go unused',
    button('Save'),
    ['Mock /api/** with status 500', 'Click Save', 'No request is sent to /api/orders'],
  ],
  ['date: with a time', `<p>Created: ${TODAY} 09:30</p>`, ['The "Created" is {{today}}']],
  [
    'request: after an alert',
    posts("(alert('Saved'), '{}')"),
    ['Click Save', 'Accept the alert', 'A POST request is sent to /api/orders'],
  ],
  [
    'request: an escaped query',
    {
      '/': `<label>Team <input id=q></label>${button('Find', "fetch('/api/search?q=' + encodeURIComponent(q.value))")}`,
    },
    ['Type {{term}} into Team', 'Click Find', 'A GET request is sent to /api/search?q={{term}}'],
  ],
  [
    'response: a long id',
    { '/': 'Order 1234567890123456789', '/api/o': json('{"id":1234567890123456789}') },
    ['Call GET /api/o', 'Remember "id" from the response as id', '"Order {{id}}" is shown'],
  ],
  [
    "console: the test's own block",
    '<h1>Shop</h1><script src="/ads.js"></script>',
    ['Block requests to /ads.js', 'There are no console errors'],
  ],
  [
    'console: except an address',
    '<h1>Shop</h1><script src="/analytics.js"></script>',
    ['There are no console errors except "analytics.js"'],
  ],
  [
    'url: only the query changed',
    button('Next', "history.pushState(0, '', '?page=2')"),
    ['Remember the URL as before', 'Click Next', 'The URL is not {{before}}'],
  ],
];

async function run(app, lines, more) {
  const settings = { variables: { term: 'R&D' }, mailbox: { kind: 'mailpit', url: '/mail' }, ...more };
  return engine.run(typeof app === 'function' ? await app() : app, lines, settings);
}

test.concurrent.each(BROKEN)('a broken app does not pass. %s', async (_, app, lines, original) => {
  const baselines = original && (await engine.run(original, lines, { baselines: {} })).baselines;
  const { status, reason } = await run(app, lines, { baselines, stepTimeoutMs: 500 });
  expect(status, reason).toMatch(/failed|inconclusive/);
});

test.concurrent.each(SOUND)('a sound app passes. %s', async (_, app, lines) => {
  const { status, reason } = await run(app, lines, { stepTimeoutMs: 5000 });
  expect(status, reason).toBe('passed');
});
