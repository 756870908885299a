import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { moduleOf, suiteOf, untilCancelled, verdicts } from '../runner/scripted.ts';
import { eventually } from '../support/cli.ts';
import { SDKS } from '../support/mcp.ts';
import { asking, pass, scriptedHost, together } from './scripted-host.ts';

afterEach(() => vi.unstubAllEnvs());

describe.each(SDKS)('the host as the model, with the %s SDK', (sdk) => {
  const serve = (...args) => scriptedHost({ sdk }, ...args);

  test('parallel tests ask in one reply, and one call of answer is one round', async () => {
    const picture = btoa('picture');
    const extras = { b: { image: picture }, c: { instructions: 'HOW TO JUDGE' } };
    const { runSuite, call, service } = await serve(
      asking((job) => extras[job.id]),
      together('abc'),
    );
    const { data, text, images } = await runSuite();
    const [i1, i2] = Object.keys(data.instructions);
    expect(data).toMatchObject({ state: 'waiting', instructions: { [i1]: 'HOW TO ANSWER', [i2]: 'HOW TO JUDGE' } });
    expect(data.questions).toEqual([
      { id: 'q1', instructions: i1, text: 'About a' },
      { id: 'q2', instructions: i1, text: 'About b', image: 1 },
      { id: 'q3', instructions: i2, text: 'About c' },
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
    const key = next.data.questions[0].instructions;
    expect((await call('get_results', { runId })).data.instructions).toEqual({ [key]: 'HOW TO ANSWER' });
    await call('answer', { runId, answers: [pass('q2')] });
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

describe.each(SDKS)('replies, with the %s SDK', (sdk) => {
  const serve = (...args) => scriptedHost({ sdk }, ...args);

  test('the prompt is listed and filled in, and an unknown tool is answered with the known ones', async () => {
    const { client, call } = await serve();
    expect((await client.listPrompts()).prompts).toMatchObject([
      { name: 'test_app', arguments: [{ required: true }, { name: 'focus' }] },
    ]);
    const { messages } = await client.getPrompt({ name: 'test_app', arguments: { url: 'localhost:8020' } });
    expect(messages[0].content.text).toContain('generate_suite with {"url":"localhost:8020"}');
    await expect(call('run')).rejects.toThrow('run_suite');
  });

  test('the definitions of the tools are small, and name no dialect', async () => {
    const { tools } = await (await serve()).client.listTools();
    const others = tools.filter(({ name }) => name !== 'try_steps' && name !== 'save_test');
    expect(JSON.stringify(others).length).toBeLessThanOrEqual(7800);
    expect(JSON.stringify(tools).length).toBeLessThan(10_000);
    expect(JSON.stringify(tools)).not.toContain('$schema');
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

describe.each(SDKS)('suites in the workspace, with the %s SDK', (sdk) => {
  const serve = (...args) => scriptedHost({ sdk }, ...args);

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
