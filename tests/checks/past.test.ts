import { describe, expect, test } from 'vitest';
import { entriesOf, joinEntries } from '../../src/checks/partial-lists.ts';
import { judge, node, pageOf } from './judge.ts';

const quiet = {
  sinceMs: 500,
  opened: false,
  sent: false,
  wrote: false,
  polled: false,
  awaits: false,
  failures: [],
  repeated: [],
};
const text = (words) => node(undefined, words);
const shop = (...more) => pageOf(node('heading', 'Recipes'), text('Soup'), ...more);

/** What went before a page on which a button has been clicked. */
const after = (before, reaction = {}) => ({
  before: before.root,
  earlier: [shop().root, before.root],
  submitted: true,
  patienceMs: 15_000,
  reaction: { ...quiet, ...reaction },
});
const outcome = ({ status, cause }) => cause ?? status;
const at = (sight, url = sight.url) => ({ ...sight, url, root: Object.assign(sight.root, { document: { url } }) });

describe('an absence, with work that the action began', () => {
  const toast = node('status', 'Recipe deleted');
  test.each([
    ['a timer is waited for', shop(), { dueMs: [6000] }, {}, 'pending'],
    ['a timer beyond all waiting, with no answer', shop(), { dueMs: [40_000] }, {}, 'unsettled'],
    ['such a timer after an answer', shop(text('Thank you')), { dueMs: [40_000] }, {}, 'holds'],
    ['such a timer after "queued"', shop(text('Export queued')), { dueMs: [40_000] }, {}, 'unsettled'],
    ['a poll is waited for', shop(), { repeats: true }, { polled: true }, 'pending'],
    ['a poll that never ends', shop(), { repeats: true }, { polled: true, sinceMs: 16_000 }, 'unsettled'],
    ['a clock that never ends', shop(), { repeats: true }, { sinceMs: 16_000 }, 'holds'],
    ['a request that is never answered', shop(), {}, { awaits: true, sinceMs: 16_000 }, 'unsettled'],
    ["a toast's timer, when nothing shows that the action is done", shop(toast), { dueMs: [5000] }, {}, 'pending'],
  ])('%s', (_, sight, work, reaction, expected) => {
    const busy = { ...at(sight), work: { dueMs: [], repeats: false, ...work } };
    expect(outcome(judge('"Cake" is not shown', busy, after(at(shop()), reaction)))).toBe(expected);
  });

  test.each([
    [['Click "Undo"'], 'holds'],
    [[], 'pending'],
  ])("a toast's timer is waited for, unless the test goes on to use the toast: %j", (laterLines, expected) => {
    const offer = node('status', 'Recipe deleted ', node('button', 'Undo'));
    const sight = { ...at(shop(offer)), work: { dueMs: [5000], repeats: false } };
    expect(outcome(judge('"Cake" is not shown', sight, { ...after(at(shop(text('Cake')))), laterLines }))).toBe(
      expected,
    );
  });

  test("a new page's clock is no work, whatever its rows say", () => {
    const rows = node('table', node('row', node('cell', 'Running shoes')));
    const sight = { ...at(shop(rows)), work: { dueMs: [], repeats: true, listens: true } };
    expect(judge('"Cake" is not shown', sight, after(at(shop()), { opened: true })).status).toBe('holds');
  });

  test('the polls of a view that the action opened are its own', () => {
    const sight = { ...at(shop(), 'http://app.test/live'), work: { dueMs: [], repeats: true } };
    expect(judge('"Cake" is not shown', sight, after(at(shop()), { polled: true })).status).toBe('holds');
  });
});

describe('an absence, after a write that was refused', () => {
  const refused = {
    sent: true,
    wrote: true,
    failures: [{ method: 'DELETE', url: 'http://app.test/cake', status: 403 }],
  };
  test.each([
    ['Only the owner may do that', 'holds'],
    ['Recipe deleted', 'fault'],
    ['1 recipe', 'fault'],
  ])('and the new line %j: %s', (line, expected) => {
    const before = shop(text('Cake'), text('2 recipes'));
    expect(outcome(judge('"Cake" is not shown', shop(text(line)), after(before, refused)))).toBe(expected);
  });
});

describe('text that was there before the last click', () => {
  const marked = (words) => ({ ...text(words), traits: ['message'] });
  test.each([
    ['a confirmation', node('status', 'Recipe saved'), '"Recipe saved" is shown', 'fails'],
    ["a record's badge", node('listitem', text('Stew'), marked('Completed')), '"Completed" is shown', 'holds'],
    ['a line of a chat', marked('See you at six'), '"See you at six" is shown', 'holds'],
    [
      "a field's error",
      { ...node(undefined, node('textbox'), node('alert', 'Name is required')) },
      'A message says "Name is required"',
      'holds',
    ],
    ["the page's error", node('alert', 'No such recipe'), 'A message says "No such recipe"', 'fails'],
  ])('%s', (_, part, line, expected) => {
    expect(judge(line, shop(part), after(shop(part))).status).toBe(expected);
  });
});

test('a state that the app showed in hope is not one of its work', () => {
  const past = { ...after(shop()), during: shop(text('Processing')) };
  expect(judge('"Processing" is shown', shop(), past).status).toBe('fails');
  expect(judge('"Processing" is shown', shop(), { ...past, during: shop(text('Processing…')) }).status).toBe('holds');
});

test.each([
  ['a b c', 'b c d', 'a b c d'],
  ['a b c', 'a b c d e', 'a b c d e'],
  ['a b c', 'd e f', undefined],
  ['a a a', 'a a a', undefined],
])('the entries %j, then %j, are %j', (first, second, expected) => {
  const entries = (names) => entriesOf(node('list', ...names.split(' ').map((name) => node('listitem', name))));
  expect(
    joinEntries(entries(first), entries(second))
      ?.map(({ children }) => children[0])
      .join(' '),
  ).toBe(expected);
});

test('a dialog that was restyled as it closed is not shown', () => {
  const past = after(at(shop(node('dialog', 'Nothing is charged yet'))), { repeated: ['Nothing is charged yet'] });
  expect(judge('"Nothing is charged yet" is shown', at(shop()), past).status).toBe('fails');
});
