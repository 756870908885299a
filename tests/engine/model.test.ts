import { describe, expect, it } from 'vitest';
import { ModelError } from '../../src/program/question.ts';
import { useEngine } from '../support/engine.ts';
import { choiceOf, choose, clickOn, means, pointAt, refOf, scripted } from '../support/scripted-model.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 300 };
const UTF8 = '<!doctype html><meta charset=utf-8>';

describe.concurrent('a line that a model read', () => {
  const bank = (paid) => `<h1>Account</h1><dl><dt>Balance</dt><dd id=b>$40.00</dd></dl><div role=status id=m></div>
    <button onclick="b.textContent = '${paid}'; m.textContent = 'Thanks, all settled'">Settle up</button>`;
  const GOAL = 'Pay off the account and make sure the balance clears';
  const READING = [
    { words: 'Pay off the account', steps: [{ do: 'click', on: ['Pay', 'Pay off'] }] },
    { words: 'make sure the balance clears', about: 'balance', is: 'equals', value: 0 },
  ];
  const payer = () => scripted({ [GOAL]: READING }, clickOn('Settle up'));

  it('is read with no page, replays with no model, and still fails on a broken app', async () => {
    const ask = payer();
    const first = await engine.run(bank('$0.00'), [GOAL], { ask });
    expect(first, first.reason).toMatchObject({ status: 'passed', usage: { modelCalls: 2 } });
    expect(ask.readings[0].text).not.toMatch(/Settle|\$40/);
    const says = 'Click "Pay" or "Pay off"; expect the "balance" to be "0".';
    expect([first.evidence.lines[0].reading, first.recording[0].says]).toEqual([says, says]);

    const { recording } = first;
    expect(await engine.run(bank('$0.00'), [GOAL], { recording })).toMatchObject({
      status: 'passed',
      recording: undefined,
    });
    const broken = await engine.run(bank('$4.00'), [GOAL], { ...quick, recording, ask: payer() });
    expect(broken).toMatchObject({ status: 'failed', usage: { modelCalls: 0 }, recording: undefined });
  });

  it('replays its failure too, and goes on to the lines that it never reached once the app is mended', async () => {
    const lines = [GOAL, 'Expect: Somewhere it says "all settled" now'];
    const ask = scripted(
      (line) => (line === GOAL ? READING : { is: 'contains', value: 'all settled' }),
      clickOn('Settle up'),
    );
    const { status, recording } = await engine.run(bank('$4.00'), lines, { ...quick, ask });
    expect([status, recording[0].failed, ask.readings.length]).toEqual(['failed', true, 1]);
    expect((await engine.run(bank('$4.00'), lines, { ...quick, recording })).status).toBe('failed');
    const mended = await engine.run(bank('$0.00'), lines, { recording });
    expect([mended.status, mended.checks.computed, mended.recording[0].failed]).toEqual(['passed', 2, undefined]);
  });

  it('is reused by another test on the same kind of page', async () => {
    const { recording: shared } = await engine.run(bank('$0.00'), [GOAL], { ask: payer() });
    const other = await engine.run(bank('$0.00'), ['"Account" is shown', GOAL], { shared, ask: payer() });
    expect(other).toMatchObject({ status: 'passed', usage: { modelCalls: 0 } });
    const elsewhere = await engine.run({ '/b': bank('$0.00') }, [GOAL], { shared, start: '/b', ask: payer() });
    expect(elsewhere).toMatchObject({ status: 'passed', usage: { modelCalls: 1 } });
  });

  it('needs a model again when a pinned text changes in more than a time or an id, and fails when it is gone', async () => {
    const page = (message) =>
      `<button onclick="m.textContent = '${message}'">Save</button><div role=status id=m></div>`;
    const lines = ['Click "Save"', 'Expect: A message confirms it'];
    const ask = scripted(() => means('It was stored'), choose('It was stored'));
    const { recording, checks } = await engine.run(page('Stored as 7f3a9c at 9:15, 2m ago'), lines, { ask });
    expect(checks).toMatchObject({ computed: 0, pinned: 1 });
    expect(ask.questions[0].text).not.toMatch(/confirms|button/);
    const replay = (message) => engine.run(page(message), lines, { ...quick, recording });
    expect((await replay('Stored as 01bd44 at 10:40, 5m ago')).status).toBe('passed');
    expect(await replay('Nothing stored')).toMatchObject({ status: 'inconclusive', cause: 'needs-model' });
    expect((await replay('')).status).toBe('failed');
  });

  it('is judged afresh on each run, and only by a model that saw the picture', async () => {
    const lines = ['Expect: The layout looks like a terminal'];
    const ask = scripted(() => ({ is: 'looks', value: 'A terminal', or: ['A shop'] }), choose('A terminal'));
    const { checks, recording } = await engine.run('<h1>Hi</h1>', lines, { ask });
    expect([checks.judged, typeof ask.questions[0].image]).toEqual([1, 'string']);
    expect(await engine.run('<h1>Hi</h1>', lines, { recording })).toMatchObject({ cause: 'needs-model' });
    const blind = async (question) => ({ ...(await ask(question)), imageUnseen: true });
    expect((await engine.run('<h1>Hi</h1>', lines, { ask: blind, recording })).status).toBe('inconclusive');
  });

  it('fails for a control that the engine agrees is missing, on replay too', async () => {
    const lines = ['Put the message in the archive', '"Inbox" is shown'];
    const ask = scripted(() => ({ steps: [{ do: 'click', on: 'Archive' }] }), { absent: true });
    const run = (name, more) => engine.run(`<h1>Inbox</h1><button>${name}</button>`, lines, { ...quick, ...more });
    const { cause, recording } = await run('Delete', { ask });
    expect([cause, (await run('Delete', { recording })).cause]).toEqual(['missing-control', 'missing-control']);
    expect((await run('Archive', { recording })).cause).toBe('stale-recording');
    expect(await run('Archive', { recording, ask })).toMatchObject({ status: 'passed', usage: { modelCalls: 0 } });
  });

  it('keeps expressions in its recording, not what they stood for', async () => {
    const page = `<label>Amount <input id=a></label><button onclick="r.textContent = a.value < 500 ? 'Approved' : 'Declined'; b.textContent -= a.value">Apply</button>
      <p>Result: <b id=r></b></p><p>Budget: <b id=b>1000</b></p>`;
    const lines = [
      'Apply for a loan of {{amount}}',
      'Expect: The result comes back as {{outcome}}, the budget less {{amount}}',
    ];
    const steps = [
      { do: 'remember', on: 'Budget', value: 'was' },
      { do: 'fill', on: 'Amount', value: '{{amount}}' },
      { do: 'click', on: 'Apply' },
    ];
    const claims = [
      { about: 'result', is: 'equals', value: '{{outcome}}' },
      { about: 'budget', is: 'equals', value: '{{was - amount}}' },
    ];
    const ask = scripted((line) => (line === lines[0] ? { steps } : claims));
    const { recording, status, reason } = await engine.run(page, lines, {
      ask,
      variables: { amount: '100', outcome: 'Approved' },
    });
    expect(status, reason).toBe('passed');
    const replay = (amount, outcome) =>
      engine.run(page, lines, { ...quick, recording, variables: { amount, outcome } });
    expect([(await replay('900', 'Declined')).status, (await replay('900', 'Approved')).status]).toEqual([
      'passed',
      'failed',
    ]);
  });

  it('is resolved afresh and never recorded when it opts out', async () => {
    const lines = [{ text: 'Purchase the thing', record: false }, '"Bought" is shown'];
    const page = `<button onclick="this.after(' Bought')">Buy</button>`;
    const { recording } = await engine.run(page, lines, { ask: scripted({}, clickOn('Buy')) });
    expect(recording.map(({ line }) => line)).toEqual(['"Bought" is shown']);
  });

  it('is not recorded by an age that stands beside its field', async () => {
    const page = (age) =>
      `<ul><li><span>notes.md</span> <span>${age}s ago</span></li><li><input onkeydown="o.textContent = this.value"></li></ul><p id=o>`;
    const lines = ['Call it todo.txt and hit Enter', '"todo.txt" is shown'];
    const steps = (question) => [
      { do: 'fill', ref: refOf(question, 'textbox'), value: 'todo.txt' },
      { do: 'press', value: 'Enter' },
    ];
    const { recording } = await engine.run(page(25), lines, { ask: scripted({}, steps) });
    expect(await engine.run(page(31), lines, { recording, frozen: true })).toMatchObject({ status: 'passed' });
  });
});

describe.concurrent('recordings of built-in phrases', () => {
  it('work out unique values, captures and dates on each run', async () => {
    const page = `<label>Name <input oninput="echo.textContent = this.value"></label><p>Echo: <b id=echo></b></p><p>Day: ${new Date(Date.now() + 864e5).toISOString().slice(0, 10)}</p>`;
    const lines = [
      'Type n-{{unique}} into Name',
      'Remember the "Echo" as first',
      'The "Echo" is "n-{{unique}}"',
      'The "Day" is {{today+1}}',
    ];
    const browser = { timezone: 'UTC' };
    const first = await engine.run(page, lines, { browser });
    const second = await engine.run(page, lines, { browser, recording: first.recording });
    expect([first.status, second.status]).toEqual(['passed', 'passed']);
    expect(second.captures.first).not.toBe(first.captures.first);
    expect(first.recording[0].says).toBe('Fill the "Name" field with "n-{{unique}}".');
  });

  it("do not hold the app's address", async () => {
    const site = await engine.site({ '/': '<a href="/b">B</a>', '/b': '<h1>Bee</h1>' });
    const lines = ['Go to http://localhost:1/b', '"Bee" is shown', `Go to ${site.url}/`, 'Click "B"'];
    const { status, recording } = await engine.run(site, lines, { writtenUrl: 'http://localhost:1' });
    expect(status).toBe('passed');
    expect(JSON.stringify(recording)).not.toMatch(/localhost|127\.0\.0\.1/);
  });
});

describe.concurrent('actions in free wording', () => {
  const shop = {
    '/': `<form action=/in><label>Username <input name=u></label><label>Password <input type=password name=p></label><button>Enter</button></form>`,
    '/in': '<h1>Home</h1><a href=/products>Products</a>',
    '/products': `<h1>Products</h1><table><tr><th>Name<th>Stock<tr><td>Desk Lamp<td>4<tr><td>Floor Lamp<td>12</table>`,
  };
  const signIn = {
    goal: true,
    steps: [
      { do: 'fill', on: ['Username', 'Email'], value: 'ann' },
      { do: 'fill', on: 'Password', value: '{{secret.PW}}' },
      { do: 'submit', on: ['Log in'] },
    ],
  };

  it('need no question about a page that leaves no doubt', async () => {
    const readings = {
      'Get in as ann / {{secret.PW}}': signIn,
      'Bring up the product list': { steps: [{ do: 'click', on: ['Products'] }] },
      'Two products show up, and Floor Lamp has 12 in stock': [
        { words: 'Two products show up', about: 'products', read: 'count', is: 'equals', value: 2 },
        { words: 'Floor Lamp has 12 in stock', about: 'stock', of: 'Floor Lamp', is: 'equals', value: '12' },
      ],
    };
    const lines = Object.keys(readings).map((text, at) => ({ text, role: at < 2 ? 'step' : 'expect' }));
    const result = await engine.run(shop, lines, { ask: scripted(readings), secrets: { PW: 'hunter-2-x' } });
    expect(result, result.reason).toMatchObject({
      status: 'passed',
      usage: { modelCalls: 1 },
      checks: { computed: 2 },
    });
  });

  it('never press a control whose name is only a guess', async () => {
    const page = `<button onclick="fetch('/wrong')">Continue</button><button onclick="this.after(' Placed')">Order</button>`;
    const ask = scripted(() => ({ steps: [{ do: 'click', on: ['Continue', 'Buy'] }] }), clickOn('Order'));
    const { status, site } = await engine.run(page, ['Finish the purchase', '"Placed" is shown'], { ask });
    expect([status, site.requests.join().includes('wrong')]).toEqual(['passed', false]);
  });

  it('ask what is left when a guess stops short, and one answer serves the claims after it', async () => {
    const page = `<div><b>Left</b> <i id=n>3 files</i></div><button onclick="d.showModal()">Delete</button>
      <dialog id=d>Sure? <button onclick="d.close(); n.textContent = '2 files'">Yes</button></dialog>`;
    const lines = ['Delete the file for good', 'Expect: The tally drops to 2'];
    const ask = scripted(
      (line) =>
        line === lines[0]
          ? { goal: true, removes: true, steps: [{ do: 'click', on: 'Delete' }] }
          : { about: 'tally', is: 'equals', value: 2 },
      (question) => ({
        answers: [
          { n: 1, steps: clickOn('Yes')(question) },
          { n: 2, ref: refOf(question, 'Left') },
        ],
      }),
    );
    const result = await engine.run(page, lines, { ask });
    expect([result.status, ask.questions.length], result.reason).toEqual(['passed', 1]);
    expect(ask.questions[0].text).not.toContain('drops');
  });

  it('are never repeated when a model takes over from the grammar', async () => {
    const page = `<button onclick="fetch('/add')">Add</button><button onclick="this.after(' Done')">Finish up</button>`;
    const steps = [
      { do: 'click', on: 'Add' },
      { do: 'click', on: 'Checkout' },
    ];
    const again = (question) => [...clickOn('Add')(question), ...clickOn('Finish')(question)];
    const ask = scripted(() => ({ steps }), again, clickOn('Finish'));
    const { status, site } = await engine.run(page, ['Click Add and click Checkout', '"Done" is shown'], {
      ...quick,
      ask,
    });
    expect([status, site.requests.filter((request) => request.includes('add')).length]).toEqual(['passed', 1]);
    expect(ask.questions[1].text).toContain('never done twice');
  });

  it('do not require a popup that was in the way once', async () => {
    const page = (popup) =>
      `<button onclick="this.after('Bought')">Buy</button>${popup ? '<div style="position:fixed;inset:0;background:#fff">Cookies <button onclick="this.parentNode.remove()">Got it</button></div>' : ''}`;
    const lines = ['Buy the thing', '"Bought" is shown'];
    const steps = (question) => [{ ...clickOn('Got it')(question)[0], optional: true }, ...clickOn('"Buy')(question)];
    const { recording } = await engine.run(page(true), lines, {
      ...quick,
      ask: scripted(() => ({ steps: [{ do: 'click', on: 'Buy' }] }), steps),
    });
    for (const popup of [true, false])
      expect((await engine.run(page(popup), lines, { recording })).status).toBe('passed');
  });

  it('tell a loop by the page, so six clicks on Next are none', async () => {
    const page = (step) => `<p>Page <b id=n>1</b></p><button onclick="n.textContent -= -${step}">Next</button>`;
    const pager = () =>
      scripted({}, (question) =>
        /Page (\[\d+\] )?7/.test(question.text) ? [] : { steps: clickOn('Next')(question), more: true },
      );
    const lines = ['Keep going until the end', '"Page 7" is shown'];
    expect((await engine.run(page(1), lines, { ask: pager() })).status).toBe('passed');
    expect(await engine.run(page(0), lines, { ask: pager() })).toMatchObject({
      status: 'inconclusive',
      cause: 'budget',
    });
    expect(await engine.run(page(1), lines, { ask: pager(), maxQuestions: 2 })).toMatchObject({
      cause: 'budget',
      usage: { modelCalls: 2 },
    });
  });

  it('name the data that a test lacks, and guess no password', async () => {
    const ask = scripted({}, (question) => [{ do: 'fill', ref: refOf(question, 'Password"'), value: 'letmein' }], {
      needs: 'password',
    });
    const result = await engine.run(shop, ['Given: The user is logged in'], { ask });
    expect(result).toMatchObject({ cause: 'precondition', reason: expect.stringContaining('--var password=') });
    expect(result.evidence.lines[0].actions).toEqual([]);
  });
});

describe.concurrent('the dialogue', () => {
  it('stays bounded on a long table, and can search it', async () => {
    const rows = Array.from({ length: 1500 }, (_, at) => `<tr><td>Item ${at}<td>${at * 3}`).join('');
    const ask = scripted(
      () => ({ about: 'units left', of: 'Item 1321', is: 'equals', value: '3963' }),
      { search: 'Item 777' },
      { search: 'Item 1321' },
      (question) => ({ ref: refOf(question, 'Item 1321'), part: 'Stock' }),
    );
    const page = `<table><tr><th>Name<th>Stock${rows}</table>`;
    const result = await engine.run(page, ['Expect: Item 1321 should have 3963 units left'], {
      ask,
      stepTimeoutMs: 5000,
    });
    expect(result.status, result.reason).toBe('passed');
    expect(ask.questions.map(({ text }) => text.includes('Item 777'))).toEqual([false, true, false]);
    expect(Math.max(...ask.questions.map(({ text }) => text.length))).toBeLessThan(4000);
  });

  it('does not count thinking time against the test', async () => {
    const slow = (question) => new Promise((resolve) => setTimeout(resolve, 9000, clickOn('Buy')(question)));
    const result = await engine.run('<button>Buy</button>', ['Purchase it', '"Buy" is shown'], {
      ask: scripted({}, slow),
      timeoutMs: 8500,
    });
    expect(result.status, result.reason).toBe('passed');
  });

  it('ends as an error, never a failure, when the model is broken', async () => {
    const down = () => Promise.reject(new ModelError('The model is down.'));
    for (const ask of [down, scripted(() => ({ steps: 'nonsense' })), scripted({}, { answers: [] })])
      expect(await engine.run('<h1>Hi</h1>', ['Do the usual'], { ask })).toMatchObject({
        status: 'error',
        cause: 'model',
      });
  });
});

describe.concurrent('what claims can say', () => {
  const page = `${UTF8}<title>Shop</title><h1>Bestellungen</h1><p>Amount due: 128.40 EUR</p><p>Showing 3 orders today</p>
    <table><tr><th>Order<th>Status<th>Total<tr><td>SO-1<td>bezahlt<td>$5<tr><td>SO-2<td>発送済み<td>$15<tr><td>SO-3<td>pagado<td>$30</table>
    <h2>Comments</h2><div>${[
      ['Ann', 'Nice post'],
      ['Bob', 'Too long'],
    ]
      .map(([who, what]) => `<article><b>${who}</b> <i>2m ago</i><p>${what}</p></article>`)
      .join('')}</div>
    <button disabled>Send order</button>`;
  // Each is true as it stands, and false with the last value in place of its own.
  const CASES = [
    ['Der Status von SO-1 ist §', { about: 'Status', of: 'SO-1', is: 'equals' }, 'bezahlt', 'pagado'],
    [
      'El estado de SO-3 no es §',
      { about: 'estado', of: 'SO-3', is: 'equals', not: true },
      'bezahlt',
      'pagado',
      (question) => ({ ref: refOf(question, 'SO-3'), part: 'Status' }),
    ],
    ['SO-2のStatusは§です', { about: 'Status', of: 'SO-2', is: 'equals' }, '発送済み', 'bezahlt'],
    [
      'What is owed lies within §',
      { about: 'owed', is: 'between' },
      ['100', '130'],
      ['50', '100'],
      pointAt('Amount due'),
    ],
    ['The counter says §', { about: 'counter', is: 'equals' }, '3', '4', pointAt('Showing')],
    [
      '§ remarks were left',
      { about: 'remarks', read: 'count', is: 'equals' },
      '2',
      '3',
      (question) => ({ ref: `${refOf(question, 'Ann')},${refOf(question, 'Bob')}` }),
    ],
    ['"Too long" was written by §', { of: 'Too long', is: 'contains' }, 'Bob', 'Ann', pointAt('Too long')],
    ['Nothing but § turn up', { is: 'only' }, ['SO-1', 'SO-2', 'SO-3'], ['SO-1', 'SO-2']],
    ['§ is still among them', { is: 'listed', now: true }, 'SO-2', 'SO-9', pointAt('table')],
    ['§ has left us', { is: 'listed', not: true }, 'SO-9', 'SO-2'],
    ['No total goes over §', { about: 'total', every: true, is: 'at-most' }, '$30', '$20'],
    ['§ heads them all', { at: 1, is: 'contains' }, 'SO-1', 'SO-3'],
    [
      'Es öffnet sich die Seite §',
      { is: 'page', or: ['Start'] },
      'Bestellungen',
      'Kunden',
      (question) => ({ choice: choiceOf(question, 'None') }),
    ],
  ];

  it.each(CASES)('%s', async (wording, claim, right, wrong, answer) => {
    const verdicts = [];
    for (const value of [right, wrong]) {
      const line = `Expect: ${wording.replace('§', [value].flat().join(' to '))}`;
      const { status, reason } = await engine.run(page, [line], {
        ...quick,
        ask: scripted(() => ({ ...claim, value }), ...[answer ?? []].flat()),
      });
      verdicts.push(`${status}: ${reason}`);
    }
    expect(verdicts).toEqual([expect.stringMatching(/^passed/), expect.stringMatching(/^failed/)]);
  });
});

describe.concurrent('an entry that a model made in a version 1 recording', () => {
  const page = `<dl><dt>Status</dt><dd>unpaid</dd></dl><button onclick="fetch('/pay')">Settle</button>`;
  const line = 'Hit Pay and the status turns to paid';
  const recording = [{ line, by: 'model', program: [{ op: 'click', target: { role: 'button', name: 'Settle' } }] }];

  it('is read once, keeps its actions, and gets the check that it had lost', async () => {
    const ask = scripted(() => [
      { words: 'Hit Pay', steps: [] },
      { words: 'the status turns to paid', about: 'status', is: 'equals', value: 'paid' },
    ]);
    const lines = [line, '"Status" is shown'];
    const first = await engine.run(page, lines, { ...quick, recording, ask });
    expect(first).toMatchObject({ status: 'failed', usage: { modelCalls: 1 } });
    const again = await engine.run(page, lines, { ...quick, recording: first.recording, ask });
    expect(again).toMatchObject({ status: 'failed', usage: { modelCalls: 0 } });
  });

  it.each([
    [
      'We end up seeing Status',
      [
        { op: 'goto', url: '/' },
        { op: 'check', read: 'text', is: 'contains', value: 'Status' },
      ],
    ],
    [
      'It has "Status" and, with luck, "Sent"',
      [
        {
          op: 'check',
          read: 'text',
          is: 'contains',
          value: 'Status',
          covers: 'It has "Status" and, with luck, "Sent"',
        },
      ],
    ],
  ])('is stale with no model when it plainly falls short: %s', async (text, program) => {
    const result = await engine.run(page, [`Expect: ${text}`], { recording: [{ line: text, by: 'model', program }] });
    expect(result).toMatchObject({ status: 'inconclusive', cause: 'stale-recording' });
  });
});

it.concurrent('a header is found by its link, with a count beside that', async () => {
  const page =
    '<table><tr><th><a href="#">Title</a> <span>1-3 of 3 pages</span><th>Status<tr><td>Bagels<td>draft</table>';
  const { status, reason } = await engine.run(page, ['Click on the "Title" column header', '"Bagels" is shown']);
  expect(status, reason).toBe('passed');
});

it.each([
  ['<textarea id=n aria-label=Notes>Old line</textarea>', 'n.value'],
  ['<div id=n contenteditable role=textbox aria-label=Notes><b>Old</b> line</div>', 'n.innerText'],
])('a fill that appends keeps what %s has', async (field, content) => {
  const page = `${field}<button onclick="o.textContent = 'Saved: ' + ${content}">Save</button><p id=o></p>`;
  const ask = scripted(() => [{ steps: [{ do: 'fill', on: ['Notes'], value: ' and more', append: true }] }]);
  const lines = ['Round off the Notes with: and more', 'Click "Save"', 'Expect: "Saved: Old line and more" is shown'];
  const result = await engine.run(page, lines, { ask });
  expect(result.status, result.reason).toBe('passed');
});

it('a name that is only a part of an entry is a matter of opinion', async () => {
  const page = '<h1>Results</h1><ul><li>Recipes/Croissant</li><li>Suppliers</li></ul>';
  const reading = () => ({ about: 'hits', is: 'listed', value: 'croissant' });
  const run = (share) => {
    const answer = (question) =>
      question.text.includes('CHOOSE')
        ? { choice: choiceOf(question, share) }
        : { ref: `${refOf(question, 'Recipes')},${refOf(question, 'Suppliers')}` };
    return engine.run(page, ['Expect: Among the hits we get that croissant one'], {
      ask: scripted(reading, answer, answer),
    });
  };
  expect(await run('for each')).toMatchObject({ status: 'passed', checks: { pinned: 1 } });
  expect(await run('for none')).toMatchObject({ status: 'failed' });
});

it('an icon that says yes is an opinion, which another icon or colour does not replay', async () => {
  const page = (icon) => `<style>i::before { content: '●' }</style><table><tr><th>Pet<th>Vaccinated
    <tr><td>Rex<td><i class="fa ${icon}"></i><tr><td>Milo<td><i class="fa fa-times"></i></table>`;
  const lines = ['Expect: Rex has had his jabs'];
  const icon = (question) => refOf(question, 'Rex', 'icon');
  const ask = scripted(
    () => ({ about: 'vaccinated', of: 'Rex', is: 'checked' }),
    (question) => ({ ref: icon(question) }),
    (question) => ({ choice: choiceOf(question, 'says yes'), ref: icon(question) }),
  );
  const { status, reason, checks, recording } = await engine.run(page('fa-check green'), lines, { ask });
  expect([status, checks.pinned], reason).toEqual(['passed', 1]);
  const replay = async (other) => (await engine.run(page(other), lines, { ...quick, recording })).status;
  expect(await Promise.all(['fa-check green', 'fa-times red', 'fa-check grey'].map(replay))).toEqual([
    'passed',
    'inconclusive',
    'inconclusive',
  ]);
});

it('a remark beside a value is a matter of opinion, which holds only for that text', async () => {
  const page = (who) => `<label>Assignee <select><option>${who}</select></label>`;
  const lines = ['Expect: It goes to Chen Wu by default'];
  const ask = scripted(
    () => ({ about: 'Assignee', is: 'equals', value: 'Chen Wu' }),
    pointAt('select'),
    choose('mere remark'),
  );
  const { status, reason, checks, recording } = await engine.run(page('Chen Wu (chen)'), lines, { ask });
  expect([status, checks.pinned], reason).toEqual(['passed', 1]);
  expect((await engine.run(page('Chen Wu (left)'), lines, { ...quick, recording })).status).toBe('inconclusive');
  expect(await engine.run(page('Dana Novak'), lines, { ...quick, ask })).toMatchObject({
    status: 'failed',
    checks: { pinned: 0 },
  });
});

it('a guess adds to no choice unseen, and a model can clear one', async () => {
  const page = `<label>Crew <select id=s multiple><option selected>Dana<option>Chen</select></label>
    <button onclick="o.textContent = 'Now: ' + [...s.selectedOptions].map((one) => one.text) + '.'">Save</button><p id=o></p>`;
  const ask = scripted(
    () => ({ goal: true, steps: [{ do: 'select', on: ['Crew'], value: 'Chen' }] }),
    (question) => ['', 'Chen'].map((value) => ({ do: 'select', ref: refOf(question, 'select'), value })),
  );
  const result = await engine.run(page, ['Hand it to Chen alone', 'Click "Save"', 'Expect: "Now: Chen." is shown'], {
    ask,
  });
  expect(result.status, result.reason).toBe('passed');
});

it('an opinion outlasts a duration, but not the icon beside its text', async () => {
  const entry = (icon, name, ms) => `<li><i class="fa ${icon}"></i> <b>${name} in ${ms}ms</b> <span>unit</span>`;
  const page = (icon, ms) =>
    `<style>i::before { content: '●' }</style><ul>${entry(icon, 'Adds', ms)}${entry('fa-times', 'Divides', 3)}</ul>`;
  const lines = ['Expect: The Adds check went well'];
  const reading = () => ({ is: 'means', value: 'Adds went well', or: ['Adds went wrong'] });
  const ask = scripted(reading, (question) => ({
    choice: choiceOf(question, 'Adds went well'),
    ref: refOf(question, 'Adds in'),
  }));
  const { status, reason, recording } = await engine.run(page('fa-check', 5), lines, { ask });
  expect(status, reason).toBe('passed');
  const replay = async (icon) => (await engine.run(page(icon, 12), lines, { ...quick, recording })).status;
  expect([await replay('fa-check'), await replay('fa-times')]).toEqual(['passed', 'inconclusive']);
});

it('a failing phrase with unquoted words goes by its reading, only in a test that needs a model anyway', async () => {
  const page = `<table><tr><th>Job<th>Actions<tr><td>backup<td><a href=#a>Start</a><tr><td>mail<td><a href=#b>Stop</a></table>`;
  const line = 'Expect: The Stop link is not shown';
  const readings = (of) => (text) =>
    text.includes('Stop') ? { about: 'Stop', kind: 'link', of, is: 'visible', not: true } : { aside: true };
  const run = (lines, of) => engine.run(page, lines, { ...quick, ask: scripted(readings(of), { absent: true }) });
  expect(await run([line], 'backup')).toMatchObject({ status: 'failed', usage: { modelCalls: 0 } });
  const free = await run(['My eyes are on the row for backup', line], 'backup');
  expect(free.status, free.reason).toBe('passed');
  expect((await run(['My eyes are on the row for mail', line], 'mail')).status).toBe('failed');
});

it('a figure with a unit joined to it is a matter of opinion', async () => {
  const ask = scripted(() => ({ about: 'Took', is: 'equals', value: 8 }), pointAt('8s'), choose('mere remark'));
  const result = await engine.run('<dl><dt>Took<dd>8s</dl>', ['Expect: All in all that ran 8 seconds'], { ask });
  expect(result, result.reason).toMatchObject({ status: 'passed', checks: { pinned: 1 } });
});

it('words that a shape covers are clicked by that shape, in a test that needs a model anyway', async () => {
  const page = `<svg width=300 height=100><text x=20 y=40>Pump</text>
    <rect width=120 height=60 fill=red fill-opacity=0.1 onclick="o.textContent='Opened'"/></svg><p id=o></p>`;
  const ask = scripted(
    (line) => (line.includes('Pump') ? { steps: [{ do: 'click', on: ['Pump'] }] } : { aside: true }),
    clickOn('clickable'),
  );
  const lines = ['My eyes are on the drawing', 'Click Pump', 'Expect: "Opened" is shown'];
  const result = await engine.run(page, lines, { ...quick, ask });
  expect(result.status, result.reason).toBe('passed');
});

it('a quoted dialog that comes late, and that nothing marks, is pointed at and not missed', async () => {
  const page = `<button onclick="setTimeout(() => w.hidden = false, 1200), m.textContent = 'Opening'">Add</button>
    <p id=m role=status></p><div id=w hidden><b>New order</b> <button>Cancel</button></div>`;
  const ask = scripted(() => ({ about: 'New order', kind: 'dialog', is: 'visible' }), pointAt('New order'));
  const result = await engine.run(page, ['Click "Add"', 'Expect: Up pops a "New order" window of sorts'], { ask });
  expect(result.status, result.reason).toBe('passed');
});
