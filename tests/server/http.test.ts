import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { saves, shopSuite, startShop } from '../cli/shop.ts';
import { createProject, runCli, startServe } from '../support/cli.ts';
import { connectHttp, SDKS } from '../support/mcp.ts';

let project;
let server;
beforeAll(async () => {
  project = createProject({ 'shop.yaml': shopSuite(await startShop(), [saves]) });
  server = await startServe(project);
});

function statusOf(path, headers, body = '{"jsonrpc": "2.0", "id": 1, "method": "ping"}') {
  const all = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers };
  return new Promise((resolve, reject) => {
    request(new URL(path, server.url), { method: 'POST', headers: all, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

test.each(SDKS)('%s SDK: a client runs a suite over HTTP, and hears of its progress', async (sdk) => {
  const { call, finish } = await connectHttp(server.url, { sdk });
  const heard = [];
  const { data } = await finish(call('run_suite', { suite: 'shop.yaml' }, { onprogress: (news) => heard.push(news) }));
  expect([data.summary.passed, heard[0].progress]).toEqual([1, 1]);
  expect((await call('get_evidence', { runId: data.runId, testId: 'saves' })).images).toHaveLength(1);
});

test("`call` reads a run's result and saves its picture", async () => {
  const { call, finish } = await connectHttp(server.url);
  const { runId } = (await finish(call('run_suite', { suite: 'shop.yaml' }))).data;
  const [results, evidence, mistake] = await Promise.all([
    runCli(project, ['call', 'get_results', JSON.stringify({ runId }), '--json']),
    runCli(project, ['call', 'get_evidence'], { stdin: JSON.stringify({ runId, testId: 'saves' }) }),
    runCli(project, ['call', 'get_evidence', JSON.stringify({ runId, testId: 'save' })]),
  ]);
  expect(results.json).toMatchObject({ runId, state: 'finished', summary: { passed: 1 } });
  expect(evidence.stdout).toContain('PASSED saves');
  expect(readFileSync(/Image 1: (.*)/.exec(evidence.stdout)[1], 'hex')).toMatch(/^ffd8/);
  expect(mistake).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean "saves"?') });
});

test('another Host or Origin is refused on every route', async () => {
  expect(await statusOf('/mcp', { origin: server.url })).toBe(200);
  const foreign = [
    { host: 'shop.invalid' },
    { origin: 'http://shop.invalid' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const path of ['/mcp', '/', '/nothing']) {
    for (const headers of foreign)
      expect(await statusOf(path, headers), `${path} ${JSON.stringify(headers)}`).toBe(403);
  }
});

test('a body past the limit is refused unread', async () => {
  expect(await statusOf('/mcp', { 'content-length': 5_000_000 })).toBe(413);
});

test('a body of unknown length is taken, up to the same limit', async () => {
  const chunked = { 'transfer-encoding': 'chunked' };
  expect(await statusOf('/mcp', chunked)).toBe(200);
  expect(await statusOf('/mcp', chunked, ' '.repeat(4 * 1024 * 1024 + 1))).toBe(413);
  expect((await fetch(new URL('/mcp', server.url), { method: 'DELETE' })).status).toBe(405);
});

test('a port in use is said so, and SIGTERM ends the server cleanly', async () => {
  const { port } = new URL(server.url);
  expect(await runCli(project, ['serve', '--port', port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('in use'),
  });
  server.child.kill('SIGTERM');
  expect((await server.ended).code).toBe(0);
});
