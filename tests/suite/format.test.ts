import { describe, expect, test } from 'vitest';
import { parseSuite, suiteFromData } from '../../src/suite/load.ts';
import { problemsOf, said, testsIn, testsOf } from './read.ts';

const withStep = (step) => `tests:\n  - title: T\n    steps:\n      - ${step}\n      - Click End\n`;
const ONE = 'tests: [{ title: T, steps: [Go] }]';

describe('as people type it', () => {
  test.each([
    '00000000001',
    '2.40',
    'no',
    'null',
    'Total: 5',
    'Header shows Tran: CC00, Prog: COSGN00C',
    'The prompt ends with a colon:',
    'Record: 12 is shown',
    '{{user}} is shown',
    '{{user}}',
    '"Save" is next to "Cancel"',
    "'Save' is shown",
    '"Total": 5',
    'Open order #12',
    'Click "Item # 3"',
    '#12 is listed',
    '[Save] is shown',
    '*Required is shown',
    '&copy is not shown',
    '!Warning is shown',
    '@ada is mentioned',
    '> 5 rows are shown',
  ])('the step %s keeps its text', async (text) => {
    const [only] = await testsOf(withStep(text));
    expect(only.lines.map((line) => [line.text, line.sourceLine])).toEqual([
      [text, 4],
      ['Click End', 5],
    ]);
    if (text.startsWith('[')) return;
    const [keyed] = await testsOf(withStep(`do: ${text}\n        expect: ${text}`));
    expect(said(keyed).slice(0, 2)).toEqual([`step: ${text}`, `expect: ${text}`]);
  });

  test.each([
    ['Click Save  # why', 'Click Save'],
    ['"Click Save" # why', 'Click Save'],
    ['Open the order\n        numbered #12', 'Open the order numbered #12'],
    ['>\n        Total: 5 # of\n        - rows', 'Total: 5 # of - rows'],
    ['do:\n          Open order #12', 'Open order #12'],
  ])('%j is read as %j', async (written, text) => {
    expect((await testsOf(withStep(written)))[0].lines[0].text).toBe(text);
  });

  test('keys in any case, one item for a list, empty items and no name', async () => {
    const text =
      'URL: example.com/app\nVariables:\n  PIN: 007\n  colour: #fff\n  pass: {{secret.P}}\nTests:\n- Title: T\n  TAGS: a, b\n  Timeout: 5\n  Steps: Go\n  Expected Result:\n  -\n  - Done\n-\n';
    expect((await parseSuite(text, 'dir/shop.yaml')).suite).toEqual({
      name: 'shop',
      url: 'https://example.com/app',
      variables: { PIN: '007', colour: '#fff', pass: '{{secret.P}}' },
      modules: [
        {
          name: 'shop',
          tests: [{ id: 't', title: 'T', tags: ['a', 'b'], timeout: 5, steps: ['Go'], expected: ['Done'] }],
        },
      ],
    });
  });

  test('a suite pasted from a chat or a web page', async () => {
    const [only] = await testsOf(`\`\`\`yaml\n${withStep('Go').replaceAll(/(?<=^ *|:|-) /gm, '\u00a0')}\`\`\`\n`);
    expect(only.lines[0]).toMatchObject({ text: 'Go', sourceLine: 5 });
  });

  test('anchors and merge keys work', async () => {
    const tests = await testsOf(
      'tests:\n  - &base\n    title: A\n    steps: &go\n      - Total: 5\n  - <<: *base\n    title: B\n  - title: C\n    steps:\n      - *go\n      - End',
    );
    expect(tests.map(said)).toEqual([['step: Total: 5'], ['step: Total: 5'], ['step: Total: 5', 'step: End']]);
  });

  test('default ids are slugs in any script, and never take a given id', () => {
    const titles = ['Pay now!', 'Pay now?', 'Оплата счёта', 'बिल भुगतान', '!!!'];
    const loaded = suiteFromData([
      ...titles.map((title) => ({ title, steps: 'Go' })),
      { id: 'pay-now-2', steps: 'Go' },
    ]);
    expect(testsIn(loaded).map(({ id }) => id)).toEqual([
      'pay-now',
      'pay-now-3',
      'оплата-счёта',
      'बिल-भुगतान',
      'test',
      'pay-now-2',
    ]);
  });
});

describe('a broken file', () => {
  test.each([
    [withStep('Click the # column'), /^4: .*comment.*quotes/],
    [withStep('do: Go\n        expcet: Done'), /^5: Unknown key "expcet". Did you mean "expect"/],
    [withStep('Open order\n        #12'), /^5: .*comment/],
    [withStep('expcet: Done'), /^4: Unknown key "expcet"/],
    [withStep('Go\n        expect: Done'), /^5: .*"do:"/],
    [withStep('Go\n        - Stop'), /^5: .*indented/],
    [withStep('{ waive: later }'), /^4: .*neither/],
    [withStep('{ expect: Done, optional: true }'), /^4: .*optional/],
    [withStep('{ do: Go, program: [{ op: relod }] }'), /^4: .*Did you mean "reload"/],
    [`flows: { sign in: [Go] }\n${withStep('use: sign on')}`, /^5: Unknown flow "sign on". Did you mean "sign in"/],
    [`login: constructor\n${ONE}`, /^1: Unknown flow/],
    [`flows:\n  a: [{ use: b }]\n  b: [{ use: a }]\n${ONE}`, /^2: .*a → b → a/],
    ['tests:\n- { id: a, steps: Go }\n- { id: a, steps: Go }', /^3: .*already used on line 2/],
    ['tests:\n- { id: a, steps: Go, needs: b }\n- { id: b, steps: Go }', /^2: .*a → b → a/],
    ['tests:\n- { id: pay, steps: Go }\n- { id: b, steps: Go, needs: pya }', /^3: .*Did you mean "pay"/],
    ['tests:\n- title: A\n  steps: Go\n  title: B', /^4: .*twice/],
    ['tests:\n- title: A\n  steps: Go\n  Steps: Stop', /^4: .*twice/],
    ['tests:\n- title: A', /^2: .*no steps/],
    ['version: 2\nfuture: x', /^1: .*version 2.*Update/],
    ['', /no tests/],
    [']\n'.repeat(200), /^1: .*not valid YAML/],
    [`url: ftp://x\n${ONE}`, /^1: .*not a web address/],
    [`timeout: 30s\n${ONE}`, /^1: .*plain number/],
    ['tests:\n\t- title: A', /^2: .*tab/],
    [`${ONE}\n---\n${ONE}`, /^2: .*second/],
    ['{\n"tests": [\n{"title": "A" "steps": []}]}', /^3: .*JSON/],
  ])('%j gets its line, cause and fix', async (text, message) => {
    expect((await problemsOf(text))[0]).toMatch(message);
  });

  test('gets all its problems at once, in one readable message', async () => {
    const text = 'url: not a url\nparalel: true\ntests:\n- { id: a, steps: [{ use: x }] }\n- { id: a, steps: Go }';
    expect((await problemsOf(text)).map((problem) => problem[0])).toEqual(['1', '2', '4', '5']);
    await expect(parseSuite(text, 's.yaml')).rejects.toThrow(
      's.yaml:2: Unknown key "paralel".\n  Fix: Did you mean "parallel"?',
    );
  });
});

describe('limits', () => {
  const doubling = (line) => Array.from({ length: 30 }, (_, n) => line(n + 1, n)).join('\n');
  test.each([
    ['size', 'x'.repeat(4_000_001), /larger than/],
    ['lines', '\n'.repeat(200_001), /more than 200,000 lines/],
    ['nesting', '['.repeat(100_000), /nested/],
    ['aliases', `a0: &a0 [x]\n${doubling((n, m) => `a${n}: &a${n} [*a${m}, *a${m}]`)}`, /aliases add|nested/],
    ['an alias that holds itself', 'a: &a [*a]', /nested/],
    [
      'flows',
      `flows:\n  f0: [Go]\n${doubling((n, m) => `  f${n}: [{use: f${m}}, {use: f${m}}]`)}\n${withStep('use: f30')}`,
      /200,000 lines/,
    ],
    ['tests', `tests:\n- steps: Go\n  data: [${'{},'.repeat(10_001)}]`, /10,000 tests/],
    ['line length', withStep('x'.repeat(10_001)), /^4: .*longer than/],
  ])('%s', async (_, text, message) => {
    expect(await problemsOf(text)).toEqual([expect.stringMatching(message)]);
  });
});
