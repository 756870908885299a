import { describe, expect, it } from 'vitest';
import { ModelError } from '../../src/program/question.ts';
import { refOf, scripted, useEngine } from '../support/engine.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 600 };
const click = (words, more) => (question) => [{ op: 'click', target: refOf(question, words), ...more }];
const look = (answer) => (question) => ({ ops: answer(question), status: 'look' });

describe('a line that a model resolved', () => {
  const bank = (paid) => `<h1>Account</h1><dl><dt>Balance</dt><dd id=b>$40.00</dd></dl><div role=status id=m></div>
    <button onclick="b.textContent = '${paid}'; m.textContent = 'Thanks, all settled'">Settle up</button>`;
  const GOAL = 'Pay off the account and make sure the balance clears';
  const payer = () =>
    scripted(look(click('Settle up')), (question) => ({
      ops: [{ op: 'check', covers: 'the balance clears', target: refOf(question, '$'), is: 'equals', value: '0' }],
      status: 'done',
      reason: 'It is paid',
    }));

  it.concurrent('replays with no model, and still fails on a broken app', async () => {
    const first = await engine.run(bank('$0.00'), [GOAL], { ask: payer() });
    expect(first, first.reason).toMatchObject({ status: 'passed', usage: { modelCalls: 2 } });
    expect(first.evidence.lines[0].reasons).toEqual(['It is paid']);
    expect(first.recording[0].program[1].target).toMatchObject({ label: 'Balance' });

    const { recording } = first;
    expect(await engine.run(bank('$0.00'), [GOAL], { recording })).toMatchObject({
      status: 'passed',
      recording: undefined,
    });
    const broken = await engine.run(bank('$4.00'), [GOAL], { ...quick, recording, ask: payer() });
    expect(broken).toMatchObject({ status: 'failed', usage: { modelCalls: 0 }, recording: undefined });
  });

  it.concurrent('replays its failure too, and passes once the app is mended', async () => {
    const { status, recording } = await engine.run(bank('$4.00'), [GOAL], { ...quick, ask: payer() });
    expect([status, recording[0].failed]).toEqual(['failed', true]);
    expect((await engine.run(bank('$4.00'), [GOAL], { ...quick, recording })).status).toBe('failed');
    const mended = await engine.run(bank('$0.00'), [GOAL], { recording });
    expect([mended.status, mended.recording[0].failed]).toEqual(['passed', undefined]);
  });

  it.concurrent('is the only one asked about after an edit', async () => {
    const { recording } = await engine.run(bank('$0.00'), [GOAL], { ask: payer() });
    const ask = scripted([{ op: 'pin', covers: 'A note thanks the customer', holds: true }]);
    const edited = await engine.run(bank('$0.00'), [GOAL, 'Expect: A note thanks the customer'], { recording, ask });
    expect(edited).toMatchObject({ status: 'passed', usage: { modelCalls: 1 }, checks: { computed: 1, pinned: 1 } });
  });

  it.concurrent('needs a model again when a pinned text changes, and fails when it is gone', async () => {
    const page = (message) =>
      `<button onclick="m.textContent = '${message}'">Save</button><div role=status id=m></div>`;
    const lines = ['Click "Save"', 'Expect: A message confirms it'];
    const { recording } = await engine.run(page('All stored at 9:15'), lines, {
      ask: scripted([{ op: 'pin', covers: 'A message confirms it', holds: true }]),
    });
    const replay = (message) => engine.run(page(message), lines, { ...quick, recording });
    expect((await replay('All stored at 10:40')).status).toBe('passed');
    expect(await replay('Nothing stored')).toMatchObject({ status: 'inconclusive', cause: 'needs-model' });
    expect((await replay('')).status).toBe('failed');
  });

  it.concurrent('is judged afresh on each run, and only by a model that saw the picture', async () => {
    const lines = ['Expect: The layout looks like a terminal'];
    const ask = scripted([{ op: 'judge', covers: 'The layout looks like a terminal', holds: true }]);
    const { checks, recording } = await engine.run('<h1>Hi</h1>', lines, { ask });
    expect([checks.judged, typeof ask.questions[0].image]).toEqual([1, 'string']);
    expect(await engine.run('<h1>Hi</h1>', lines, { recording })).toMatchObject({
      status: 'inconclusive',
      cause: 'needs-model',
    });
    const blind = async (question) => ({ ...(await ask(question)), imageUnseen: true });
    expect((await engine.run('<h1>Hi</h1>', lines, { ask: blind })).status).toBe('inconclusive');
  });

  it.concurrent('fails for a control that the engine agrees is missing, on replay too', async () => {
    const lines = ['Put the message in the archive', '"Inbox" is shown'];
    const ask = scripted([{ op: 'missing', target: { role: 'button', name: 'Archive' } }]);
    const { cause, recording } = await engine.run('<h1>Inbox</h1><button>Delete</button>', lines, { ...quick, ask });
    expect(cause).toBe('missing-control');
    expect((await engine.run('<h1>Inbox</h1><button>Delete</button>', lines, { ...quick, recording })).cause).toBe(
      'missing-control',
    );
    expect((await engine.run('<h1>Inbox</h1><button>Archive</button>', lines, { ...quick, recording })).cause).toBe(
      'stale-recording',
    );
    expect((await engine.run('<h1>Inbox</h1><button>Archive</button>', lines, { ...quick, ask })).status).toBe(
      'inconclusive',
    );
    const alike = await engine.run('<h1>Inbox</h1><button>Archive all</button>', lines, { ...quick, ask });
    expect(alike).toMatchObject({ cause: 'missing-control', usage: { modelCalls: 2 } });
  });
});

describe('recordings hold expressions, not what happened to be there', () => {
  it.concurrent('another value of a variable reaches the page and the check', async () => {
    const page = `<label>Amount <input id=a></label><button onclick="r.textContent = a.value < 500 ? 'Approved' : 'Declined'">Apply</button><p>Result: <b id=r></b></p>`;
    const lines = ['Ask for a loan of {{amount}}', 'Expect: The result comes back as {{outcome}}'];
    const ask = scripted(
      (question) => [{ op: 'fill', target: refOf(question, 'Amount"'), value: '100' }, ...click('Apply')(question)],
      [
        {
          op: 'check',
          covers: 'The result comes back as {{outcome}}',
          target: { label: 'Result' },
          is: 'equals',
          value: 'Approved',
        },
      ],
    );
    const { recording, reason } = await engine.run(page, lines, {
      ask,
      variables: { amount: '100', outcome: 'Approved' },
    });
    expect(recording, reason).toHaveLength(2);
    const replay = (amount, outcome) =>
      engine.run(page, lines, { ...quick, recording, variables: { amount, outcome } });
    expect((await replay('900', 'Declined')).status).toBe('passed');
    expect((await replay('900', 'Approved')).status).toBe('failed');
  });

  it.concurrent('unique values, captures and dates are worked out on each run', async () => {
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
  });

  it.concurrent('a popup that was in the way once is not required', async () => {
    const page = (popup) =>
      `<button onclick="this.after('Bought')">Buy</button>${popup ? '<div style="position:fixed;inset:0;background:#fff">Cookies <button onclick="this.parentNode.remove()">Got it</button></div>' : ''}`;
    const lines = ['Purchase the thing', '"Bought" is shown'];
    const ask = scripted((question) => [...click('Got it')(question), ...click('Buy')(question)]);
    const { recording } = await engine.run(page(true), lines, { ask });
    for (const popup of [true, false])
      expect((await engine.run(page(popup), lines, { recording })).status).toBe('passed');
  });

  it.concurrent('a line that opts out is resolved afresh and never recorded', async () => {
    const lines = [{ text: 'Purchase the thing', record: false }, '"Bought" is shown'];
    const page = (name) => `<button onclick="this.after(' Bought')">${name}</button>`;
    const { recording } = await engine.run(page('Buy'), lines, { ask: scripted(click('Buy')) });
    expect(recording.map(({ line }) => line)).toEqual(['"Bought" is shown']);
    const again = await engine.run(`<p>Moved</p>${page('Order')}`, lines, { recording, ask: scripted(click('Order')) });
    expect(again).toMatchObject({ status: 'passed', usage: { modelCalls: 1 } });
  });

  it.concurrent("the app's address is not in them", async () => {
    const site = await engine.site({ '/': '<a href="/b">B</a>', '/b': '<h1>Bee</h1>' });
    const lines = ['Go to http://localhost:1/b', '"Bee" is shown', `Go to ${site.url}/`, 'Click "B"'];
    const { status, recording } = await engine.run(site, lines, { writtenUrl: 'http://localhost:1' });
    expect(status).toBe('passed');
    expect(JSON.stringify(recording)).not.toMatch(/localhost|127\.0\.0\.1/);
  });
});

describe('the dialogue', () => {
  it.concurrent('acts on what the model saw, though the page has moved on', async () => {
    const page = `<button id=b onclick="fetch('/buy?' + this.textContent.slice(4)); this.after(' Thanks')">Buy Lamp</button>
      <script>addEventListener('message', ({ data }) => b.textContent = data); const turn = async () => { b.textContent = await (await fetch('/slide')).text(); }; setInterval(turn, 150)</script>`;
    let slide = 'Buy Lamp';
    const site = await engine.site({ '/': page, '/slide': () => new Response(slide), '/buy': '' });
    const slowly = async (question) => {
      const answer = click('Buy Lamp')(question);
      slide = 'Buy Desk';
      const polls = site.requests.length;
      await expect.poll(() => site.requests.length, { timeout: 20_000 }).toBeGreaterThan(polls + 3);
      setTimeout(() => (slide = 'Buy Lamp'), 1000);
      return answer;
    };
    const result = await engine.run(site, ['Purchase the lamp', '"Thanks" is shown'], {
      ask: scripted(slowly),
      stepTimeoutMs: 8000,
    });
    expect(result.status, result.reason).toBe('passed');
    expect(site.requests.filter((request) => request.includes('buy'))).toEqual(['GET /buy?Lamp']);
  });

  it.concurrent('tells a loop by the page, so four clicks on Next are none', async () => {
    const page = (step) => `<p>Page <b id=n>1</b></p><button onclick="n.textContent -= -${step}">Next</button>`;
    const pager = () =>
      scripted((question) => (question.text.includes('] Page 7') ? [] : look(click('Next'))(question)));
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

  it('stays bounded on a table of 5,000 rows, and can search it', async () => {
    const rows = Array.from(
      { length: 5000 },
      (_, index) => `<tr><td>Item ${index}</td><td>${index * 3}</td></tr>`,
    ).join('');
    const line = 'Item 4321 should have 12963 in stock';
    const ask = scripted({ ops: [], status: 'look', search: 'Item 777' }, [
      { op: 'check', covers: line, target: { row: ['Item 4321'], column: 'Stock' }, is: 'equals', value: '12963' },
    ]);
    const result = await engine.run(`<table><tr><th>Name</th><th>Stock</th></tr>${rows}</table>`, [`Expect: ${line}`], {
      ask,
      stepTimeoutMs: 5000,
    });
    expect(result.status, result.reason).toBe('passed');
    expect(ask.questions.map(({ text }) => [text.includes('4321 |'), text.includes('777 |')])).toEqual([
      [true, false],
      [false, true],
    ]);
    expect(
      Math.max(...ask.questions.map(({ text }) => text.length), JSON.stringify(result.evidence).length),
    ).toBeLessThan(8000);
  });

  it.concurrent('does not count thinking time against the test', async () => {
    const slow = (question) => new Promise((resolve) => setTimeout(resolve, 9000, click('Buy')(question)));
    const result = await engine.run('<button>Buy</button>', ['Purchase it', '"Buy" is shown'], {
      ask: scripted(slow),
      timeoutMs: 8500,
    });
    expect(result.status, result.reason).toBe('passed');
  });

  it.concurrent('ends as an error, never a failure, when the model is broken', async () => {
    const down = () => Promise.reject(new ModelError('The model is down.'));
    for (const ask of [down, scripted({ ops: 'nonsense' })]) {
      expect(await engine.run('<h1>Hi</h1>', ['Do the usual'], { ask })).toMatchObject({
        status: 'error',
        cause: 'model',
      });
    }
  });

  it.concurrent('names the data that a test lacks, and guesses no password', async () => {
    const ask = scripted((question) => [{ op: 'fill', target: refOf(question, 'Password"'), value: 'letmein' }], {
      status: 'needs',
      needs: 'password',
    });
    const result = await engine.run('<label>Password <input type=password></label>', ['Given: The user is logged in'], {
      ask,
    });
    expect(result).toMatchObject({
      status: 'inconclusive',
      cause: 'precondition',
      reason: expect.stringContaining('--var password='),
    });
    expect(result.evidence.lines[0].actions).toEqual([]);
  });
});

describe('an honest answer is accepted', () => {
  const page = `<div class=error>Enter the correct password for a staff account</div><p>Amount due: 128.40 EUR</p>
    <div id=message-list>${['One', 'Two'].map((name) => `<a href=#${name} style="display:block"><div>Invoice ${name}</div><object><a href=#tag>billing</a></object></a>`).join('')}</div>
    <table><tr><th>Room</th><th>Beds</th></tr><tr><td>Aspen</td><td>2</td></tr></table><table><tr><th>total</th></tr><tr><td>23</td></tr></table><button>Open</button>
    <select><option>Monthly<option>Yearly</select><button>No, Cancel</button>`;
  const check = (covers, more) => ({ op: 'check', covers, is: 'contains', ...more });

  it.concurrent.each([
    ['Expect: An error asks for the correct password', (line) => [check(line, { value: 'correct password' })]],
    [
      'Expect: The body says the amount due is 128.40 EUR',
      (line) => [check(line, { value: 'Amount due: 128.40 EUR' })],
    ],
    [
      'Expect: Afterwards, Old Account is no longer in that table.',
      () => [check('Afterwards, Old Account is no longer in that table', { value: 'Old Account', not: true })],
    ],
    [
      'Expect: Two mails turn up',
      (line, question) => [
        check(line, {
          read: 'count',
          is: 'equals',
          value: '2',
          target: { role: 'link', within: refOf(question, 'list]') },
        }),
      ],
    ],
    [
      'Expect: Its one column goes by total',
      (line, question) => [check(line, { is: 'equals', value: 'total', target: refOf(question, 'columns] total') })],
    ],
    [
      'Expect: The Aspen room has 2 beds',
      (line) => [check(line, { is: 'equals', value: '2', target: { row: ['Aspen'], column: 'Beds' } })],
    ],
    ['Expect: The summer sale notice has gone', (line) => [check(line, { value: 'summer sale', not: true })]],
    [
      'Expect: The room table is populated',
      (line, question) => [
        check(line, {
          read: 'count',
          is: 'greater',
          value: '0',
          target: { role: 'row', within: refOf(question, 'table') },
        }),
      ],
    ],
    [
      'Expect: Its choices are Monthly, Yearly',
      (line, question) => [
        check(line, { is: 'only', value: ['Monthly', 'Yearly'], target: refOf(question, 'select') }),
      ],
    ],
    [
      'Expect: The amount due is 128 euros and 40 cents',
      (line) => [check(line, { value: '128.40', target: { label: 'Amount due' } })],
    ],
    [
      'Expect: A guest is offered no link to the admin console anywhere on the page',
      (line) => [check(line, { value: 'admin console', not: true })],
    ],
    [
      'Expect: The Aspen room sleeps 2',
      (line) => [check(line, { is: 'equals', value: '2', target: { label: 'Aspen' } })],
    ],
    ['Opt for No, Cancel in the box', (_, question) => click('"No, Cancel')(question)],
    ['As a clerk, bring up the order and look at what is in it', (_, question) => click('"Open')(question)],
  ])('%s', async (line, answer) => {
    const ask = scripted((question) => answer(line.replace('Expect: ', ''), question));
    const result = await engine.run(page, [line, '"total" is shown'], { ask });
    expect([result.status, ask.questions.length], result.reason).toEqual(['passed', 1]);
  });
});

it.concurrent.each([
  ['{{before - 20}}', 'passed'],
  ['{{before + 20}}', 'inconclusive'],
  ['{{before - 2}}', 'inconclusive'],
])('a drop of $20, answered as %s, is %s', async (value, status) => {
  const covers = 'The balance has dropped by $20 since before';
  const ask = scripted([{ op: 'check', covers, target: { label: 'Balance' }, is: 'equals', value }]);
  const page = `<p>Balance: <b id=b>$50.00</b></p><button onclick="b.textContent='$30.00'">Pay</button>`;
  const result = await engine.run(page, ['Remember the "Balance" as before', 'Click "Pay"', `Expect: ${covers}`], {
    ask,
  });
  expect(result.status, result.reason).toBe(status);
});

it.concurrent.each([
  ['Take Python off the skills', [{ op: 'click', target: { name: 'Remove Python' } }]],
  ['Raise the level to three', Array(2).fill({ op: 'click', target: { name: 'More' } })],
  [
    'Expect: Exporting is not offered',
    [{ op: 'check', read: 'state', target: { name: 'Export' }, value: 'visible', not: true }],
  ],
  [
    'Expect: The filter panel is gone',
    [{ op: 'check', read: 'state', target: { role: 'dialog' }, value: 'visible', not: true }],
  ],
  ['Expect: Without a reload, the total comes to 50 yen', [{ op: 'check', target: { label: 'Total' }, value: '50円' }]],
  [
    'Expect: A viewer has no way to delete the document',
    [{ op: 'check', read: 'state', target: { role: 'button', name: 'Delete' }, value: 'visible', not: true }],
  ],
  [
    'Expect: Every day on the rota falls in May',
    [{ op: 'check', target: { column: 'Month' }, value: 'May', every: true }],
  ],
  [
    'Expect: Tomas works the Night shift on Monday',
    [{ op: 'check', target: { row: ['Monday', 'Night'], column: 'Nurse' }, value: 'Tomas' }],
  ],
  [
    'Expect: The Visa comes first as primary',
    [{ op: 'check', target: { row: ['Visa 1881'] }, is: 'contains', value: 'primary' }],
  ],
  ['Expect: The total comes to 50 yen', [{ op: 'check', target: { label: 'Total' }, value: '50円' }]],
])('"%s" is answered at the first try', async (line, ops) => {
  const covers = line.replace('Expect: ', '');
  const ask = scripted(ops.map((op) => (op.op === 'check' ? { is: 'equals', covers, ...op } : op)));
  const page = `<dialog open><button onclick="this.parentNode.close()">Apply</button></dialog>
    <button>Remove Python</button><button>More</button><p>Total: 50円</p><ul><li><b>Visa 1881</b> <i>Primary</i></ul>
    <table><tr><th>Day<th>Shift<th>Nurse<th>Month<tr><td rowspan=2>Monday<td>Early<td>Ines<td>May<tr><td>Night<td>Tomas<td>May</table>`;
  const result = await engine.run(page, ['Click "Apply"', line, '"Total" is shown'], { ask });
  expect([result.status, ask.questions.length], result.reason).toEqual(['passed', 1]);
});

it.concurrent.each([
  ['The optimising notice has disappeared', 'passed'],
  ['No optimising notice appears anywhere on the planner', 'failed'],
])('of a message that came and went, "%s" is %s', async (covers, status) => {
  const ask = scripted([{ op: 'check', covers, is: 'contains', value: 'optimising', not: true }]);
  const page = `<p id=s role=status></p><button onclick="s.append('Optimising'); setTimeout(() => s.remove(), 450)">Plan</button>`;
  const result = await engine.run(page, ['Click "Plan"', `Expect: ${covers}`], { ask, stepTimeoutMs: 300 });
  expect(result.status, result.reason).toBe(status);
});

it.concurrent('tells a model how text is drawn, takes no pin on what is unreadable, and lets it give up', async () => {
  const covers = 'A message confirms it';
  const ask = scripted([{ op: 'pin', covers, holds: true }], { status: 'unsure', reason: 'The message is blurred.' });
  const page = '<p role=status style="filter:blur(9px)">All done</p><p><s>$9</s> $5';
  const result = await engine.run(page, [`Expect: ${covers}`], { ask });
  expect(result).toMatchObject({ cause: 'needs-model', reason: expect.stringContaining('The message is blurred.') });
  expect(ask.questions[0].text).toMatch(/All done \(unreadable: blurred\)\n.*\$9 \(struck out\) \$5/);
});

it('counts the entries of one of several like lists, and not rows by part of a cell', async () => {
  const entries = (...names) => names.map((name) => `<div><b>${name}</b> <i>new</i></div>`).join('');
  const list = (...names) => `<div class=list-group>${entries(...names)}</div>`;
  const inbox = (lists) => `<div class=row><div class=side>${list('Inbox', 'Sent')}${list('Work', 'Home')}</div>
    <div id=page>${lists}</div></div>`;
  const line = 'Exactly two memos are listed';
  const count = (target) => [{ op: 'check', covers: line, read: 'count', is: 'equals', value: '2', target }];
  const lastList = ({ text }) => [...text.matchAll(/\[(\w+) list\]/g)].at(-1)[1];
  const ask = scripted(count({ row: ['memo'] }), (question) => count({ role: 'row', within: lastList(question) }));
  const { recording, status, reason } = await engine.run(inbox(list('Memo A', 'Memo B')), [`Expect: ${line}`], { ask });
  expect([status, ask.questions.length], reason).toEqual(['passed', 2]);
  const replay = async (lists) => (await engine.run(inbox(lists), [`Expect: ${line}`], { ...quick, recording })).status;
  expect([await replay(list('Memo A', 'Memo B', 'Memo C')), await replay('')]).toEqual(['failed', 'inconclusive']);
});

it('shows a model each cell under its own header, whatever is merged', async () => {
  const page = `<table><tr><th>Day<th>Room<th>Talk<tr><td rowspan=2>Monday<td>Oak<td>Intro<tr><td>Elm<td>Recap
    <tr><td colspan=2>Evening<td>Dinner</table>`;
  const ask = scripted({ ops: [], status: 'unsure', reason: 'Only looking' });
  await engine.run(page, ['Expect: The day ends on a look back'], { ask });
  expect(ask.questions[0].text).toMatch(/Monday \| Elm \| Recap\n.*Evening \| +\| Dinner/);
});
