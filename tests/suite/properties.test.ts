import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSuite, suiteFromData } from '../../src/suite/load.ts';
import { suiteToYaml } from '../../src/suite/write.ts';
import { fixture, problemsOf, testsOf } from './read.ts';

const options = (numRuns) => ({ seed: 7, numRuns });
const MARKS = [
  ...'"\'#:-[]{}&*!|>%@`,?\\ ',
  ': ',
  ' #',
  '- ',
  '{{x}}',
  'no',
  'null',
  '007',
  'do',
  'Save',
  'é',
  '😀',
  '<<',
  '---',
];
const joined = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((parts) => parts.join(''));
const anyText = fc.oneof(joined([...MARKS, '\n', '\t', '\r']), fc.string({ unit: 'binary' }));
const text = anyText.map((each) => each.trim()).filter(Boolean);
const record = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });

test('any suite survives being written and read, as YAML and as JSON', async () => {
  const variables = fc.dictionary(text, anyText, { maxKeys: 2, noNullPrototype: true });
  const program = some(record({ op: fc.constant('fill'), value: anyText }, ['op', 'value']));
  const step = fc.oneof(
    text,
    record({ do: text, expect: fc.oneof(text, some(text)), optional: fc.boolean(), program }, ['do']),
  );
  const oneTest = record(
    {
      title: text,
      steps: some(step),
      expected: text,
      tags: some(text),
      skip: fc.oneof(
        fc.boolean(),
        text.map((why) => `Since ${why}`),
      ),
      variables,
    },
    ['title', 'steps'],
  );
  const flows = fc.dictionary(text, some(step), { maxKeys: 2, noNullPrototype: true });
  const suites = record(
    { name: text, variables, flows, modules: some(record({ name: text, tests: some(oneTest) }, ['name', 'tests'])) },
    ['name', 'modules'],
  );
  await fc.assert(
    fc.asyncProperty(suites, async (data) => {
      const { suite } = suiteFromData(data);
      expect(suite).toMatchObject(data);
      expect((await parseSuite(suiteToYaml(suite), 'x.yaml')).suite).toEqual(suite);
      expect((await parseSuite(JSON.stringify(suite), 'x.json')).suite).toEqual(suite);
    }),
    options(100),
  );
});

test('an unquoted step keeps every character, or is refused', async () => {
  const steps = joined(MARKS)
    .map((marks) => `Click ${marks} now`)
    .filter((step) => !step.includes('  #') && !step.includes('#  '));
  await fc.assert(
    fc.asyncProperty(steps, async (step) => {
      const source = `tests:\n- title: T\n  steps:\n  - ${step}\n`;
      const problems = await problemsOf(source);
      if (problems.length > 0) expect(problems).toEqual([expect.stringMatching(/^4: .*comment/)]);
      else expect((await testsOf(source))[0].lines.map((line) => line.text)).toEqual([step]);
    }),
    options(300),
  );
});

test.each(readdirSync(fixture('')))('%s, damaged, loads or gets a SuiteError', async (name) => {
  const source = readFileSync(fixture(name), 'utf8');
  const edits = some(fc.tuple(fc.nat(source.length), fc.nat(12), anyText));
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const damaged = changes.reduce((each, [at, cut, put]) => each.slice(0, at) + put + each.slice(at + cut), source);
      for (const problem of await problemsOf(damaged, name)) expect(problem).toMatch(/^(\d+|undefined): \S.* \S/s);
    }),
    options(100),
  );
});
