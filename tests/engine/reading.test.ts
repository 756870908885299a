import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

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
