import { describe, expect, test } from 'vitest';
import { targetFor } from '../../src/sight/describe.ts';
import { find } from '../../src/sight/find.ts';
import { nameOf } from '../../src/sight/names.ts';
import { partialListOf, partialListsIn } from '../../src/sight/partial.ts';
import { choicesIn, readNode, unknownIn } from '../../src/sight/read.ts';
import { descendants, textOf } from '../../src/sight/tree.ts';
import { viewOf } from '../../src/sight/view.ts';
import { storedSight } from './stored.ts';

function pageOf(name) {
  const { root } = storedSight(name);
  const one = (target) => {
    const { nodes } = find(root, target);
    expect(nodes.length, JSON.stringify(target)).toBe(1);
    return nodes[0];
  };
  const read = (target, what = 'text') => {
    const node = one(target);
    return unknownIn(node) ? 'unknown' : readNode(node, what, undefined).replace(/\s+/g, ' ');
  };
  return { root, one, read, view: viewOf(root, { maxLength: 9000, refs: true, redact: (text) => text }) };
}

describe('a record is the smallest repeated unit that names its key', () => {
  const { read, root } = pageOf('records');

  test.each([
    ['Sage', 'Sage Water weekly'],
    ['Elm', 'Elm 25 m'],
    ['Iris', 'Iris Blue'],
    ['Lily', 'Lily White'],
    ['March', 'March Dig the beds'],
    ['Ana', 'Ana Frost is coming'],
    ['Ben', 'Ben Cover the beans'],
    ['Spade', 'A-1 Spade 2 Rake 1 Sent'],
  ])('%s', (key, text) => expect(read({ row: [key] })).toBe(text));

  test('the records in a wrapper are the rows', () => {
    expect(find(root, { role: 'row', within: { name: 'Herbs' } }).nodes.length).toBe(2);
    expect(read({ row: ['Oak'], column: 'Height' })).toBe('30 m');
  });
});

describe('an icon', () => {
  const { read, one, view } = pageOf('pictures');
  const mark = (kind) => read({ row: [kind], column: 'Mark' });

  test.each(['spoken', 'titled', 'wrapped', 'pushed'])('is read by its accessible text: %s', (kind) => {
    expect(mark(kind)).toBe('Yes');
    expect(read({ row: [kind] })).toBe(`${kind} Yes`);
  });

  test.each(['drawing', 'font', 'sprite', 'stencil', 'dot', 'tick'])('with no text is unknown: %s', (kind) =>
    expect(mark(kind)).toBe('unknown'),
  );

  test('is not a cell that only has a background', () => expect(mark('blank')).toBe(''));

  test('is found by what it shows, but a class is never its name', () => {
    expect(nameOf(one({ name: 'trash' }))).toBe('');
    expect(view).not.toContain('x1-primary');
  });

  test('has a ref, as shapes and a canvas do', () => {
    for (const ref of [
      /\[\d+ icon "Yes"\]/,
      /\[\d+ icon \(check\)\]/,
      /\[\d+ shape "North"\]/,
      /\[\d+ shape\]/,
      /\[\d+ canvas\]/,
    ])
      expect(view).toMatch(ref);
  });
});

describe('a field is found by its visible label, and read as it is shown', () => {
  const { read, one, root } = pageOf('fields');

  test.each([
    ['Verb', 'Select'],
    ['Step', 'unknown'],
    ['City', 'Oslo'],
    ['Tags', 'unknown'],
    ['Site', ''],
    ['Story', 'Once'],
    ['Script', 'let a 42'],
    ['Due', '05.01.2030'],
    ['End', ''],
    ['Access', 'Open'],
    ['Speed', ''],
    ['Days', 'Mon, Wed'],
  ])('%s', (name, value) => {
    expect(read({ role: 'field', name }, 'value')).toBe(value);
    expect(read({ label: name }, 'value')).toBe(value);
  });

  test('only a prompt is no choice', () => {
    expect(['Verb', 'Size'].map((name) => one({ role: 'field', name }).chosen)).toEqual([undefined, []]);
  });

  test('what is only offered is not chosen', () => {
    expect(read({ label: 'Access' })).toBe('Open');
    expect(choicesIn(one({ role: 'field', name: 'Days' }))).not.toContain('Tue');
  });

  test("a shortcut is no part of a menu item's name", () => {
    expect(['Copy', 'Rename'].map((name) => nameOf(one({ name })))).toEqual(['Copy', 'Rename']);
  });

  test('a test id or a selector names an element', () => {
    expect([read({ testId: 'start' }), read({ css: '#go' })]).toEqual(['Go', 'Go']);
    expect(find(root, { css: '.none' })).toMatchObject({ nodes: [], unclear: false });
  });

  test.each(['form >', '.not-asked-for'])('what %s matches is unknown', (css) =>
    expect(find(root, { css })).toMatchObject({ unclear: true, unapplied: css }),
  );
});

describe('a list that is only partly there', () => {
  const { root, one, view } = pageOf('partial');
  const sections = descendants(root).filter(({ role }) => role === 'region');

  test('says so, and why', () => {
    const whys = sections.map((section) => [
      section.label,
      partialListsIn(section)
        .map(({ why }) => why)
        .join(),
    ]);
    expect(Object.fromEntries(whys.filter(([, why]) => why))).toEqual({
      counted: 'virtual',
      sized: 'virtual',
      placed: 'virtual',
      spaced: 'virtual',
      shifted: 'virtual',
      paged: 'paged',
      numbered: 'paged',
      ranged: 'paged',
      more: 'more',
      feed: 'virtual',
    });
  });

  test('is known from any of its entries', () => {
    const listOf = (name) => partialListOf(one({ name }));
    expect(['a1', 'b2', 'h1'].map((name) => listOf(name).total)).toEqual([50, 9, 80]);
    expect(listOf('d2').scroller.scrolls).toBe(true);
    expect(nameOf(listOf('f1').control)).toBe('Next');
    expect(view).toContain('2 rows, only a part of 50');
  });
});

describe('a lasting target', () => {
  const anchoring = { isMentioned: () => false, isInLine: () => false, byPosition: false };

  test('rests on no time, count or generated id', () => {
    const { root } = pageOf('changing');
    const acted = descendants(root).filter(({ role }) => ['link', 'button', 'textbox'].includes(role));
    const result = descendants(root).find((node) => textOf(node) === 'Deployed');
    const targets = [
      ...acted.map((node) => targetFor(node, root, { ...anchoring, purpose: 'act' })),
      targetFor(result, root, { ...anchoring, purpose: 'read' }),
    ];
    expect(targets).not.toContain(undefined);
    expect(JSON.stringify(targets)).not.toMatch(/ago|\(3\)|7f3a|48213|a1b2c3/);
  });

  test.each(['changing', 'pictures', 'partial', 'fields'])('can be made of every ref in the view of %s', (name) => {
    const { root, view } = pageOf(name);
    const refs = new Set([...view.matchAll(/\[(\d+)[ \]]/g)].map(([, ref]) => ref));
    const lost = descendants(root).filter(
      (node) => node.parent && refs.has(node.ref) && !targetFor(node, root, { ...anchoring, purpose: 'act' }),
    );
    expect(lost.map((node) => `${node.tag} ${textOf(node)}`)).toEqual([]);
  });
});
