import { expect, test } from 'vitest';
import { loadSuites, parseSuite } from '../../src/suite/load.ts';
import { suiteToYaml } from '../../src/suite/write.ts';
import { fixture, said, testsIn } from './read.ts';

async function convert(step, more = {}) {
  const file = {
    exportVersion: '1.0',
    usecase: { name: 'T' },
    steps: [{ sort: 1, instruction: 'Do it', ...step }],
    ...more,
  };
  const loaded = await parseSuite(JSON.stringify(file), 't.json');
  expect((await parseSuite(suiteToYaml(loaded.suite), 't.yaml')).suite).toEqual(loaded.suite);
  return { lines: testsIn(loaded)[0].lines, notes: loaded.notes };
}
const compared = (step_type, validation_type, validation_operator, validation_value) => ({
  step_type,
  validation_type,
  validation_operator,
  validation_value,
  assertion_variable: 'v',
});

test('steps run in sort order, with our built-ins and secrets', async () => {
  const [loaded] = await loadSuites([fixture('qa.json')]);
  const [only] = testsIn(loaded);
  expect(loaded).toMatchObject({ notes: [], suite: { url: 'https://shop.example.test' } });
  expect(only).toMatchObject({ start: '/menu?x=1', variables: { drink: 'tea' }, tags: ['smoke'] });
  expect(said(only)).toEqual([
    'step: Type {{secret.PASSWORD}} into the password field',
    'step: Order {{drink}} as {{unique}} at {{now}}',
    'expect: Verify that the total is less than 2.40',
  ]);
});

test.each([
  ['Verify the form is shown', 'bool', 'exact', 'True', 'Verify the form is shown'],
  ['Verify the form is shown', 'bool', 'exact', 'false', 'It is not true that the form is shown'],
  ['return if you see a form', 'bool', 'exact', 'FALSE', 'It is not true that you see a form'],
  ['Is the form shown?', 'bool', 'exact', 'false', 'The answer to "Is the form shown?" is no'],
  ['Return the name.', 'string', 'not_equal', "'Ada'", 'Verify that the name is not "Ada" (case-sensitive)'],
  ['Verify the name', 'string', 'contains_case_insensitive', 'ada', 'Verify the name: the value read contains "ada"'],
])('the validation %j (%s %s %s)', async (instruction, type, operator, value, text) => {
  const { lines } = await convert({ instruction, ...compared('validation', type, operator, value) });
  expect(lines).toMatchObject([{ role: 'expect', text }]);
});

test.each([
  ['string', 'exact', 'A', { is: 'equals', matchCase: true }],
  ['string', 'exact', '', { is: 'equals', matchCase: true }],
  ['string', 'exact_case_insensitive', 'A', { is: 'equals', matchCase: false }],
  ['string', 'contains', 'A', { is: 'contains', matchCase: true }],
  ['string', 'contains_case_insensitive', 'A', { is: 'contains', matchCase: false }],
  ['string', 'not_equal', 'A', { is: 'equals', not: true, matchCase: true }],
  ['number', 'equals', '1', { is: 'equals' }],
  ['number', 'greater_then', '1', { is: 'greater' }],
  ['number', 'less_then', '1', { is: 'less' }],
  ['number', 'greater_or_equal_then', '1', { is: 'at-least' }],
  ['number', 'less_or_equal_then', '1', { is: 'at-most' }],
  ['bool', 'exact', 'false', { is: 'equals' }],
])('the assertion %s %s %j needs no model', async (type, operator, value, how) => {
  const { lines } = await convert(compared('assertion', type, operator, value));
  expect(lines[0].program).toEqual([{ op: 'check', read: 'variable', name: 'v', value, ...how }]);
});

test.each([
  [
    compared('assertion', 'date', 'before', '{{w}}'),
    [
      { args: { value: '{{v}}' } },
      { args: { value: '{{w}}' } },
      { name: 'v_ms', is: 'less', value: '{{v_expected_ms}}' },
    ],
  ],
  [
    compared('assertion', 'date', 'equals_within', '{"date":"2026-01-01","tolerance":5,"unit":"minutes"}'),
    [
      {},
      { args: { value: '2026-01-01' } },
      { operation: 'math' },
      { operation: 'abs' },
      { is: 'at-most', value: '300000' },
    ],
  ],
  [
    { instruction: "Verify the URL contains '/a'", ...compared('validation', 'string', 'contains', '/a') },
    [{ op: 'check', read: 'url', is: 'contains', value: '/a', matchCase: true }],
  ],
  [{ step_type: 'url', instruction: '/a' }, [{ op: 'goto', url: '/a' }]],
  [{ step_type: 'browser', browser_action: 'back' }, [{ op: 'back' }]],
  [{ step_type: 'browser', browser_action: 'navigate', browser_args: '{"url":"/b"}' }, [{ op: 'goto', url: '/b' }]],
  [{ step_type: 'download' }, [{ op: 'download' }]],
  [
    { step_type: 'retrieve_value', value_source: 'url', instruction: '/(?P<n>\\d+)', capture_variable: 'n' },
    [{ op: 'remember', as: 'n', read: 'url', pattern: '/(?<n>\\d+)' }],
  ],
  [
    {
      step_type: 'transform',
      transform_operation: 'concat',
      transform_args: '{"values":["a"," ",7]}',
      capture_variable: 'n',
    },
    [{ op: 'compute', as: 'n', args: { values: ['a', ' ', '7'] } }],
  ],
])('%j becomes a program', async (step, program) => {
  expect((await convert(step)).lines.at(-1).program).toMatchObject(program);
});

test('a date is captured, then read in its format', async () => {
  const { lines } = await convert({
    step_type: 'retrieve_value',
    instruction: 'Return the due date',
    capture_variable: 'due',
    value_type: 'date',
    value_format: '%d/%m/%Y',
  });
  expect(lines).toMatchObject([
    { text: 'Remember the due date as due', captures: 'due' },
    { program: [{ operation: 'parse_date', as: 'due', args: { value: '{{due}}', format: '%d/%m/%Y' } }] },
  ]);
});

test('a network assertion is a mock, the action and a check', async () => {
  const { lines } = await convert({
    step_type: 'network_assertion',
    network_url_pattern: '**/users',
    network_method: 'post',
    network_request_body: '{"a":1}',
    network_mock_response: '{"status":201,"body":{"id":1}}',
    network_response_status: 201,
    network_response_body: '{"id":1}',
  });
  const route = { url: '**/users', method: 'POST' };
  expect(lines.map((line) => line.program ?? line.text)).toEqual([
    [{ op: 'mock', ...route, status: 201, body: '{"id":1}' }],
    'Do it',
    [
      {
        op: 'request',
        ...route,
        status: 201,
        wait: 15,
        requestBody: { match: 'exact', json: '{"a":1}' },
        responseBody: { match: 'subset', json: '{"id":1}' },
      },
      { op: 'mock', ...route, passthrough: true },
    ],
  ]);
});

test.each([
  [{ step_type: 'teleport' }, /not known/],
  [{ step_type: 'transform', capture_variable: 'n' }, /no transform_operation/],
  [{ step_type: 'transform', capture_variable: 'n', transform_operation: 'round', transform_args: '{' }, /not JSON/],
  [compared('validation', 'number', 'about', '1'), /operator "about"/],
  [compared('validation', 'bool', 'exact', 'yes'), /neither true nor false/],
  [
    { step_type: 'validation', instruction: 'Verify it is off', operator: 'boolean_false', expected_value: 'false' },
    /could mean either/,
  ],
])('%j is unsupported, and named in the notes', async (step, reason) => {
  const { lines, notes } = await convert(step);
  expect(lines[0].unsupported).toMatch(reason);
  expect(notes.join()).toMatch(reason);
});

test('hooks and unknown fields are named', async () => {
  const { notes } = await convert(
    { step_type: 'navigation', retries: 2 },
    { hooks: { beforeScript: 'x', afterScript: '' } },
  );
  expect(notes).toEqual(['Step 1: not carried over: retries.', 'Hooks are not run: beforeScript.']);
});
