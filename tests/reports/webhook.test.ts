import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { scriptedService } from './scripted-service.ts';

/** Runs the tests with a receiver that answers with each status in turn, and then with 200. */
async function deliver(titles, statuses = [], settings = {}) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: await text(request) });
    response.writeHead(statuses.shift() ?? 200, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const webhookUrl = `http://127.0.0.1:${server.address().port}/services/CANARY`;
  const { root, runTests } = await scriptedService({ webhookUrl, ...settings });
  onTestFinished(async () => {
    server.close();
    await rm(root, { recursive: true });
  });
  return { posts, result: await runTests(titles) };
}

test.each([
  [`whsec_${btoa('a key of thirty-two bytes, or so')}`, undefined],
  ['any other text', { format: 'raw' }],
])('the Standard Webhooks library verifies a post signed with %s', async (webhookSecret, format) => {
  const { posts, result } = await deliver(['a', 'b fails'], [], { webhookSecret, publicUrl: 'https://qa.example' });
  const [{ body, headers }] = posts;
  const verifier = new Webhook(webhookSecret, format);
  expect(verifier.verify(body, headers)).toMatchObject({
    type: 'run.ended',
    text: expect.stringContaining('Shop: 1 of 2 tests failed'),
    data: { status: 'failed', link: `https://qa.example/runs/${result.runId}`, failures: [{ id: 'b-fails' }] },
  });
  expect(() => verifier.verify(body.replace('failed', 'passed'), headers)).toThrow();
});

test('a title can neither mention nor link in Slack', async () => {
  const { posts } = await deliver(['<!channel> <https://example.test|fails>']);
  const message = JSON.parse(posts[0].body);
  expect(message.mrkdwn).toBe(false);
  expect(message.text).toContain('&lt;!channel&gt;');
  expect(message.text).not.toMatch(/[<>]/);
});

test('a busy receiver gets the same id again', async () => {
  const { posts, result } = await deliver(['a'], [503]);
  expect(posts.map(({ headers }) => headers['webhook-id'])).toEqual([result.runId, result.runId]);
  expect(result.warnings).toBeUndefined();
});

test.each([404, 307])('a %i is a warning that does not quote the address', async (status) => {
  const { posts, result } = await deliver(['a'], [status]);
  expect(posts).toHaveLength(1);
  expect(result.summary.passed).toBe(1);
  expect(result.warnings).toEqual([`Could not call the webhook: it answered ${status}`]);
});
