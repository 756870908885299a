import { describe, expect, test } from 'vitest';
import { readLines } from '../../src/resolve/read/read-lines.ts';
import { readingOf } from '../../src/resolve/read/rules.ts';
import { sayReading } from '../../src/resolve/read/sentence.ts';
import { steadyText } from '../../src/sight/changing.ts';

const read = (text, clauses, role = 'expect', earlier = '') => readingOf([clauses].flat(), { text, role }, earlier);
const paid = { words: 'The status turns to paid', about: 'status', is: 'equals', value: 'paid' };

describe('a reading is refused', () => {
  test.each([
    [
      'drops a clause',
      'The status turns to paid and a receipt gets attached',
      paid,
      'No clause has "and a receipt gets attached"',
    ],
    [
      'drops one in Japanese',
      '状態は支払済みで、領収書が添付される',
      { words: '状態は支払済み', about: '状態', is: 'equals', value: '支払済み' },
      '領収書',
    ],
    [
      'covers a quotation that it does not check',
      'The status turns to paid and the receipt says "Sent"',
      { ...paid, words: undefined },
      'Nothing uses "Sent"',
    ],
    [
      'covers a figure that it does not check',
      'The status turns to paid after 3 tries',
      { ...paid, words: undefined },
      'Nothing uses "3"',
    ],
    [
      'waives a claim',
      'The status turns to paid and the receipt ought to say "Sent"',
      [paid, { words: 'the receipt ought to say "Sent"', aside: true }],
      'Only words in brackets',
    ],
    [
      'navigates in an expectation',
      'We end up on /dashboard',
      { steps: [{ do: 'goto', value: '/dashboard' }] },
      'never acts',
    ],
    ['brings its own value', 'The status turns to paid', { ...paid, value: 'open' }, '"open" is not in the test'],
    ['takes the end of a word', 'The status is unpaid', { ...paid, words: undefined }, '"paid" is not in the test'],
    ['takes part of a number', 'The stock is 120', { about: 'stock', is: 'equals', value: 12 }, 'Nothing uses "120"'],
    ['finds its subject by its value', 'The status turns to paid', { ...paid, about: 'paid' }, 'not the value'],
    ['looks for a bare number anywhere', 'There are 12', { is: 'contains', value: 12 }, 'bare number'],
    ['gives an opinion no rival', 'It went well', { is: 'means', value: 'It went well' }, 'rivals'],
    [
      "mails for another's words",
      'A mail about "Your code" comes',
      { check: { op: 'email', contains: 'Order' } },
      '"Order" is not in',
    ],
    ['writes a pattern', 'The code is fine', { about: 'code', is: 'matches', value: '.*' }, 'is'],
  ])('when it %s', (_, line, clauses, why) => {
    expect(() => read(line, clauses)).toThrow(why);
  });
});

test.each([
  [
    'Der Status ist nicht storniert',
    { about: 'Status', is: 'equals', value: 'storniert', not: true },
    'Expect the "Status" not to be "storniert".',
  ],
  [
    'The Submit button ends up disabled',
    { about: 'Submit', kind: 'button', is: 'disabled' },
    'Expect the "Submit" button to be disabled.',
  ],
  [
    'It is for 2 Oak Desks',
    { about: 'quantity', of: 'Oak Desk', is: 'equals', value: 2 },
    'Expect the "quantity" of "Oak Desk" to be "2".',
  ],
  [
    'Hay dos pedidos',
    { about: 'pedidos', read: 'count', is: 'equals', value: 2 },
    'Expect the number of "pedidos" to be "2".',
  ],
  [
    'Pages are listed A-Z, with Anadama bread at the top',
    [
      { words: 'Pages are listed A-Z', about: 'Pages', is: 'ascending' },
      { words: 'Anadama bread at the top', at: 1, is: 'contains', value: 'Anadama bread' },
    ],
    'Expect the "Pages" to be ascending; expect the text in entry 1 to contain "Anadama bread".',
  ],
  [
    'The status turns to paid (see ticket 12)',
    [paid, { words: 'see ticket 12', aside: true }],
    'Expect the "status" to be "paid"; do not check "see ticket 12".',
  ],
  ['Nothing gets downloaded', { check: { op: 'download', not: true } }, 'Expect no download.'],
  [
    'The browser POSTs to /api/orders',
    { check: { op: 'request', url: '/api/orders', method: 'POST' } },
    'Expect a request "/api/orders" method "POST".',
  ],
])('"%s" is read as a plain sentence', (line, clauses, says) => {
  expect(sayReading(read(line, clauses))).toBe(says);
});

test('a claim in a step is kept, in any language', () => {
  const clauses = [
    { words: 'Klicke auf Pay', steps: [{ do: 'click', on: 'Pay' }] },
    { ...paid, words: 'prüfe, dass der Status paid ist' },
  ];
  expect(read('Klicke auf Pay und prüfe, dass der Status paid ist', clauses, 'step')).toHaveLength(2);
  expect(() => read('Klicke auf Pay und prüfe, dass der Status paid ist', clauses[0], 'step')).toThrow('No clause has');
});

test('several tests share a question, and only a refused line is asked about again', async () => {
  const script = (title, text) => ({ title, lines: [{ text, role: 'expect' }], wanted: [0] });
  const answers = [
    [
      { n: 1, clauses: [paid] },
      { n: 2, clauses: [{ is: 'contains', value: 'Bye' }] },
    ],
    [{ n: 1, clauses: [{ is: 'contains', value: 'Hello' }] }],
  ];
  const asked = [];
  const reads = await readLines([script('A', paid.words), script('B', 'It says Hello')], async ({ text }) => ({
    answer: { lines: answers[asked.push(text) - 1] },
  }));
  expect(reads.map((each) => each.get(0)[0].value)).toEqual([['paid'], ['Hello']]);
  expect(asked[1]).toMatch(/^Test: B\n1\. .*\n.*"Bye" is not in the test/);
});

test.each([
  ['Successfully deployed dpl-8f3k2a', 'Successfully deployed dpl-77aa01', true],
  ['Gespeichert vor 2 Minuten', 'Gespeichert vor 5 Minuten', true],
  ['Order #41 placed', 'Order #42 placed', true],
  ['0 items imported', '5 items imported', false],
  ['You owe $12000', 'You owe $99000', false],
])('"%s" and "%s" are one text: %s', (first, second, same) => {
  expect(steadyText(first, '') === steadyText(second, '')).toBe(same);
});
