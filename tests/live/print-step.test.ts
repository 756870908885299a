import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { CONTAINER_NOUNS, printStep, ROLE_NOUNS } from '../../src/runner/record/print-step.ts';

/** Texts made of what the grammar would take for its own, were it not quoted. */
const WORDS = [
  'Save',
  'and',
  'then',
  'in',
  'the',
  'row',
  'button',
  'not',
  'first',
  'Enter',
  'if present',
  'Größe',
  '保存',
  '$1,250.50',
  "Bob's",
  '"x"',
  '(3)',
  'a, b',
  'x.',
  '>',
  '2',
];
const text = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const position = fc.oneof(fc.constant(-1), fc.integer({ min: 1, max: 10 }));
const scope = fc.oneof(
  fc.constant({}),
  fc.record({ row: fc.oneof(position, fc.tuple(text)) }),
  fc.record({ row: fc.tuple(text), column: text }),
  fc.record({
    within: fc.oneof(fc.record({ role: fc.constantFrom(...Object.keys(CONTAINER_NOUNS)) }), fc.record({ name: text })),
  }),
);
const targetOf = (...roles) =>
  fc
    .tuple(
      fc.record({ role: fc.constantFrom(...roles), name: text, nth: position }, { requiredKeys: ['role', 'name'] }),
      scope,
    )
    .map(([element, place]) => ({ ...element, ...place }));
const anything = targetOf(...Object.keys(ROLE_NOUNS));
const toggle = targetOf('checkbox', 'switch').filter(({ column }) => !column);
const step = (op, parts = {}) => fc.record({ op: fc.constant(op), ...parts });
const key = fc.constantFrom('Enter', 'Escape', 'F3', 'ArrowDown', 'Delete', 'Control+s', 'Shift+Enter', 'j', '/');

const action = fc.oneof(
  step('click', { target: targetOf('button', 'link', 'tab', undefined, 'option', 'img', 'field', 'dropdown') }),
  step('click', { target: anything, how: fc.constantFrom('double', 'right') }),
  step('hover', { target: anything }),
  step('fill', { target: targetOf('field'), value: fc.oneof(text, fc.constant(''), fc.constant('two\nlines')) }),
  step('tick', { target: toggle }),
  step('untick', { target: toggle }),
  step('select', { target: targetOf('dropdown'), value: text }),
  step('press', { key }),
  step('press', { key, target: targetOf('field') }),
  step('drag', { target: anything, onto: anything }),
  step('upload', { target: targetOf('field'), files: fc.subarray(['a.pdf', 'my photo.png'], { minLength: 1 }) }),
  step('goto', { url: fc.constantFrom('/', '/orders?page=2&q=a,b', '/#/cart', '/a.', 'https://example.test/x') }),
  fc.constantFrom('back', 'forward', 'reload').map((op) => ({ op })),
  step('dialog', { accept: fc.boolean() }),
  step('dialog', { accept: fc.constant(true), value: text }),
  step('switch-tab', { tab: text }),
);

/** These say how a line was worded, not what it does. */
const meaning = (value) =>
  JSON.parse(
    JSON.stringify(value ?? null, (name, item) => (['quoted', 'whole', 'asks'].includes(name) ? undefined : item)),
  );

test('printing a step and parsing it gives the step back', () => {
  fc.assert(
    fc.property(action, (given) => {
      const line = printStep(given);
      expect(meaning(parsePhrase(line, 'step')), line).toEqual(meaning([given]));
    }),
    { seed: 17, numRuns: 1000 },
  );
});
