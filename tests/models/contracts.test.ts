import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { modelOptions } from '../../src/models/connect.ts';
import { prefersResponses } from '../../src/models/openai.ts';
import { fault, inTurn } from '../support/fake-model.ts';
import { ANSWER, connectFake, JPEG } from './connect-fake.ts';

const NOVA = 'bedrock:us.amazon.nova-pro-v1:0';
const limits = (requests) => requests.map((request) => request.maxTokens);

describe('OpenAI', () => {
  test.each([
    ['https://api.openai.com/v1', true],
    ['https://eu.api.openai.com/v1/', true],
    ['https://gateway.example/v1/responses', true],
    ['https://gateway.example/v1', false],
  ])('%s starts with the Responses API: %s', (url, expected) => {
    expect(prefersResponses(new URL(url))).toBe(expected);
  });

  test('behind a gateway, a model that takes no tools in chat is asked through Responses from then on', async () => {
    const { ask, requests } = await connectFake('openai', () => ANSWER, { model: 'openai:gpt-5.6' });
    expect(await ask({ image: JPEG })).toMatchObject({ answer: ANSWER });
    expect(await ask()).toMatchObject({ answer: ANSWER, usage: { modelCalls: 1 } });
    expect(requests.at(-2)).toMatchObject({ path: '/v1/responses', image: JPEG });
  });

  test('a response that failed is retried, and its call is not used', async () => {
    const { ask } = await connectFake('responses', inTurn(fault.stopped('failed', { wrong: true }), ANSWER));
    expect((await ask()).answer).toEqual(ANSWER);
  });
});

describe('Nova', () => {
  test('gets a plain schema with nothing left dangling, and greedy decoding', async () => {
    const place = z.object({ name: z.string() }).meta({ id: 'place' });
    const tree = z.object({
      get children() {
        return z.array(tree);
      },
    });
    const answerSchema = z.toJSONSchema(z.strictObject({ from: place, tree }).describe('An answer'));
    const { ask, requests } = await connectFake('bedrock', () => ANSWER, { model: NOVA });
    expect((await ask({ answerSchema })).answer).toEqual(ANSWER);
    expect(requests[0].schema).toMatchObject({ required: ['from', 'tree'], properties: { from: { type: 'object' } } });
    expect(requests[0].raw).not.toContain('$ref');
    expect(JSON.parse(requests[0].raw)).toMatchObject({
      inferenceConfig: { temperature: 0 },
      additionalModelRequestFields: { inferenceConfig: { topK: 1 } },
    });
  });

  test('a bad tool call (424) is retried with more room and a note, and is not called an outage', async () => {
    const bad = fault.http(424, 'Model produced invalid sequence as part of ToolUse.');
    const { failure, requests } = await connectFake('bedrock', () => bad, { model: NOVA });
    expect((await failure({ maxOutputTokens: 2000 })).message).toContain('malformed or too long');
    expect(limits(requests)).toEqual([2000, 4000, 8000]);
    expect(requests[1].text).toContain('could not be read');
  });
});

describe('limits', () => {
  test.each([
    ['bedrock', NOVA, 10_000],
    ['anthropic', 'anthropic:claude-3-5-haiku-20241022', 8192],
    ['openai', 'openai:gpt-4o', 16_384],
  ])("%s: a retry past the model's output limit is made at that limit", async (kind, model, most) => {
    const { ask, requests } = await connectFake(kind, inTurn(fault.truncated(), ANSWER), { model });
    expect((await ask({ maxOutputTokens: most - 100 })).answer).toEqual(ANSWER);
    expect(requests.at(-1).maxTokens).toBe(most);
    expect((await ask({ maxOutputTokens: 50_000 })).usage.modelCalls).toBe(1);
  });

  test('the settings fix the output limit and the time, and a cut-off answer names the setting', async () => {
    const options = modelOptions({ modelOutputTokens: 20_000, modelTimeout: 600 });
    const { failure, requests } = await connectFake('anthropic', () => fault.truncated(), options);
    expect((await failure()).message).toContain('modelOutputTokens');
    expect(limits(requests)).toEqual([20_000]);
    const slow = await connectFake('anthropic', fault.hang, modelOptions({ modelTimeout: 0.05 }));
    expect((await slow.failure()).message).toContain('within 0.05 s');
  });
});

test.each([
  ['anthropic', 'schema_enforcement_failed'],
  ['anthropic', 'pause_turn'],
  ['anthropic', 'a_reason_of_the_future'],
  ['bedrock', 'malformed_tool_use'],
  ['bedrock', 'a_reason_of_the_future'],
  ['responses', 'in_progress'],
])('%s: the tool call of a reply that stopped with %s is not used', async (kind, reason) => {
  const { ask } = await connectFake(kind, inTurn(fault.stopped(reason, { partial: true }), ANSWER));
  expect((await ask()).answer).toEqual(ANSWER);
});

describe('a proxy', () => {
  /** Joins every tunnel to `target`, whatever host it asks for. With no target, it refuses. */
  async function startProxy() {
    const proxy = { tunnels: [], target: undefined, url: '' };
    const server = createServer().on('connect', (request, socket) => {
      proxy.tunnels.push([request.url, request.headers['proxy-authorization']]);
      socket.on('error', () => {});
      onTestFinished(() => void socket.destroy());
      if (!proxy.target) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const upstream = connect(new URL(proxy.target).port, '127.0.0.1').on('error', () => {});
      socket.pipe(upstream).pipe(socket);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return Object.assign(proxy, { url: `127.0.0.1:${server.address().port}` });
  }

  /** The fake's own socket, spelt so that it does not count as this machine. */
  const asRemote = (url) => url.replace('127.0.0.1', '[::ffff:7f00:1]');

  describe.each([
    ['bedrock', 'AWS_ENDPOINT_URL_BEDROCK_RUNTIME', ''],
    ['anthropic', 'ANTHROPIC_BASE_URL', ''],
    ['openai', 'OPENAI_BASE_URL', '/v1'],
  ])('%s', (kind, address, path) => {
    test('goes through HTTP_PROXY, with its password', async () => {
      const proxy = await startProxy();
      const env = (url) => ({ [address]: asRemote(url) + path, http_proxy: `http://me:pw@${proxy.url}` });
      const { ask, url } = await connectFake(kind, () => ANSWER, { env });
      proxy.target = url;
      expect((await ask()).answer).toEqual(ANSWER);
      expect(proxy.tunnels).toEqual([[new URL(asRemote(url)).host, `Basic ${btoa('me:pw')}`]]);
    });

    test('an https address goes to HTTPS_PROXY, whose refusal is told', async () => {
      const proxy = await startProxy();
      const env = (url) => ({ [address]: asRemote(url).replace('http', 'https') + path, HTTPS_PROXY: proxy.url });
      const { failure } = await connectFake(kind, () => ANSWER, { env });
      expect((await failure()).message).toMatch(/could not be reached.*Proxy.*403/i);
    });

    test('a host in NO_PROXY, or on this machine, is called directly', async () => {
      const proxy = await startProxy();
      const listed = (url) => ({
        [address]: asRemote(url) + path,
        NO_PROXY: `a.example,${new URL(asRemote(url)).host}`,
      });
      for (const changes of [listed, () => ({})]) {
        const env = (url) => ({ HTTP_PROXY: proxy.url, ...changes(url) });
        const { ask } = await connectFake(kind, () => ANSWER, { env });
        expect((await ask()).answer).toEqual(ANSWER);
      }
      expect(proxy.tunnels).toEqual([]);
    });
  });
});
