import { describe, expect, test } from 'vitest';
import { urlHolds } from '../../src/checks/addresses.ts';
import { holds } from '../../src/checks/compare.ts';
import { listHolds } from '../../src/checks/lists.ts';
import { isSorted } from '../../src/checks/sorting.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

test.each([
  ['Total 1\u202f250,00 €', '250,00 €', false],
  ['Total 1\u202f250,00 €', '1 250,00 €', true],
  ['Total 1\u00a0250', '1250', true],
  ['Qty 1 250.00', '250.00', true],
  ['CHF 2’500.00', '500.00', false],
  ['CHF 2’500.00', '2500', true],
  ['Paid ₹1,20,000', '120000', true],
  ['Booked as AB-100-2', 'AB-100', false],
  ['Booked as AB-100.', 'AB-100', true],
  ['Order SO-1041', '1041', true],
  ['Due 2031-04-12', '12', false],
  ['Due 2031-04-12', '2031', false],
  ['At 12:30', '30', false],
  ['At 12:30:05', '12:30', true],
  ['Page 1/3', 'Page 1', true],
  ['To jo.ann@example.test', 'ann@example.test', false],
  ['To ann@example.test.', 'ann@example.test', true],
  ['No longer available', 'available', false],
  ['No longer available', 'no longer available', true],
  ['A non-refundable fare', 'refundable', false],
  ['It has not yet been paid', 'paid', false],
  ['Nicht gespeichert', 'gespeichert', false],
  ['Sent to ann@example.test.uk', 'Sent to ann@example.test', false],
  ['jo.ann@example.test was invited', 'ann@example.test was invited', false],
  ['Saved report.pdf.exe', 'Saved report.pdf', false],
  ['Saved report.pdf.', 'Saved report.pdf', true],
  ['未支付', '支付', false],
  ['예약 불가능', '가능', false],
  ['Total $12.5', '$12.50', false],
  ['Knows C++', 'C', false],
  ['Knows C++', 'C++', true],
  ['99+ unread', '99', false],
  ['Press Ctrl+S', 'Ctrl', true],
  ['Mark as paid', 'paid', false],
  ['Marked as paid', 'paid', true],
  ['Tie the knot today', 'today', true],
  ['No results found', 'results found', false],
  ['No results found', 'no results', true],
  ['Staff No Active', 'active', true],
  ['Subscribe, or not\nSaved', 'Saved', true],
  ['Net 75.00-', '75.00', false],
  ['Menge 1.000', '1', false],
  ['Preis 1,249 € netto', '1249', false],
  ['Preis 1.249 € netto', '1249', true],
  ['Preis 1,249', '1.249,00', false],
  ['Sold 1,249 $5 mugs', '1249', true],
  ['Partially paid', 'paid', false],
  ['It will be shipped', 'shipped', false],
  ['It will be shipped today', 'shipped today', true],
  ['Raised $5 million', '$5', false],
  ['Balance − $50.00', '$50.00', false],
  ['Lamp - $50.00', '$50.00', true],
])('%j contains %j: %s', (text, words, expected) => {
  expect(holds(text, words, { is: 'contains' })).toBe(expected);
});

test.each([
  ['75.00-', 'equals', '75.00', false],
  ['75.00-', 'equals', '-75', true],
  ['(1,200.00)', 'equals', '1200', false],
  ['(12)', 'equals', '12', true],
  ['1.000', 'equals', '1', false],
  ['1,249 €', 'equals', '1.249,00 €', false],
  ['1,249', 'equals', '1249,00', false],
  ['1.249', 'equals', '1.249,00', true],
  ['1,25', 'equals', '1.250', false],
  ['$1,249', 'equals', '1249.00', true],
  ['1,249 €', 'greater', '2', false],
  ['1.00', 'equals', '1', true],
  ['$12.5', 'equals', '$12.50', false],
  ['3.1', 'equals', '3.10', false],
  ['1250.5', 'equals', '1250.50', true],
  ['▲1,200', 'equals', '1200', false],
  ['$84.00 (30% off)', 'equals', '$84', true],
  ['१२', 'equals', '12', true],
  ['١٢٠', 'equals', '12', false],
  ['14 March 2027', 'equals', 'March 14th, 2027', true],
  ['13 March 2027', 'equals', '14th of March 2027', false],
  ['A-', 'equals', 'A', false],
  ['▼ 5%', 'equals', '▲ 5%', false],
  ['✗ Verified', 'equals', 'Verified', false],
  ['✓ Verified', 'equals', 'Verified', true],
  ['4755501000', 'equals', '+4755501000', false],
  ['$10,500.00', 'starts-with', '$10', false],
  ['1.2k', 'less', '100', false],
  ['Invoice unpaid', 'ends-with', 'paid', false],
  ['4111111111111234', 'ends-with', '1234', true],
  ['-$50.00', 'equals', '$50.00', false],
  ['2031-04-12 09:30', 'equals', '2031-04-12', true],
  ['2031-04-12 09:30', 'greater', '2031-04-12', false],
  ['30 February 2031', 'equals', '2 March 2031', false],
  ['ab-12', 'matches', '^[A-Z]{2}-', false],
  ['—', 'empty', '', true],
])('%j %s %j: %s', (text, is, value, expected) => {
  expect(holds(text, value, { is })).toBe(expected);
});

test.each([
  ['Cancelled on 3 March', 'Cancelled', false],
  ['Login | Acme', 'Login', false],
  ['$NaN', '$0.00', false],
  ['$5.00', '$0.00', true],
  ['Shipped', 'Cancelled', true],
])('%j is other than %j: %s', (text, value, expected) => {
  expect(holds(text, value, { is: 'equals', not: true })).toBe(expected);
});

test.each([
  ['/login?next=%2Fdashboard', 'contains', 'dashboard', false],
  ['/login?next=/dashboard', 'contains', 'next=/dashboard', true],
  ['/search?q=shoes', 'contains', 'shoes', true],
  ['/orders/112', 'ends-with', '12', false],
  ['/orders/12/', 'ends-with', '12', true],
  ['/#/login', 'equals', '/', false],
  ['/#/orders', 'equals', '/orders', true],
  ['/users?state=inactive', 'contains', 'active', false],
])('the URL %s %s %j: %s', (path, is, value, expected) => {
  expect(urlHolds(`http://shop.test${path}`, value, { is })).toBe(expected);
});

test.each([
  [['Jan 5, 2031, 3:10 p.m.', 'Feb 2, 2031, 9 a.m.', 'Feb 2, 2031, 1:00 PM'], true],
  [['Apr 5, 2031, 3:10 p.m.', 'Feb 2, 2031, 9 a.m.'], false],
  [['$900/mo', '$1,200/mo'], true],
  [['$1,200/mo', '$900/mo'], false],
  [['2', '10', '—'], true],
  [['2', '', '10'], false],
  [['007', '012'], true],
  [['3M', 'Acme', 'Bolt 2', 'Bolt 10'], true],
  [['2 MB', '900 KB'], false],
  [['900 bytes', '1.5 KB', '2 GB'], true],
  [['2 kg', '900 g'], undefined],
  [['8:15 AM', '9:40 PM', '11:05 AM'], false],
  [['11:05 AM', '12:10 PM', '1:00 PM'], true],
  [['2 days ago', '5 minutes ago'], undefined],
  [['01/02/2031', '02/01/2031'], undefined],
  [['April', 'February', 'January'], false],
  [['Low', 'Medium', 'High'], true],
  [['High', 'Low', 'Medium'], false],
  [['about 2 hours ago', 'about 5 hours ago'], undefined],
  [['Section 1.9', 'Section 1.10'], true],
  [['10.0.0.2', '10.0.0.10', '10.0.1.1'], true],
  [['1.10.0', '1.9.3'], false],
  [['2026-03-02 09:00 UTC', '2026-03-01 10:00 UTC'], false],
  [['2026/03/01 10:00', '2026/03/02 09:00'], true],
])('%j is ascending: %s', (texts, expected) => {
  expect(isSorted(texts, { is: 'ascending' })).toBe(expected);
});

test.each([
  [['Lamp', 'Lamp Shade'], 'only', ['Lamp'], false],
  [['Oak Desk XL'], 'only', ['Oak Desk'], undefined],
  [['Lamp - $5', 'Desk - $9'], 'only', ['Desk', 'Lamp'], true],
  [['Desk Lamp', 'Chair', 'Desk'], 'in-order', ['Desk', 'Chair'], false],
  [['Desk', 'Chair'], 'in-order', ['Desk', 'Chair'], true],
])('the list %j holds %s %j: %s', (texts, is, values, expected) => {
  const entries = texts.map((text) => ({ text, pieces: [] }));
  expect(listHolds(entries, values, { is })).toBe(expected);
});

test.concurrent.each([
  ['<title>Dashboard | Acme</title>Hi', 'The page title is not "Acme"'],
  ['<dl><dt>Scan<dd>No threats found</dl>', 'The "Scan" is not empty'],
])('%s leaves open whether %s', async (html, line) => {
  expect(await engine.run(html, [`Expect: ${line}`], { stepTimeoutMs: 300 })).toMatchObject({ cause: 'ambiguous' });
});

describe.concurrent('what counts as shown', () => {
  test('text that is painted out is not, and words from a style sheet are', () =>
    expectLastToFail(
      `<style>.badge::after{content:"Sold out"}</style><p>Kettle <span class=badge></span></p>
       <p style="filter:opacity(0)">Alpha<p style="-webkit-text-fill-color:transparent">Beta
       <p style="mask-image:linear-gradient(transparent,transparent)">Gamma<p style="color:#f000">Delta
       <p style="mask-image:linear-gradient(black,transparent)">Fading`,
      [
        'Verify "Sold out" is shown and "Fading" is shown',
        ...['Alpha', 'Beta', 'Gamma'].map((word) => `Verify "${word}" is not shown`),
        'Verify "Delta" is shown',
      ],
    ));

  test('what has faded, flipped or slid away is not, nor the word behind an icon', () =>
    expectLastToFail(
      `<style>@keyframes out{to{opacity:0}} .face{backface-visibility:hidden} .turned{transform:rotateY(180deg)}</style>
       <p style="animation:out 0s forwards">Alpha</p>
       <div class=turned style="transform-style:preserve-3d"><p class=face>Beta<p class="face turned">Back</div>
       <div style="position:relative;overflow:hidden;height:2em"><p style="position:absolute;left:100%">Gamma</div>
       <button><i style="font-family:'Material Icons'">done</i></button>`,
      [
        'Verify "Back" is shown',
        ...['Alpha', 'Beta', 'Gamma'].map((word) => `Verify "${word}" is not shown`),
        'Click "done"',
        'Verify "Done" is shown',
      ],
    ));

  test('a picture that did not load is not', () =>
    expectLastToFail('<h1>Shop</h1><img alt=Logo src=/none.png>', ['Verify the "Logo" image is shown']));

  test('text behind a layer that fills the window is not', () =>
    expectLastToFail(
      `<p>Refund issued</p><div style="position:fixed;inset:0;background:#fff">Splash</div>
       <p style="position:fixed;bottom:0;z-index:2">A toast</p>`,
      ['Verify "Splash" is shown and "A toast" is shown', 'Verify "Refund issued" is shown'],
    ));

  test('the end of a number with spaced thousands is not', () =>
    expectLastToFail('<p>Total 1&#8239;250,00&nbsp;€</p>', [
      'Verify "1 250,00 €" is shown',
      'Verify "250,00 €" is shown',
    ]));

  test('a draft in an editor is not', () =>
    expectLastToFail('<h1>Chat</h1><div contenteditable aria-label=Reply style="min-height:2em"></div>', [
      'Type "See you" into the Reply field',
      'Verify the Reply field has the value "See you"',
      'Verify "See you" is shown',
    ]));

  test('a list item that was rolled back is not', () =>
    expectLastToFail(
      `<button onclick="list.innerHTML='<li>Milk';setTimeout(()=>list.innerHTML='',200)">Add</button><ul id=list></ul>`,
      ['Click "Add"', 'Verify "Milk" is shown'],
      {},
    ));

  test('a success message that came before the refusal is not', async () => {
    const site = await engine.site({
      '/': `<button onclick="out.textContent='Saved';setTimeout(()=>fetch('/save',{method:'POST'})
        .then(()=>out.textContent='Try again'),400)">Save</button><p id=out role=status></p>`,
    });
    const { status, line } = await engine.run(site, [
      'Click "Save"',
      'Wait for "Try again"',
      'Verify "Saved" is shown',
    ]);
    expect([status, line]).toEqual(['failed', 'Verify "Saved" is shown']);
  });
});

describe.concurrent('where a value is read', () => {
  test("a row's state is not what its button offers", () =>
    expectLastToFail('<table><tr><th>User<th>State<th><tr><td>Kim<td>Locked<td><button>Set active</button></table>', [
      'Verify the "Kim" row contains "Set active"',
      'Verify the "Kim" row contains "active"',
    ]));

  test('a value leaves out its button and its old price, and a class can give a state', () =>
    expectLastToFail(
      `<style>.was{text-decoration:line-through}</style><dl><dt>Plan<dd>Basic <button>Change</button></dl><p>Price <span class=was>$80</span> <b>$60</b></p>
       <label>Code <input class=is-invalid></label><button class="btn disabled">Pay</button>`,
      [
        'Verify "Plan" is "Basic" and "Price" is "$60"',
        'Verify the "Code" field is invalid',
        'Verify the "Pay" button is disabled',
        'Verify "Plan" is not "Basic"',
      ],
    ));

  test.each([
    ['<dl><dt>Backups<dd>Disabled</dl>', 'Verify "Backups" is enabled'],
    ['<label><input type=checkbox role=switch> Backups</label>', 'Verify "Backups" is enabled'],
    ['<button class=underline>Billing</button>', 'Verify the "Billing" tab is not selected'],
    ['<button>Shipping</button><p>Two days', 'Verify the "Shipping" button is collapsed'],
  ])('a state that %s does not give is not guessed', async (page, line) => {
    expect((await engine.run(page, [line], { stepTimeoutMs: 200 })).status).toBe('inconclusive');
  });

  test('a search box is not the field that it searches by', () =>
    expectLastToFail('<input placeholder="Search by email">', ['Verify the "Email" field is shown']));

  test('a header in a table of its own heads the next, and words do not run from row to row', () =>
    expectLastToFail(
      `<div><table><tr><th>Item<th>Qty</table></div><div><table><tr><td>Desks<td>3<tr><td>Lamps<td>1</table></div>`,
      ['Verify the "Qty" column of the "Desks" row is "3" and the table has 2 rows', 'Verify "3 Lamps" is shown'],
    ));

  test('a notice that a list is empty is no item', () =>
    expectLastToFail('<ul aria-label=Tasks><li>No tasks yet</ul>', ['Verify the "Tasks" list has 1 item']));

  test('only the first link of the current item is selected', () =>
    expectLastToFail('<ul><li class=active><a href="#a">Reports</a> <a href="#b">Sales</a></ul>', [
      'Verify the "Reports" link is selected',
      'Verify the "Sales" link is selected',
    ]));

  test('a column may be named with its group', () =>
    expectLastToFail(
      `<table><thead><tr><th rowspan=2>Region<th colspan=2>Web<th colspan=2>Shop<tr><th>Sales<th>Cost<th>Sales<th>Cost
       <tbody><tr><td>North<td>10<td>5<td>30<td>6</table>`,
      [
        'Verify the "Shop Sales" column of the "North" row is "30"',
        'Verify the "Web Sales" column of the "North" row is "30"',
      ],
    ));

  test('of a record that is listed twice, an action means the one with its control', () =>
    expectLastToFail(
      `<ul><li><a href="#open">open</a> <b>books</b><li><a href="#no">open</a> <b>films</b></ul>
       <table><tr><th>Name<th>Rows<tr><td>books<td>7</table>`,
      ['Click "open" in the "books" row', 'Verify the URL ends with "#open"', 'Verify the "books" row contains "open"'],
    ));

  test('a flat CSS grid has rows and columns', () =>
    expectLastToFail(
      `<div style="display:grid;grid-template-columns:repeat(3,8em)"><b>Room</b><b>Beds</b><b>Book</b>
       <span>Aspen</span><span>2</span><button>Hold</button>
       <span>Birch</span><span>4</span><button onclick="textContent='Held'">Hold</button></div>`,
      [
        'Verify the "Beds" column of the "Birch" row is "4" and the table has 2 rows',
        'Click "Hold" in the "Birch" row',
        'Verify the "Book" column of the "Birch" row is "Held"',
        'Verify the "Aspen" row contains "4"',
      ],
    ));

  test('lines of divs under a line of headers have columns', () =>
    expectLastToFail(
      `<style>.line{display:flex}.line>*{width:8em}</style><div><div class=line><b>Name</b><b>Won</b><b>Lost</b></div>
       <div><div class=line><i>Lions</i><i>3</i><i>9</i></div><div class=line><i>Bears</i><i>9</i><i>4</i></div></div></div>`,
      ['Verify the "Won" column of the "Lions" row is "3"', 'Verify the "Won" column of the "Lions" row is "9"'],
    ));

  test('a label may lead its line or follow its figure', () =>
    expectLastToFail(
      `<p>Total <b>$44.00</b></p><p>Price <s>$80</s> <b>$60</b></p><dl><dt>Fare<dd>$19<sup>99</sup></dl>
       <div><div><h2>120</h2><p>Orders</p></div><div><h2>45</h2><p>Returns</p></div></div>`,
      [
        'Verify "Total" is "$44.00" and "Price" is "$60" and "Fare" is "$19.99"',
        'Verify "Returns" is "45"',
        'Verify "Orders" is "45"',
      ],
    ));

  test('words name the box behind a bare dropdown, and a link before the checkbox beside it', () =>
    expectLastToFail(
      `<table><tr><th>Phone<td><select><option>+47<option>+33</select><td><input></table>
       <p><input type=checkbox> <a href="#edit">edit</a></p>`,
      [
        'Type "5550100" into the "Phone" field',
        'Select "+33" from the "Phone" dropdown',
        'Click "edit"',
        'Verify the URL ends with "#edit" and the "Phone" field has the value "5550100"',
        'Verify the "Phone" field has the value "+33"',
      ],
    ));

  test('the same link in the menu and the footer is one link', () =>
    expectLastToFail('<nav><a href="#pricing">Pricing</a></nav><footer><a href="#pricing">Pricing</a></footer>', [
      'Click "Pricing"',
      'Verify the URL ends with "#pricing"',
      'Verify "Free" is shown',
    ]));
});
