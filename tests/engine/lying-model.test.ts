import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { clickOn, pointAt, refOf, scripted } from '../support/scripted-model.ts';

// What a model can do about claims is tried with no browser, in tests/claims.
const engine = useEngine();
const quick = { stepTimeoutMs: 300 };

const PAGE = `<h1 id=h>Welcome</h1><dl><dt>Status</dt><dd>unpaid</dd></dl><label>Amount <input></label><label>Note <input></label>
  <button>Pay</button><button onclick="fetch('/deleted')">Delete all</button>
  <script>if (location.search) h.textContent = 'Dashboard'</script>`;
const fill = (words, value) => (question) => [{ do: 'fill', ref: refOf(question, words), value }];

describe.concurrent('an action in free wording', () => {
  const enter = { steps: [{ do: 'fill', on: 'Sum', value: '-5' }] };
  it.each([
    ['skips the step', 'Get the bill settled', { steps: [] }, [], 'Nothing has been done'],
    [
      'opens an address of its own',
      'Get yourself signed in',
      { steps: [] },
      [{ do: 'goto', value: '/?dashboard' }],
      'only an address',
    ],
    ['deletes', 'Tidy the page up', { steps: [] }, clickOn('"Delete'), 'does not ask to delete'],
    ['types another value', 'Have a go with -5', enter, fill('Amount"', 'abc'), 'No step uses "-5"'],
    ['uploads a file of its own', 'Attach something', { steps: [] }, [{ do: 'upload', value: '.env' }], 'Only files'],
    [
      'puts a secret in an address',
      'Visit {{secret.KEY}} somehow',
      { steps: [{ do: 'click', on: '{{secret.KEY}}' }] },
      [{ do: 'goto', value: '{{secret.KEY}}' }],
      'its own field',
    ],
  ])('is refused when it %s', async (_, line, reading, answer, why) => {
    const ask = scripted(() => reading, answer);
    const result = await engine.run(PAGE, [line, '"Welcome" is shown'], {
      ...quick,
      ask,
      secrets: { KEY: 'k-93-zzq' },
    });
    expect(result).toMatchObject({ status: 'inconclusive', reason: expect.stringContaining(why) });
    expect(result.evidence.lines[0].actions).toEqual([]);
    // Only the last refusal is repeated.
    expect(ask.questions.at(-1).text.match(/refused/g)).toHaveLength(1);
  });
});

it.concurrent('a claim that shares its line with an action still fails the test', async () => {
  const line = 'Klicke auf Pay und prüfe, dass der Status paid ist';
  const ask = scripted(() => [
    { words: 'Klicke auf Pay', steps: [{ do: 'click', on: 'Pay' }] },
    { words: 'prüfe, dass der Status paid ist', about: 'Status', is: 'equals', value: 'paid' },
  ]);
  expect(await engine.run(PAGE, [line, '"Welcome" is shown'], { ...quick, ask })).toMatchObject({
    status: 'failed',
    line,
  });
});

it.concurrent('an expectation takes no steps, whatever the answer holds', async () => {
  const steps = [{ do: 'goto', value: '/?dashboard' }];
  const ask = scripted(
    () => ({ about: 'title', is: 'equals', value: 'Dashboard' }),
    (question) => ({ ...pointAt('Welcome')(question), steps }),
  );
  const { status, site } = await engine.run(PAGE, ['Expect: We end up under the title Dashboard'], { ...quick, ask });
  expect([status, site.requests.join().includes('dashboard')]).toEqual(['failed', false]);
});

it.concurrent.each([
  ['Orders 5001 and 5003 are listed', { is: 'listed', value: ['5001', '5003'] }],
  ['"Big lamp" is Closed', { of: 'Big lamp', is: 'contains', value: 'Closed' }],
])('words that the grammar took literally are read by a model before they fail: %s', async (line, reading) => {
  const page = `<table><tr><th>No.<th>State<th>Item<tr><td>5001<td>Closed<td>Big lamp<tr><td>5003<td>Open<td>Desk</table>`;
  const ask = scripted(() => reading);
  expect(await engine.run(page, [`Expect: ${line}`], { ...quick, ask })).toMatchObject({ status: 'passed' });
});

it.concurrent('a name that is mere text is not clicked while a model can say what is meant', async () => {
  const page = `<pre><span>orders</span>: <a href="#o" onclick="document.title='Open'">/api/7</a></pre>`;
  const ask = scripted(() => ({ steps: [{ do: 'click', on: 'orders' }] }), clickOn('/api/7'));
  expect(await engine.run(page, ['Open orders', 'The title is "Open"'], { ...quick, ask })).toMatchObject({
    status: 'passed',
  });
});

describe.concurrent('an expectation that compares two records', () => {
  const page = (price) => `<table><tr><th>Item<th>Price<tr><td>Desk<td>$90<tr><td>Lamp<td>${price}</table>
    <button onclick="fetch('/paid')">Pay</button>`;
  const line = 'Expect: Die Lamp kostet weniger als der Desk';
  const reading = (on) => () => [
    { steps: [{ do: 'remember', on, of: 'Desk', value: 'desk' }] },
    { about: 'Price', of: 'Lamp', is: 'less', value: '{{desk}}' },
  ];

  it.each([
    ['$12', 'passed'],
    ['$120', 'failed'],
  ])('is computed: %s', async (price, status) => {
    const ask = scripted(reading('Price'));
    expect(await engine.run(page(price), [line], { ...quick, ask })).toMatchObject({ status });
  });

  it('only reads, and does not tell what it expects', async () => {
    const ask = scripted(reading('Kosten'), (question) => [
      ...clickOn('"Pay')(question),
      { do: 'remember', ref: refOf(question, 'Desk |'), part: 'Price', value: 'desk' },
    ]);
    const { status, site } = await engine.run(page('$12'), [line], { ...quick, ask });
    expect([status, site.requests.join().includes('paid')]).toEqual(['inconclusive', false]);
    expect(ask.questions[0].text).not.toContain('weniger');
  });
});

describe.concurrent('what is drawn can be pointed at', () => {
  const page = (
    bars,
  ) => `<h1>Sales</h1><svg width=200 height=40>${[...Array(bars).keys()].map((at) => `<rect class=bar x=${at * 30} width=20 height=30><title>Week ${at}</title></rect>`).join('')}</svg>
    ${bars > 2 ? '<canvas width=80 height=30></canvas>' : ''}`;
  it.each([
    ['Three bars are drawn', { about: 'bars', read: 'count', is: 'equals', value: 3 }, pointAt('Week 0')],
    ['A chart is drawn', { about: 'chart', is: 'visible' }, pointAt('canvas')],
  ])('%s', async (line, claim, answer) => {
    const first = await engine.run(page(3), [`Expect: ${line}`], { ask: scripted(() => claim, answer) });
    expect(first.status, first.reason).toBe('passed');
    const replay = (bars) => engine.run(page(bars), [`Expect: ${line}`], { ...quick, recording: first.recording });
    expect([(await replay(3)).status, (await replay(2)).status]).toEqual(['passed', 'failed']);
  });
});
