import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inParts, readPart } from '../../src/tools/parts.ts';
import { fits } from '../../src/tools/reply.ts';
import { outcome, testOf, verdicts } from '../runner/scripted.ts';
import { SDKS } from '../support/mcp.ts';
import { asking, pass, scriptedHost, together } from './scripted-host.ts';

const sizeOf = ({ text, data }) => Math.max(Buffer.byteLength(text), Buffer.byteLength(JSON.stringify(data ?? {})));
const numbered = (word, lines) => Array.from({ length: lines }, (_, n) => `${word} "${n}" 注文`).join('\n');

test('parts fit, and joined they are the text', () => {
  const unit = fc.constantFrom('a', '"', '\n', '\n=== ', '🛒', '注', '\u0001', 'x'.repeat(900));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 3000, size: 'large' }), (text) => {
      const parts = [inParts({ next: 'Go on.', text, data: { state: 'finished' } }, 4000)];
      while (parts.at(-1).data.nextPart) parts.push(readPart(parts.at(-1).data.nextPart));
      expect(parts.map(({ data }) => data.text).join('')).toBe(text);
      expect(parts.every((part) => fits(part, 4000) && part.text.isWellFormed())).toBe(true);
      expect(parts.at(-1).next).toBe('Go on.');
    }),
    { seed: 1, numRuns: 40 },
  );
});

describe.each(SDKS)('with the %s SDK', (sdk) => {
  /** A host whose every reply is held to the bound. */
  async function serve(...args) {
    const host = await scriptedHost({ sdk }, ...args);
    async function call(name, given) {
      const reply = await host.call(name, given);
      expect(sizeOf(reply)).toBeLessThanOrEqual(8000);
      if (reply.isError) return reply;
      expect([reply.text.split('\n')[0], Object.keys(reply.data)[0]]).toEqual([`Next: ${reply.data.next}`, 'next']);
      return reply;
    }
    async function readAll(first) {
      const parts = [await first];
      const nextPart = () => /"part":"(.*?)"/.exec(parts.at(-1).text.split('\n')[0])?.[1];
      while (nextPart()) parts.push(await call('get_results', { part: nextPart() }));
      return { parts, text: parts.map(({ text }) => text.slice(text.indexOf('\n') + 1)).join('') };
    }
    const runSuite = () => call('run_suite', { suite: 'shop.yaml', model: 'host' });
    return { ...host, unbounded: host.call, call, readAll, runSuite };
  }

  test('a long result and a long list are paged, failures first, and lose no test', async () => {
    const script = (job) => {
      const result = outcome(job, job.id === 't119' ? 'failed' : 'passed');
      return { ...result, verdict: { ...result.verdict, observed: job.id === 't119' ? '注'.repeat(1e5) : undefined } };
    };
    const { runSuite, call } = await serve(script, together(Array.from({ length: 120 }, (_, n) => testOf(`t${n}`))));
    const pagesOf = async (first, tool, args) => {
      const pages = [(await first).data];
      while (pages.at(-1).nextOffset) pages.push((await call(tool, { ...args, offset: pages.at(-1).nextOffset })).data);
      return { next: pages[0].next, ids: pages.flatMap(({ tests }) => tests.map(({ id }) => id)) };
    };
    const { ids, next } = await pagesOf(runSuite(), 'get_results');
    expect([ids[0], ids.length, new Set(ids).size]).toEqual(['t119', 120, 120]);
    expect(next).toMatch(/get_results.*"offset".*get_evidence.*"testId":"t119"/);
    const suite = { suite: 'shop.yaml' };
    expect((await pagesOf(call('list_suites', suite), 'list_suites', suite)).ids.sort()).toEqual(ids.sort());
  });

  test("a long test's evidence shows the line that ended it, and the rest of its page on request", async () => {
    const lines = Array.from({ length: 300 }, (_, n) => ({
      text: `Step ${n + 1}`,
      role: 'step',
      status: n === 299 ? 'failed' : 'passed',
      actions: [],
      checks: [],
      page: `Page ${n + 1} ${'x'.repeat(4500)} end`,
      durationMs: 1,
    }));
    const evidence = { lines, consoleErrors: Array(500).fill('Oops'), failedRequests: [] };
    const { runSuite, call } = await serve((job) => outcome(job, 'failed', 'check', { evidence }), together('a'));
    const ofTest = { runId: (await runSuite()).data.runId, testId: 'a' };
    const reply = await call('get_evidence', ofTest);
    expect(reply.text).toContain('300. [failed] Step 300');
    expect(reply.data.next).toContain('For the rest of this page, call again with line 300.');
    for (const line of [2, 300])
      expect((await call('get_evidence', { ...ofTest, line })).data.page).toBe(lines[line - 1].page);
  });

  test('questions that do not fit together come in turn, each whole', async () => {
    const text = numbered('Row', 300);
    const { runSuite, call } = await serve(
      asking(() => ({ text })),
      together('abc'),
    );
    let { data } = await runSuite();
    expect(data.moreQuestions).toBe(2);
    for (const id of ['q1', 'q2', 'q3']) {
      expect(data.questions).toMatchObject([{ id, text }]);
      ({ data } = await call('answer', { runId: data.runId, answers: [pass(id)] }));
    }
    expect(data.summary.passed).toBe(3);
  });

  const long = { instructions: numbered('Rule', 250), text: numbered('Row', 900), image: btoa('picture') };

  test('a question that is longer than a reply comes in parts, and only the last asks for the answer', async () => {
    const { runSuite, call, readAll } = await serve(
      asking(() => long),
      together('a'),
    );
    const { parts, text } = await readAll(runSuite());
    expect([text.includes(long.instructions), text.includes(long.text)]).toEqual([true, true]);
    expect(parts.map(({ data }) => data.text).join('')).toBe(text);
    expect(parts.filter(({ data }) => data.next.startsWith('Answer'))).toEqual([parts.at(-1)]);
    expect(parts[0]).toMatchObject({ data: { state: 'waiting', questions: [] }, images: [{ data: long.image }] });
    const end = await call('answer', { runId: parts[0].data.runId, answers: [pass('q1')] });
    expect(verdicts(end.data)).toEqual({ a: 'passed' });
  });

  test('a caller that asks again without reading the parts gets the question in one piece; a peek gets none', async () => {
    const { runSuite, call, unbounded } = await serve(
      asking(() => long),
      together('a'),
    );
    const { runId } = (await runSuite()).data;
    expect((await call('get_results', { runId, peek: true })).data).not.toHaveProperty('questions');
    expect((await unbounded('get_results', { runId })).data.questions).toMatchObject([{ text: long.text }]);
    await call('cancel_run', { runId });
  });

  test('a long report and a long error come in parts', async () => {
    const { service, call, readAll } = await serve();
    const report = numbered('Finding', 900);
    const { id } = service.startWork('proof', {}, async () => ({ text: report, data: {} }));
    expect((await readAll(call('get_results', { runId: id }))).text).toContain(report);
    const error = await readAll(call('list_suites', { ['注'.repeat(4000)]: true }));
    expect([error.parts[0].isError, error.text]).toEqual([true, expect.stringContaining('list_suites takes suite')]);
    expect((await call('get_results', { part: 'gone-2' })).text).toContain('That part is not kept');
  });

  test.each([
    ['claude-code', {}],
    ['a program', { replyBytes: 40_000 }],
  ])('%s with %j takes more', async (name, settings) => {
    const { runSuite, call } = await scriptedHost(
      { sdk, name },
      asking(() => long),
      together('a'),
      settings,
    );
    const { runId, questions } = (await runSuite()).data;
    expect(questions).toMatchObject([{ text: long.text }]);
    await call('cancel_run', { runId });
  });
});
