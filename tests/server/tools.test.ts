import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { BudgetError } from '../../src/program/job.ts';
import { createMcpServer } from '../../src/server/mcp-server.ts';
import { moduleOf, outcome, scriptedService, suiteOf, testOf, untilCancelled, verdicts } from '../runner/scripted.ts';
import { eventually } from '../support/cli.ts';
import { connect } from '../support/mcp.ts';

afterEach(() => vi.unstubAllEnvs());

async function serve(script, suite, settings = {}) {
  const scripted = scriptedService(script, settings);
  if (suite) scripted.project.write('shop.yaml', suite);
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await createMcpServer(async () => scripted.service).connect(ours);
  const host = await connect(theirs);
  return {
    ...scripted,
    ...host,
    runSuite: (args = {}) => host.call('run_suite', { suite: 'shop.yaml', model: 'host', ...args }),
  };
}

/** Asks one question, and takes the answer's word as its status. */
const asking =
  (question = () => ({})) =>
  async (job, { ask, signal }) => {
    try {
      const asked = { instructions: 'HOW TO ANSWER', text: `About ${job.id}`, answerSchema: {}, ...question(job) };
      const { answer, usage } = await ask(asked, signal);
      const result = outcome(job, answer.status);
      return { ...result, verdict: { ...result.verdict, usage } };
    } catch (error) {
      return error instanceof BudgetError ? outcome(job, 'inconclusive', 'budget') : outcome(job, 'cancelled');
    }
  };
const together = (ids) => suiteOf([moduleOf('M', [...ids], { parallel: true })]);
const pass = (id) => ({ id, answer: { status: 'passed' } });

describe('the host as the model', () => {
  test('parallel tests ask in one reply, and one call of answer is one round', async () => {
    const picture = btoa('picture');
    const extras = { b: { image: picture }, c: { instructions: 'HOW TO JUDGE' } };
    const { runSuite, call, service } = await serve(
      asking((job) => extras[job.id]),
      together('abc'),
    );
    const { data, text, images } = await runSuite();
    expect(data).toMatchObject({ state: 'waiting', instructions: { i1: 'HOW TO ANSWER', i2: 'HOW TO JUDGE' } });
    expect(data.questions).toEqual([
      { id: 'q1', instructions: 'i1', text: 'About a' },
      { id: 'q2', instructions: 'i1', text: 'About b', image: 1 },
      { id: 'q3', instructions: 'i2', text: 'About c' },
    ]);
    expect(images.map((image) => image.data)).toEqual([picture]);
    expect(text.match(/HOW TO \w+|About \w/g)).toEqual([
      'HOW TO ANSWER',
      'HOW TO JUDGE',
      'About a',
      'About b',
      'About c',
    ]);
    expect(text).toContain(data.next);
    await eventually(async () => (await service.store.read(data.runId)).state === 'waiting');

    const answers = [pass('q1'), pass('q2'), { id: 'q3', answer: { status: 'failed' } }];
    const end = await call('answer', { runId: data.runId, answers });
    expect(Object.entries(verdicts(end.data)).join(' ')).toBe('c,failed a,passed b,passed');
    expect(end.data).toMatchObject({ state: 'finished', usage: { modelCalls: 3, questionCharacters: 59 } });
  });

  test('instructions that were just followed are repeated only on request', async () => {
    const { runSuite, call } = await serve(asking(), suiteOf([moduleOf('M', ['a', 'b'])]));
    const { runId } = (await runSuite()).data;
    const next = await call('answer', { runId, answers: [pass('q1')] });
    expect(next.text).toMatch(/The same as .*get_results[\s\S]*About b/);
    expect(JSON.stringify(next)).not.toContain('HOW TO ANSWER');
    expect((await call('get_results', { runId })).data.instructions).toEqual({ i1: 'HOW TO ANSWER' });
    await call('answer', { runId, answers: [pass('q2')] });
  });

  test('questions that do not fit come in the next reply', async () => {
    const { runSuite, finish } = await serve(
      asking(() => ({ text: 'x'.repeat(12_000) })),
      together('abcd'),
    );
    const first = await runSuite();
    expect([first.data.questions.length, first.data.moreQuestions]).toEqual([2, 2]);
    expect((await finish(first, () => ({ status: 'passed' }))).data.summary.passed).toBe(4);
  });

  test('a second, unknown or late answer is harmless, and the reply says so', async () => {
    const { runSuite, call } = await serve(asking(), together('a'));
    const { runId } = (await runSuite()).data;
    const again = { id: 'q1', answer: { status: 'failed' } };
    const reply = await call('answer', { runId, answers: [pass('q1'), again, pass('q9')] });
    expect(reply.data.notes).toEqual([
      expect.stringMatching(/q1.*already answered/),
      expect.stringMatching(/q9.*no such/),
    ]);
    const late = await call('answer', { runId, answers: [again] });
    expect([late.isError, verdicts(late.data)]).toEqual([undefined, { a: 'passed' }]);
    expect(late.text).toContain('already answered');
  });

  test('an unanswered question expires, and later tests do not wait for a host that has gone', async () => {
    const { start, call } = await serve(asking(), undefined, { model: 'host', questionTimeout: 0.1 });
    const run = await start(suiteOf([moduleOf('M', ['a', 'b'])]));
    await run.done;
    const reply = await call('answer', { runId: run.id, answers: [pass('q1'), pass('q2')] });
    expect(verdicts(reply.data)).toEqual({ a: 'inconclusive/budget', b: 'inconclusive/budget' });
    expect(reply.data.notes).toEqual([expect.stringContaining('had expired'), expect.stringContaining('no such')]);
  });

  test("the run's budget of questions holds", async () => {
    const { runSuite, finish } = await serve(asking(), together('abc'), { runMaxQuestions: 2 });
    const { data } = await finish(runSuite(), () => ({ status: 'passed' }));
    expect(verdicts(data)).toEqual({ a: 'passed', b: 'passed', c: 'inconclusive/budget' });
  });

  test('a cancel withdraws the questions, and its teardown asks none', async () => {
    const { runSuite, call } = await serve(asking(), { ...together('a'), teardown: ['Tidy'] });
    const { data } = await call('cancel_run', { runId: (await runSuite()).data.runId });
    expect([data.state, data.questions, data.warnings.length]).toEqual(['cancelled', undefined, 1]);
  });

  test.each([
    ['', 'host'],
    ['true', 'none'],
  ])('with CI=%j the model is %s', async (ci, model) => {
    vi.stubEnv('CI', ci);
    expect((await (await serve(undefined, together('a'))).runSuite({ model: undefined })).data.model).toBe(model);
  });

  test('other long work is awaited, answered and cancelled by its id, with the runs within it', async () => {
    const { service, start, call, finish } = await serve(asking());
    const work = service.startWork('generation', { model: 'host' }, async (within) => {
      const trial = await start(together('a'), { within });
      await trial.done;
      return { text: 'Wrote one test.', data: { passed: trial.summary.passed } };
    });
    const end = await finish(call('get_results', { runId: work.id }), () => ({ status: 'passed' }));
    expect(end.data).toMatchObject({ kind: 'generation', state: 'finished', passed: 1 });
    expect(end.text).toContain('Wrote one test.');

    const { id } = service.startWork('proof', { model: 'host' }, ({ ask, signal }) =>
      ask({ instructions: '', text: '' }, signal),
    );
    expect((await call('cancel_run', { runId: id })).data.state).toBe('cancelled');
  });
});

describe('replies', () => {
  test('a long result is paged, failures first, and loses no test', async () => {
    const tests = Array.from({ length: 400 }, (_, n) => testOf(`t${n}`));
    const script = (job) => {
      const result = outcome(job, job.id === 't399' ? 'failed' : 'passed');
      return { ...result, verdict: { ...result.verdict, observed: job.id === 't399' ? 'x'.repeat(1e6) : undefined } };
    };
    const { runSuite, call, finish } = await serve(script, together(tests));
    const pages = [await finish(runSuite())];
    while (pages.at(-1).data.nextOffset)
      pages.push(await call('get_results', { offset: pages.at(-1).data.nextOffset }));
    const ids = pages.flatMap(({ data }) => data.tests.map(({ id }) => id));
    expect([ids[0], ids.length, new Set(ids).size, pages.length > 1]).toEqual(['t399', 400, 400, true]);
    for (const page of pages) expect(JSON.stringify(page).length).toBeLessThan(45_000);
    expect(pages[0].data.next).toMatch(/get_results.*"offset".*get_evidence.*"testId":"t399"/);
  });

  test('the evidence of a long test is bounded, and shows the line that ended it', async () => {
    const line = (n) => ({ text: `Step ${n}`, role: 'step', status: n === 300 ? 'failed' : 'passed', durationMs: 1 });
    const lines = Array.from({ length: 300 }, (_, n) => ({
      ...line(n + 1),
      actions: [],
      checks: [],
      page: `Page ${n + 1} ${'x'.repeat(9000)}`,
    }));
    const evidence = { lines, consoleErrors: Array(500).fill('Oops'), failedRequests: [] };
    const { runSuite, call } = await serve((job) => outcome(job, 'failed', 'check', { evidence }), together('a'));
    const { runId } = (await runSuite()).data;
    const reply = await call('get_evidence', { runId, testId: 'a' });
    expect(JSON.stringify(reply).length).toBeLessThan(30_000);
    expect(reply.text).toContain('300. [failed] Step 300');
    expect((await call('get_evidence', { runId, testId: 'a', line: 2 })).data.page).toMatch(/^Page 2 /);
  });

  test('giving up on a call leaves its run going', async () => {
    const { call, service, seen } = await serve(untilCancelled, together('a'));
    const leaving = new AbortController();
    const calling = call('run_suite', { suite: 'shop.yaml' }, { signal: leaving.signal });
    await eventually(() => seen.jobs.length);
    leaving.abort();
    await expect(calling).rejects.toThrow();
    await call('list_suites');
    expect(service.going.map((work) => work.signal.aborted)).toEqual([false]);
  });

  test.each([
    ['run_suite', {}, 'Give either suite'],
    ['run_suite', { suit: 'shop.yaml' }, 'run_suite takes suite, tests'],
    ['run_suite', { suite: 'gone.yaml' }, 'There is no such file'],
    ['run_suite', { suite: 'shop.yaml', app: { start: 'true' } }, 'Unrecognized key'],
    ['run_suite', { tests: [{ title: 'A', steps: ['Click "Save"'] }] }, 'has no url'],
    ['get_results', { runId: '../..' }, 'There is no run'],
    ['get_results', {}, 'Nothing has been run yet'],
    ['answer', { runId: 'x', answers: [{ id: 'q1' }] }, 'answers.0.answer'],
  ])('%s %j says what is wrong', async (name, args, message) => {
    const reply = await (await serve(undefined, together('a'))).call(name, args);
    expect(reply).toMatchObject({ isError: true, text: expect.stringContaining(message) });
  });
});

describe('suites in the workspace', () => {
  const content = stringify(together('ab'));

  test('are saved, listed, and not overwritten unasked', async () => {
    const { call, project } = await serve();
    project.write('compose.yaml', 'services: {}');
    project.write('broken.yaml', 'tests:\n- steps: [a\n');
    expect((await call('save_suite', { path: 'tests/shop.yaml', content })).data.tests).toBe(2);
    expect((await call('list_suites')).data.suites).toMatchObject([
      { path: 'broken.yaml', problem: expect.stringContaining('broken.yaml:') },
      { path: 'tests/shop.yaml', name: 'Shop', tests: 2 },
    ]);
    expect((await call('list_suites', { suite: 'tests/shop.yaml' })).text).toContain('b: Test b (M)');

    const changed = { path: 'tests/shop.yaml', content: `# changed\n${content}` };
    expect((await call('save_suite', changed)).text).toContain('already exists');
    expect((await call('save_suite', { ...changed, content: 'modules: 5', overwrite: true })).isError).toBe(true);
    expect(project.read(changed.path)).toBe(content);
    await call('save_suite', { ...changed, overwrite: true });
    expect(project.read(changed.path)).toBe(changed.content);
  });

  test('are never saved outside it, nor over its settings', async () => {
    const { call, project } = await serve();
    project.write('plainproof.yaml', 'parallel: 2');
    symlinkSync(project.root, project.path('up'));
    symlinkSync('plainproof.yaml', project.path('alias.yaml'));
    const outside = ['../x.yaml', `${project.root}/x.yaml`, 'up/x.yaml'];
    for (const path of [...outside, 'plainproof.yaml', 'alias.yaml', '.github/workflows/ci.yml', 'run.sh']) {
      expect((await call('save_suite', { path, content, overwrite: true })).isError, path).toBe(true);
    }
    expect([existsSync(`${project.root}/x.yaml`), project.read('plainproof.yaml')]).toEqual([false, 'parallel: 2']);
  });

  test('inline tests keep their file while their titles and url stay the same', async () => {
    const { call, project } = await serve();
    const run = (url, step) => call('run_suite', { url, tests: [{ title: '../Sign in', steps: [step] }] });
    await run('http://shop.test', 'Click "Go"');
    await run('http://shop.test', 'Click "Enter"');
    expect(readdirSync(project.path('inline-tests'))).toEqual([expect.stringMatching(/^sign-in-\w+\.yaml$/)]);
    await run('http://other.test', 'Click "Go"');
    expect(readdirSync(project.path('inline-tests'))).toHaveLength(2);
  });
});
