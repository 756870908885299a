import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { createProject, runCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { PASSWORD, SECRET_ENV, signIn, startShop, WRONG_PASSWORD } from './shop.ts';

let shop;
let mcp;
const project = createProject({ 'taken.yaml': '# mine\n' });
beforeAll(async () => {
  shop = await startShop();
  mcp = await connectStdio(project, { env: SECRET_ENV, name: 'claude-code' });
});
afterAll(() => shop.close());

const plan = (...names) => ({ name: 'Shop', modules: names.map((name) => ({ name, scope: `All of ${name}` })) });
const testsIn = (path) => parse(project.read(path)).modules.flatMap((module) => module.tests);

test('"test the login flow" gets to verdicts and evidence in four calls', async () => {
  const { messages } = await mcp.client.getPrompt({
    name: 'test_app',
    arguments: { url: shop.url, focus: 'the login flow' },
  });
  const asked = JSON.parse(/\{.*\}/.exec(messages[0].content.text)[0]);
  const answer = ({ data }, given) =>
    mcp.call('answer', { runId: data.runId, answers: [{ id: data.questions[0].id, answer: given }] });
  const waitFor = async (calling) => {
    let reply = await calling;
    // Only a loaded machine needs this.
    while (reply.data.state === 'running') reply = await mcp.call('get_results', { runId: reply.data.runId });
    return reply;
  };

  const planning = await waitFor(mcp.call('generate_suite', { ...asked, variables: { user: 'ann' } }));
  expect(planning.text).toContain('Welcome ann');
  expect(planning.text).toContain('Your key is {{secret.PASSWORD}}');
  const writing = await waitFor(answer(planning, plan('Login')));
  expect(writing.text).toMatch(/a wrong password.*each field left empty/);
  const tests = [
    { title: 'Signing in', steps: signIn('{{secret.PASSWORD}}'), expected: ['The heading is "Welcome ann"'] },
    WRONG_PASSWORD,
    { title: 'Empty fields', steps: ['Click the "Sign in" button'], expected: ['An error says "Fill in both fields"'] },
  ];
  const done = await waitFor(answer(writing, { tests }));
  expect(done.data).toMatchObject({
    state: 'finished',
    standings: { passed: 3 },
    path: project.path('tests/login-flow.yaml'),
  });
  const evidence = await mcp.call('get_evidence', JSON.parse(/\{"runId.*?\}/.exec(done.data.next)[0]));
  expect(evidence.images).toHaveLength(1);

  const everything = JSON.stringify([planning, writing, done, evidence.data, project.read('tests/login-flow.yaml')]);
  expect(everything).not.toContain(PASSWORD);
  expect(testsIn('tests/login-flow.yaml')[0].tags).toEqual(['current-behaviour']);
  const replay = await runCli(project, ['run', 'tests/login-flow.yaml', '--frozen', '--json'], { env: SECRET_ENV });
  expect(replay.json.summary).toMatchObject({ total: 3, passed: 3 });
});

test('a faulty test is mended, and one that the specification backs is kept as a suspected bug', async () => {
  const quote = 'Shipping for a lamp costs $5.00';
  const open = { as: 'user', start: '/items' };
  const shipping = {
    title: 'Shipping',
    ...open,
    steps: ['Click the "Lamp" row'],
    expected: ['The "Shipping" is "$5.00"'],
    quote,
  };
  const price = {
    title: 'Price',
    ...open,
    steps: ['Click "Lantern"'],
    expected: ['The "Price" is "$1,020.50"'],
    quote: 'Invented by the model',
  };
  const count = ['Remember the "Count" as before', 'Work out after = {{before}} + 1'];
  const note = {
    title: 'Note',
    as: 'user',
    start: '/notes',
    steps: ['Type "n{{unique}}" into the "Text" field', 'Click "Save"'],
    expected: ['The "Count" is 1'],
    leaves: 'A note, as none can be deleted',
  };
  const repairs = [
    [
      { id: 'shipping', action: 'mend', test: { ...shipping, expected: ['The "Shipping" is "$7.00"'] } },
      { id: 'price', action: 'mend', test: { ...price, steps: ['Click the "Lamp" row'] } },
    ],
    [{ id: 'shipping', action: 'bug', why: 'It costs more.', quote: 'Shipping is always free' }],
    [{ id: 'shipping', action: 'bug', why: 'It costs more.', quote }],
    [
      {
        id: 'note',
        action: 'mend',
        test: { ...note, steps: [...count, ...note.steps], expected: ['The "Count" is {{after}}'] },
      },
    ],
  ];
  const writes = [
    { try: [{ steps: signIn('"nope"') }] },
    { tests: [shipping, price, note, WRONG_PASSWORD, { ...price, title: 'Invented account', as: 'bob' }] },
    { tests: [] },
  ];
  const questions = [];
  const args = {
    url: shop.url,
    spec: `# Shop\nShipping for a **lamp**\ncosts $5.00.`,
    variables: { user: 'ann' },
    allowWrites: true,
    path: 'shop.yaml',
  };
  const { data } = await mcp.finish(mcp.call('generate_suite', args), ({ text }) => {
    questions.push(text);
    if (text.includes('Plan the modules')) return plan('Items');
    return text.includes('Write the module') ? writes.shift() : { repairs: repairs.shift() };
  });

  expect(questions[2]).toContain('Wrong email or password');
  expect(questions[3]).toContain('"Invented account" was refused');
  expect(questions[4]).toMatch(
    /failed at: The "Shipping" is "\$5.00"[\s\S]*Observed: .*\$7.00[\s\S]*where shipping ended/,
  );
  expect(questions[5]).toContain('the specification says "$5.00"');
  expect(questions[6]).toContain('not in the specification');
  expect(questions[7]).toContain('It passed in an earlier run');
  expect(data).toMatchObject({ standings: { 'suspected-bug': 1, passed: 3 }, firstRun: { total: 4, passed: 2 } });
  expect(data.notes.join()).toContain('Their changes remain');
  expect(testsIn('shop.yaml').slice(0, 2)).toMatchObject([
    { id: 'shipping', tags: ['suspected-bug'], expected: shipping.expected, login: 'sign in as user' },
    { id: 'price', tags: ['current-behaviour'] },
  ]);
});

test('a test that could not fail is sent back to be strengthened', async () => {
  const weak = { ...WRONG_PASSWORD, expected: ['"Email" is shown'] };
  const answers = [
    plan('Login'),
    { tests: [weak] },
    { repairs: [{ id: 'a-wrong-password-is-refused', action: 'mend', test: WRONG_PASSWORD }] },
  ];
  const args = { url: shop.url, variables: { user: 'ann' }, secrets: [], path: 'weak.yaml' };
  let question;
  const { data } = await mcp.finish(mcp.call('generate_suite', args), ({ text }) => {
    question = text;
    return answers.shift();
  });
  expect(question).toContain('It passes, but is weak');
  expect(data.standings).toEqual({ passed: 1 });
  expect(testsIn('weak.yaml')[0].expected).toEqual(WRONG_PASSWORD.expected);
});

test('tests that write are not run unasked, and no login is guessed', async () => {
  const before = shop.requests.length;
  const answers = [
    { signIn: [{ name: 'guess', steps: ['Type "admin123" into the "Password" field'] }] },
    plan('Notes'),
    { tests: [{ title: 'Saving', steps: ['Click "Save"'], expected: ['"Saved" is shown'], negative: true }] },
  ];
  const { data } = await mcp.finish(mcp.call('generate_suite', { url: shop.url }), () => answers.shift());
  expect(data.standings).toEqual({ 'not-run': 1 });
  expect(data.notes.join()).toMatch(/variable user.*PLAINPROOF_SECRET_PASSWORD.*allowWrites/);
  expect(testsIn('tests/generated.yaml')[0].tags).toEqual(['unverified', 'writes-data']);
  expect(shop.requests.slice(before)).toEqual(['GET /']);
});

test('cancelling keeps the modules that are done, and questions stay bounded', async () => {
  const spec = Array.from({ length: 900 }, (_, rule) => `Rule ${rule}: ${'words '.repeat(15)}`).join('\n');
  const { data: first } = await mcp.call('generate_suite', { spec, path: 'partial.yaml' });
  const reply = ({ runId, questions }, answer) =>
    mcp.call('answer', { runId, answers: [{ id: questions[0].id, answer }] });
  const { data: second } = await reply(first, { look: ['s50'] });
  expect(second.questions[0].text).toContain('--- s50: specification');
  const { data: third } = await reply(second, plan('A', 'B'));
  expect(third.questions).toHaveLength(2);
  for (const { questions } of [first, second, third]) expect(questions[0].text.length).toBeLessThan(14_000);
  await reply(third, { tests: [{ ...WRONG_PASSWORD }] });
  const { data } = await mcp.finish(mcp.call('cancel_run', { runId: first.runId }));
  expect(data).toMatchObject({ state: 'cancelled', written: 1 });
  expect(data.notes[0]).toContain('unverified');
  expect(testsIn('partial.yaml')).toHaveLength(1);
});

test.each([
  [{}, 'url, a specification'],
  [{ spec: 'x'.repeat(100_001) }, 'over 100,000 characters'],
  [{ specFile: 'missing.md' }, 'no specification file'],
  [{ spec: 'A rule', path: 'taken.yaml' }, 'already exists'],
  [{ spec: 'A rule', path: '../outside.yaml' }, 'outside the workspace'],
  [{ spec: 'A rule', secrets: ['NOPE'] }, 'Set now: PASSWORD'],
])('refusal %#', async (args, message) => {
  expect(await mcp.call('generate_suite', args)).toMatchObject({
    isError: true,
    text: expect.stringContaining(message),
  });
  expect(project.read('taken.yaml')).toBe('# mine\n');
  expect(existsSync(project.path('../outside.yaml'))).toBe(false);
});
