import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/checks/evaluate.ts';
import { answeredChecks, ownChecks } from '../../src/resolve/bind/answers.ts';
import { readingOf } from '../../src/resolve/read/rules.ts';
import { descendants, innermost, lineage, textOf } from '../../src/sight/tree.ts';
import { storedSight } from '../sight/stored.ts';

const sight = storedSight('lists-in-records');
const same = (value) => value;
const data = { expand: same, generalise: same, withoutHidden: same, carriesSecret: () => false };

function read(fields) {
  const text = [fields.about, fields.of, fields.value].flat().filter(Boolean).join(' ');
  const [claim] = readingOf([fields], { text, role: 'expect' }, '');
  return { claim, scene: { sight, earlierRoots: [], appeared: () => [], testWords: text, data } };
}

/** The ref of what shows these words, or of the nearest thing around it with this tag. */
function refOf(words, tag) {
  const [node] = innermost(descendants(sight.root).filter((one) => textOf(one).includes(words)));
  return lineage(node).find((link) => !tag || link.tag === tag).ref;
}

function pointed(fields, ref, part) {
  const { claim, scene } = read(fields);
  return answeredChecks(claim, { n: 1, ref, part }, scene);
}

const verdict = (checks) =>
  checks.map((check) => evaluate(check, sight).status).find((status) => status !== 'holds') ?? 'holds';

test('words that are drawn apart are read apart, and the parts of a word or number stay joined', () => {
  expect(textOf(storedSight('drawn-apart').root).split('\n')).toEqual([
    'Baker Two loaves',
    'Florist Tulips',
    'Home Garden',
    'Unpaid Cashier',
    '12500 and 42',
  ]);
});

describe('a list that the line names', () => {
  const results = (value, more = {}) => ({ about: 'results', is: 'listed', value, ...more });

  test.each([results('Rose'), results('Rose', { not: true }), results('Rose', { kind: 'entry', is: 'contains' })])(
    'is not taken to be whichever has the value: %j',
    (fields) => {
      const { claim, scene } = read(fields);
      expect(ownChecks(claim, scene)).toBeUndefined();
    },
  );

  test('is read alone', () => {
    const list = refOf('Ivy', 'ol');
    expect(verdict(pointed(results('Moss'), list))).toBe('holds');
    expect(verdict(pointed(results('Rose'), list))).toBe('fails');
    expect(verdict(pointed(results('Rose', { not: true }), list))).toBe('holds');
  });

  test('may come in groups', () => {
    const groups = `${refOf('Shade', 'button')},${descendants(sight.root).findLast((one) => one.role === 'button' && textOf(one) === 'Indoor').ref}`;
    expect(verdict(pointed({ about: 'tags', is: 'listed', value: ['Shade', 'Sun'] }, groups))).toBe('holds');
    expect(verdict(pointed({ about: 'tags', is: 'listed', value: 'Cactus' }, groups))).toBe('fails');
  });

  test('may be a column', () => {
    const buyers = (value, not) =>
      pointed({ about: 'customers', is: 'listed', value, not }, refOf('Palm', 'table'), 'Buyer');
    expect([buyers('Tom'), buyers('Palm', true), buyers('Palm'), buyers('Tom', true)].map(verdict)).toEqual([
      'holds',
      'holds',
      'fails',
      'fails',
    ]);
  });
});

describe('a record', () => {
  const tags = (value) => pointed({ about: 'tags', of: 'Fern', is: 'listed', value }, refOf('Shade', 'div'));

  test('may hold a list of its own', () => {
    expect(verdict(tags(['Shade', 'Indoor']))).toBe('holds');
    expect(verdict(tags('Sun'))).toBe('fails');
  });

  test('picks the rows that are counted', () => {
    const orders = { about: 'orders', of: 'Mia', read: 'count', is: 'equals', value: 2 };
    expect(verdict(pointed(orders, refOf('Palm', 'table')))).toBe('holds');
  });

  test('whose name is in two lists is not recorded by the value expected in it', () => {
    const checks = pointed({ about: 'balance', of: 'Mia', is: 'equals', value: '40.00' }, refOf('+40.00', 'tr'));
    expect(checks.at(-1).target.row).toEqual(['Mia']);
    expect(verdict(checks)).toBe('holds');
  });

  test('may be said to contain a number', () => {
    expect(read({ of: 'Cactus', is: 'contains', value: '2' }).claim.value).toEqual(['2']);
  });
});

test('a page needs no rivals from the model', () => {
  expect(read({ is: 'page', value: 'Garden' }).claim.or).toHaveLength(2);
});

test.each([
  ['Oak Desk', ['open'], 'holds'],
  ['Pen', ['open', 'paid'], 'fails'],
])("a claim about a record's entries in a column leaves out other records: %s", (of, value, status) => {
  const orders = storedSight('claims-orders');
  const { claim, scene } = read({ about: 'State', of: [of], is: 'only', value });
  const { ref } = descendants(orders.root).find(({ role }) => role === 'table');
  const checks = answeredChecks(claim, { n: 1, ref, part: 'State' }, { ...scene, sight: orders });
  expect(checks.map((check) => evaluate(check, orders).status)).toEqual([status]);
});

test.each([
  ['Stock', '12', 2],
  ['Shelf', '12', 1],
  ['Shelf', '7', 0],
])('rows are counted by the column that was pointed at: %s, %s', (part, of, count) => {
  const orders = storedSight('claims-orders');
  const { claim, scene } = read({ about: 'items', of: [of], read: 'count', is: 'equals', value: [`${count}`] });
  const { ref } = descendants(orders.root).find(({ role }) => role === 'table');
  const checks = answeredChecks(claim, { n: 1, ref, part }, { ...scene, sight: orders });
  expect(checks.map((check) => evaluate(check, orders))).toMatchObject([{ status: 'holds', observed: `${count}` }]);
});
