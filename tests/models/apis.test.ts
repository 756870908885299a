import { describe, expect, test, vi } from 'vitest';
import { checkModel } from '../../src/models/connect.ts';
import { ModelError } from '../../src/program/question.ts';
import { fault, inTurn } from '../support/fake-model.ts';
import { MODEL_KEY } from '../support/model-apis.ts';
import { ANSWER, connectFake, JPEG, QUESTION } from './connect-fake.ts';

describe.each(['bedrock', 'anthropic', 'openai', 'responses'])('%s', (kind) => {
  test('asks in one request and counts cached tokens as input', async () => {
    const { ask, requests } = await connectFake(kind, () => ANSWER);
    expect(await ask({ image: JPEG })).toEqual({
      answer: ANSWER,
      usage: { modelCalls: 1, inputTokens: 100, outputTokens: 5, questionCharacters: 31 },
    });
    expect(requests).toMatchObject([
      { model: 'fake-model:1', text: QUESTION.text, image: JPEG, schema: QUESTION.answerSchema, maxTokens: 4096 },
    ]);
    expect(requests[0].instructions).toContain(QUESTION.instructions);
  });

  test('sends a union schema and half an emoji in a form that the API takes', async () => {
    const { ask } = await connectFake(kind, (text) => ({ text }));
    const { answer } = await ask({ text: 'Café 🛒'.slice(0, -1), answerSchema: { anyOf: [{ type: 'object' }] } });
    expect(answer).toEqual({ text: 'Café \ufffd' });
  });

  test('accepts JSON in plain text', async () => {
    const { ask } = await connectFake(kind, () => fault.text(JSON.stringify(ANSWER)));
    expect((await ask()).answer).toEqual(ANSWER);
  });

  test.each([
    ['throttling', fault.throttle(), 8, /was throttled \(HTTP 429\)/, 0],
    ['a server error', fault.http(503, 'Down\nfor now'), 4, /is unavailable \(HTTP 503\).*Down/, 0],
    ['a dropped connection', fault.drop(), 4, /could not be reached/, 0],
    ['a page instead of a reply', fault.raw(200, '<html>\nSign in'), 4, /not a model's reply/, 0],
    ['an empty reply', fault.raw(200, '{}'), 4, /not a model's reply/, 0],
    ["a gateway's error page", fault.raw(502, '<html>Bad gateway'), 4, /HTTP 502/, 0],
    ['truncation', fault.truncated({ done: true }), 3, /cut off/, 100],
    ['malformed tool input', fault.malformed(), 3, /malformed tool input/, 100],
    ['tool input that is a list', fault.malformed([1]), 3, /malformed tool input/, 100],
    ['two answers', fault.several({ done: true }, { done: false }), 3, /several answers/, 100],
    ['prose', fault.text('The test passed.'), 3, /neither a tool call nor JSON/, 100],
  ])('%s is retried, then ends as a one-line error', async (_, trouble, calls, message, tokens) => {
    const once = await connectFake(kind, inTurn(trouble, ANSWER));
    expect(await once.ask()).toMatchObject({ answer: ANSWER, usage: { modelCalls: 2, inputTokens: 100 + tokens } });

    const always = await connectFake(kind, () => trouble);
    const error = await always.failure();
    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).toMatch(message);
    expect(error.message).toMatch(new RegExp(`^The model ${always.model} .*Tried ${calls} times.*$`));
    expect(error.usage).toMatchObject({ modelCalls: calls, inputTokens: calls * tokens });
    expect(always.requests).toHaveLength(calls);
  });

  test.each([
    ['a bad request', fault.http(400, 'Input is too long'), /refused the request.*Input is too long/],
    ['an unknown model', fault.http(404), /was not found.*Check the model id/],
    ['a refused key', fault.http(403), /denied access.*Check/],
    ['a content filter', fault.declined(), /declined to answer/],
    ['a redirect', fault.raw(307, '', { location: '/elsewhere' }), /HTTP 307/],
    ['a wait of an hour', fault.throttle('3600'), /wait of 3600 s/],
    ['a wait until a far date', fault.throttle('Fri, 01 Jan 2100 00:00:00 GMT'), /asks for a wait/],
  ])('%s is not retried', async (_, trouble, message) => {
    const { failure } = await connectFake(kind, () => trouble);
    expect(await failure()).toMatchObject({ message: expect.stringMatching(message), usage: { modelCalls: 1 } });
  });

  test('a retry asks for more room after truncation, and says what was wrong after a malformed answer', async () => {
    const { ask, requests } = await connectFake(kind, inTurn(fault.truncated(), fault.malformed(), ANSWER));
    await ask({ maxOutputTokens: 500 });
    expect(requests.map((request) => request.maxTokens)).toEqual([500, 1000, 1000]);
    expect(requests.map((request) => request.text.includes('could not be read'))).toEqual([false, false, true]);
  });

  test('a model that never sees the tool is told that it may write JSON', async () => {
    const { ask } = await connectFake(kind, (text) =>
      fault.text(/JSON object alone/.test(text) ? '{"a":1}' : 'Which tool?'),
    );
    expect(await ask()).toMatchObject({ answer: { a: 1 }, usage: { modelCalls: 2 } });
  });

  test('waits as long as Retry-After says', async () => {
    const times = [];
    const { ask } = await connectFake(kind, () => (times.push(performance.now()) > 1 ? ANSWER : fault.throttle('0.2')));
    await ask();
    expect(times[1] - times[0]).toBeGreaterThan(190);
  });

  test.each(['hang', 'stall'])('a %s is tried twice', async (how) => {
    const { failure } = await connectFake(kind, fault[how], { timeoutMs: 100 });
    expect((await failure()).message).toMatch(/did not answer within 0.1 s \(modelTimeout\). Tried 2 times/);
  });

  test.each([
    ['a call', fault.hang(), 0],
    ['a Retry-After wait', fault.throttle('60'), 0],
    ['a backoff', fault.http(500), 30_000],
  ])('abort ends %s', { timeout: 25_000 }, async (_, trouble, backoffMs) => {
    const { ask, requests } = await connectFake(kind, () => trouble, { backoffMs });
    const controller = new AbortController();
    const outcome = ask({}, controller.signal).catch((error) => error);
    await vi.waitUntil(() => requests.length, { timeout: 20_000 });
    controller.abort(new Error('Cancelled'));
    expect(await outcome).toBe(controller.signal.reason);
    await requests[0].closed;
    await expect(ask({}, controller.signal)).rejects.toBe(controller.signal.reason);
    expect(requests).toHaveLength(1);
  });

  test('an error never holds the key, even where it is cut short', async () => {
    const { failure } = await connectFake(kind, () => fault.http(403, `${MODEL_KEY} ${'x'.repeat(283)}${MODEL_KEY}`));
    const { message } = await failure();
    expect(message).toContain('[key]');
    expect(message).not.toContain(MODEL_KEY.slice(0, 7));
  });

  test('a model that refuses images is asked without them, and the reply says so', async () => {
    const { ask, requests } = await connectFake(kind, () => ANSWER, { refuses: ['image'] });
    expect(await ask({ image: JPEG })).toMatchObject({ imageUnseen: true, usage: { modelCalls: 2 } });
    expect(await ask({ image: JPEG })).toMatchObject({ imageUnseen: true, usage: { modelCalls: 1 } });
    expect(requests[2].text).toContain('The screenshot could not be sent');
    expect(await ask()).not.toHaveProperty('imageUnseen');
  });

  test('one bad image does not turn images off', async () => {
    const refusal = fault.http(400, 'You uploaded an unsupported image. Please make sure your image is valid.');
    const { ask, failure, requests } = await connectFake(kind, inTurn(refusal, ANSWER));
    expect((await failure({ image: JPEG })).message).toContain('unsupported image');
    await ask({ image: JPEG });
    expect(requests[1].image).toBe(JPEG);
  });

  test('the check passes only on the right answer', async () => {
    const { connected } = await connectFake(kind, inTurn({ word: 'Ready' }, { word: 'no' }));
    expect(await checkModel(connected)).toMatchObject({ modelCalls: 1 });
    await expect(checkModel(connected)).rejects.toThrow(/trivial question wrong/);
  });
});

test.each([
  ['bedrock', 'cache'],
  ['anthropic', 'cache'],
  ['openai', 'max_tokens'],
])('%s goes on without %s once it is refused, in questions asked side by side too', async (kind, extra) => {
  const { ask, requests } = await connectFake(kind, () => ANSWER, { refuses: [extra] });
  const replies = await Promise.all([ask(), ask()]);
  expect(replies).toMatchObject([{ usage: { modelCalls: 2 } }, { usage: { modelCalls: 2 } }]);
  expect((await ask()).usage.modelCalls).toBe(1);
  expect(requests.at(-1).maxTokens).toBe(4096);
});

test('mixed faults share one bound', async () => {
  const troubles = [...Array(7).fill(fault.throttle()), ...Array(3).fill(fault.http(500))];
  const { failure } = await connectFake('openai', inTurn(...troubles, ANSWER));
  expect((await failure()).usage.modelCalls).toBe(10);
});

describe('an answer in text', () => {
  const json = JSON.stringify(ANSWER);

  test.each([
    `Here it is: ${json} Done.`,
    `I type {{user}}.\n\`\`\`json\n${json}\n\`\`\``,
    `<think>Maybe {"done": false}</think>${json}`,
    `<tool_call>{"name": "answer", "arguments": ${json}}</tool_call>`,
    `{"name": "answer", "parameters": ${JSON.stringify(json)}}`,
  ])('is read from %j', async (words) => {
    const { ask } = await connectFake('openai', () => fault.text(words));
    expect((await ask()).answer).toEqual(ANSWER);
  });

  test.each([`${json} or {"done": false}`, `\`\`\`${json}\`\`\` \`\`\`{}\`\`\``, json.slice(0, -5), ''])(
    'is not guessed from %j',
    async (words) => {
      const { failure } = await connectFake('openai', () => fault.text(words));
      expect((await failure()).message).toContain('neither a tool call nor JSON');
    },
  );
});
