import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

describe.concurrent('text that nobody could read', () => {
  const panel = (colour) => `<div style="position:absolute;inset:0;background:${colour}"></div>`;
  const narrow = 'white-space:nowrap;overflow:hidden;text-overflow:ellipsis;width:70px;font:16px monospace';

  test.each([
    ['blurred', '<div style="filter:blur(8px)"><p>Fee: 4071.25</div>'],
    ['masked as dots', '<p>Fee: <code style="-webkit-text-security:disc">4071.25</code>'],
    ['written backwards', '<p>Fee: <bdo dir=rtl>4071.25</bdo>'],
    ['behind a layer', `<p>Fee: 4071.25</p>${panel('#ddd;position:fixed')}`],
    ['blurred', `<div style="position:relative"><p>Fee: 4071.25</p>${panel('#fff3;backdrop-filter:blur(8px)')}</div>`],
    [
      'in the colour',
      `<div style="position:relative">${panel('#b00')}<p style="position:relative;color:#b00">Fee: 4071.25</div>`,
    ],
    ['cut off', `<p style="${narrow}">Fee: 4071.25`],
    [
      'cut off',
      '<p style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden">Terms<br>Fee: 4071.25',
    ],
  ])('%s shows neither presence nor absence', async (why, page) => {
    const site = await engine.site(`<h1>Loan</h1>${page}`);
    const run = (line) => engine.run(site, [line], { stepTimeoutMs: 100 });
    for (const line of ['"4071.25" is shown', 'The "Fee" is 4071.25'])
      expect(await run(line)).toMatchObject({ status: 'failed', observed: expect.stringContaining(why) });
    expect((await run('"4071.25" is not shown')).status).toBe('inconclusive');
  });

  const over = (cover) =>
    `<h1>Loan</h1><div style="position:relative;font:16px monospace;padding:4px">Fee: 4071.25${cover}</div>`;
  const canvas = (kind, script) =>
    `<canvas id=c style="position:absolute;top:0;left:50px;width:90px;height:28px"></canvas><script>c.getContext('${kind}')?.${script}</script>`;

  test.each([
    ['a picture', over(canvas('2d', 'fillRect(0, 0, 300, 150)'))],
    ['a patch on its last digits', over(panel('#000;left:90px'))],
    [
      'a shape, below the fold',
      `<div style="height:200vh"></div><p style="font:16px monospace;clip-path:polygon(0 0,44px 0,44px 30px,200px 30px,200px 99px,0 99px)">Fee: 4071.25`,
    ],
  ])('is a figure that %s hides, and not the word beside it', (_, page) =>
    expectLastToFail(page, ['"Fee" is shown', '"4071.25" is shown']),
  );

  test.each([
    ['a clear picture', over(canvas('2d', 'fillRect(0, 0, 3, 3)')), ['"4071.25" is shown'], 'passed'],
    ['a frame', over('<iframe style="position:absolute;inset:0"></iframe>'), ['"4071.25" is shown'], 'inconclusive'],
    [
      'a sticker',
      over('<b style="position:absolute;inset:0 auto 0 50px;width:90px;background:#eee">Sold</b>'),
      ['"4071.25" is shown'],
      'inconclusive',
    ],
    ['a lasting panel', over(panel('#ddd')), ['"4071.25" is not shown'], 'passed'],
    [
      'a panel that a click brings',
      `${over(`<div id=v hidden>${panel('#ddd')}</div>`)}<button onclick="v.hidden = false">Waive</button>`,
      ['Click "Waive"', '"4071.25" is not shown'],
      'inconclusive',
    ],
  ])('or not, under %s', async (_, page, lines, status) => {
    const result = await engine.run(page, lines, { stepTimeoutMs: 200 });
    expect(result.status, result.reason).toBe(status);
  });

  test('is not text that ends in an ellipsis, lies on a panel or under a menu, or is blurred by a dialog', () =>
    expectLastToFail(
      `<p style="${narrow}">Quarterly report for the board</p>
       <div style="position:relative">${panel('#b00')}<p style="position:relative;color:#fff">Alpha</div>
       <div style="position:relative"><p>Beta</p><ul style="position:absolute;top:0;margin:0;width:90px;background:#eee"><li>Rename</ul></div>
       <main style="filter:blur(8px)">Gamma</main><dialog open>Sure?</dialog>
       <svg width=90 height=30><text x=5 y=20>North</text><text x=200 y=20>South</text></svg>`,
      ['The page shows "Quarterly report for the board", "Alpha", "Beta", "Gamma" and "North"', '"South" is shown'],
    ));
});

describe.concurrent('what a style sheet changes', () => {
  test("signs and words count, but not in a control's name or as a cell's caption", () =>
    expectLastToFail(
      `<style>.debit::before{content:"−"} [data-error]::after{content:attr(data-error);display:block}
       a::after{content:" (external)"} td::before{content:attr(data-label)}</style>
       <dl><dt>Balance<dd class=debit>$240</dl><div data-error="Address rejected">Email</div><a href=#a>Help</a>
       <table><tr><th>Name<th>Stock<tr><td data-label=Name>Lamp<td data-label=Stock>12</table>`,
      [
        'The "Balance" is -240 and "Address rejected" is shown',
        'Click "Help"',
        'The "Stock" column of the "Lamp" row is 12',
        'The "Balance" is $240',
      ],
    ));

  test('entries stand in the order in which they are drawn', () => {
    const row = (top, price) =>
      `<div role=row style="position:absolute;top:${top}px"><span role=gridcell>${price}</span></div>`;
    return expectLastToFail(
      `<div style="display:flex;flex-direction:column-reverse"><p>Noon</p><p>Lunch</p></div>
       <div style="display:flex"><p style="order:1">Omega</p><p>Alpha</p></div>
       <div role=grid><div role=row><b role=columnheader>Price</b></div>
       <div style="position:relative;height:90px">${row(60, 8)}${row(0, 35)}${row(30, 210)}</div></div>`,
      [
        '"Lunch" appears before "Noon"',
        '"Alpha" appears before "Omega"',
        'The "Price" column is sorted in ascending order',
      ],
    );
  });

  test('letters in boxes make words, readings are left out, and a toast escapes its box', () =>
    expectLastToFail(
      `<p>${[...'Won'].map((letter) => `<span style="display:inline-block">${letter}</span>`).join('')}</p>
       <p><ruby>山田<rt>やまだ</rt></ruby><ruby>太郎<rt>たろう</rt></ruby></p>
       <div style="height:0;overflow:hidden"><p>Folded</p><p style="position:fixed;bottom:0">Copied</p></div>`,
      ['The page shows "Won", "山田太郎" and "Copied"', '"Folded" is shown'],
    ));

  test('a colour is the one that is painted, and what takes no input is not enabled', () =>
    expectLastToFail(
      `<p style="color:red;-webkit-text-fill-color:green">Overdue</p><form inert><button>Save</button></form>
       <button style="background:green linear-gradient(#d00,#b00)">Deploy</button>`,
      ['"Overdue" is shown in green', 'The "Deploy" button has a red background', 'The "Save" button is enabled'],
    ));
});

describe.concurrent('parts of a page', () => {
  const BOARD =
    '<h2>Doing</h2><p>Write brief</p><p>Book venue</p><section><h2>Done</h2><p>Pick date</p></section><h2>Later</h2>';

  test.each(['section', 'column'])('a %s is all that stands under its heading', (noun) =>
    expectLastToFail(BOARD, [
      `"Book venue" is shown in the "Doing" ${noun}`,
      `The "Done" ${noun} does not contain "Book venue"`,
      `"Pick date" is not shown in the "Done" ${noun}`,
    ]),
  );

  test('a row with pinned cells is one row, and a sum is no part of an order', () => {
    const part = (cells) =>
      `<div role=rowgroup>${cells.map((cell, at) => `<div role=row aria-rowindex=${at + 1}><div role=${at ? 'gridcell' : 'columnheader'}>${cell}</div></div>`).join('')}</div>`;
    return expectLastToFail(
      `<div role=grid>${part(['Trip', 'Hotel', 'Taxi', 'Total'])}${part(['Cost', 90, 10, 100])}</div>`,
      [
        'The "Cost" column is sorted in descending order',
        'The "Cost" column of the "Taxi" row is 10',
        'The "Cost" column of the "Hotel" row is 10',
      ],
    );
  });

  test('tiles may share a parent, and a version is no amount', () =>
    expectLastToFail(
      `<div style="display:grid"><b>14</b><span>Open</span><b>6</b><span>Late</span></div><dl><dt>Version<dd>2.1</dl>`,
      ['The "Late" is 6 and the "Open" is 14', 'The "Version" is "2.10"'],
    ));

  test('a new line of plain text is a message, and one that was there before is not', () =>
    expectLastToFail(`<p>Code required</p><p id=p></p><button onclick="p.append('Wrong password')">Go</button>`, [
      'Click "Go"',
      'An error says "Wrong password"',
      'An error says "Code required"',
    ]));
});

test('a value that a worker takes back has not changed, by a sum or otherwise', () =>
  expectLastToFail(
    `<p>Balance: <b id=b>$1,050.10</b></p><button onclick="b.textContent='$1,030.10';w.postMessage(0)">Pay</button>
     <script>const w = new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(0), 400)'])));
     w.onmessage = () => (b.textContent = '$1,050.00')</script>`,
    [
      'Remember the "Balance" as before',
      'Click "Pay"',
      'The "Balance" is {{before}} - 0.10',
      'The "Balance" is 20 less than {{before}}',
    ],
  ));

test('a figure that counts past a value never had it', () =>
  expectLastToFail(
    `<p>Donors: <b id=n>0</b></p>
     <button onclick="let v = 0; const t = setInterval(() => (n.textContent = ++v) < 12 || clearInterval(t), 50)">Count</button>`,
    ['Click "Count"', 'The "Donors" is between 8 and 11'],
    { stepTimeoutMs: 1000 },
  ));
