import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { programSchema } from '../../src/program/program.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { ACTIONS, CHECKS } from '../../src/resolve/phrases/tables/index.ts';

const forms = [...ACTIONS, ...CHECKS];
const examples = forms.map((form) => form.example);
const settings = { seed: 7, numRuns: 1500 };

function insert(line, place, word) {
  const words = line.match(/"[^"]*"\S*|\S+/g);
  return words.toSpliced(place % (words.length + 1), 0, word).join(' ');
}

test('every form has an example that parses', () => {
  expect(examples.filter((example) => !programSchema.safeParse(parsePhrase(example, 'step')).success)).toEqual([]);
});

test('every example in the manual parses', () => {
  const manual = readFileSync(new URL('../../docs/phrases.md', import.meta.url), 'utf8');
  const [accepted, declined] = manual.split('## Lines that go to a model').map((part) =>
    part
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map((match) => match[1])),
  );
  expect(accepted.length).toBeGreaterThan(40);
  expect(accepted.filter((line) => !parsePhrase(line, 'precondition'))).toEqual([]);
  expect(declined.length).toBeGreaterThan(5);
  expect(declined.filter((line) => parsePhrase(line, 'step'))).toEqual([]);
});

test('wordings that earlier manuals showed still parse', () => {
  const text = readFileSync(new URL('../release/fixtures/phrases.txt', import.meta.url), 'utf8');
  const lines = text.trim().split('\n');
  expect(lines.filter((line) => !parsePhrase(line, 'precondition'))).toEqual([]);
});

test('an added word is kept, or the line is declined', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...examples),
      fc.nat(),
      fc.constantFrom('zorp', 'Zorp', '"Zorp"', 'for Zorp', 'and Zorp'),
      (line, place, word) => {
        const program = parsePhrase(insert(line, place, word), 'step');
        if (program)
          expect(JSON.stringify(program, (key, value) => (key === 'whole' ? undefined : value))).toMatch(/zorp/i);
      },
    ),
    settings,
  );
});

test('an added negation negates, or leaves only a tentative text, or the line is declined', () => {
  fc.assert(
    fc.property(fc.constantFrom(...examples), fc.nat(), fc.constantFrom('not', 'never'), (line, place, word) => {
      const program = parsePhrase(insert(line, place, word), 'step');
      if (!program) return;
      const negations = (ops) => ops.filter((op) => op.not).length;
      const isKept = program.some((op) => op.op === 'check' && op.tentative && String(op.value).includes(word));
      expect(isKept || negations(program) > negations(parsePhrase(line, 'step'))).toBe(true);
    }),
    settings,
  );
});

test('any input gives a valid program or none', () => {
  const word = fc.constantFrom(
    ...new Set(examples.flatMap((example) => example.split(' '))),
    ',',
    '.',
    '"',
    "'",
    '{{',
    'constructor',
  );
  const line = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(word, { maxLength: 12 }).map((words) => words.join(' ')),
  );
  fc.assert(
    fc.property(line, fc.constantFrom('step', 'expect', 'precondition'), (text, role) => {
      const program = parsePhrase(text, role);
      if (program) expect(programSchema.min(1).parse(program)).toEqual(program);
    }),
    settings,
  );
});
