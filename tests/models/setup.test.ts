import { afterEach, describe, expect, test, vi } from 'vitest';
import { modelChoiceSchema, parseModelChoice } from '../../src/models/choice.ts';
import { connectModel } from '../../src/models/connect.ts';
import { fault } from '../support/fake-model.ts';
import { MODEL_KEY } from '../support/model-apis.ts';
import { ANSWER, connectFake } from './connect-fake.ts';

const ARN = 'arn:aws:bedrock:eu-west-3:123456789012:application-inference-profile/a1b2';

afterEach(() => vi.unstubAllEnvs());

describe('choosing a model', () => {
  test.each([
    ['none', { kind: 'none' }],
    [' Host ', { kind: 'host' }],
    ['OpenAI: Qwen3:8B', { kind: 'openai', id: 'Qwen3:8B' }],
    [`bedrock:${ARN}`, { kind: 'bedrock', id: ARN }],
  ])('reads %j', (text, choice) => {
    expect(parseModelChoice(text)).toEqual(choice);
    expect(modelChoiceSchema.parse(text)).toBe(Object.values(choice).join(':'));
  });

  test.each([
    ['antropic:claude-x', '"anthropic:claude-x"'],
    ['openai/gpt-5', '"openai:gpt-5"'],
    ['claude-x', '"anthropic:claude-x"'],
    ['gpt-5', '"openai:gpt-5"'],
    ['us.amazon.nova-pro-v1:0', '"bedrock:us.amazon.nova-pro-v1:0"'],
    ['host:claude', 'Did you mean "host"'],
    ['bedrock:', 'needs an id'],
    ['', 'Unknown model "". Use none, host, bedrock:ID'],
  ])('explains %j', (text, help) => {
    expect(() => parseModelChoice(text)).toThrow(help);
    expect(modelChoiceSchema.safeParse(text).error.issues[0].message).toContain(help);
  });

  test('host is not an API', () => {
    expect(() => connectModel('host')).toThrow('not an API model');
  });
});

describe('keys and addresses', () => {
  test.each([
    ['anthropic', { ANTHROPIC_API_KEY: '' }, 'Set ANTHROPIC_API_KEY'],
    ['anthropic', { ANTHROPIC_API_KEY: 'first\nsecond' }, 'a character no key has'],
    ['anthropic', { ANTHROPIC_BASE_URL: 'localhost:1' }, 'ANTHROPIC_BASE_URL to be an http'],
    ['openai', (url) => ({ OPENAI_BASE_URL: url.replace('//', '//me:hunter2@') }), 'no user name or password'],
  ])('%s with %j is refused before any call', async (kind, env, help) => {
    const { failure } = await connectFake(kind, () => ANSWER, { env });
    expect(await failure()).toMatchObject({ message: expect.stringContaining(help), usage: { modelCalls: 0 } });
  });

  test.each([
    ['anthropic', (url) => ({ ANTHROPIC_BASE_URL: `${url}/v1/`, ANTHROPIC_API_KEY: `${MODEL_KEY}\n` })],
    ['openai', (url) => ({ OPENAI_BASE_URL: `${url}/v1/` })],
    ['openai', (url) => ({ OPENAI_BASE_URL: `${url}/v1/chat/completions` })],
  ])('%s takes settings as they are pasted', async (kind, env) => {
    const { ask } = await connectFake(kind, () => ANSWER, { env });
    expect((await ask()).answer).toEqual(ANSWER);
  });

  test('a server of your own needs no key', async () => {
    const { ask, requests } = await connectFake('openai', () => ANSWER, { env: { OPENAI_API_KEY: undefined } });
    await ask();
    expect(requests[0].headers).not.toHaveProperty('authorization');
  });

  test('a server that is down is named', async () => {
    const { failure, close, url } = await connectFake('openai', () => ANSWER);
    await close();
    expect((await failure()).message).toContain(`could not be reached at ${url} (connect ECONNREFUSED`);
  });

  test('an empty account is not treated as throttling', async () => {
    const body = JSON.stringify({ error: { code: 'insufficient_quota', message: 'Check your plan' } });
    const { failure } = await connectFake('openai', () => fault.raw(429, body));
    expect(await failure()).toMatchObject({ message: expect.stringContaining('no credit'), usage: { modelCalls: 1 } });
  });
});

describe('bedrock', () => {
  test.each([
    [{}, 'us-east-1'],
    [{ region: 'ap-south-1' }, 'ap-south-1'],
    [{ model: `bedrock:${ARN}` }, 'eu-west-3'],
  ])('with %j signs for %s', async (options, region) => {
    const { ask, requests } = await connectFake('bedrock', () => ANSWER, options);
    await ask();
    expect(requests[0].headers.authorization).toContain(`/${region}/bedrock/`);
  });

  test("honours the SDK's general endpoint variable and a bearer token", async () => {
    const { ask, url, requests } = await connectFake('bedrock', () => ANSWER, {
      env: { AWS_ENDPOINT_URL_BEDROCK_RUNTIME: undefined },
    });
    vi.stubEnv('AWS_ENDPOINT_URL', url);
    vi.stubEnv('AWS_ENDPOINT_URL_BEDROCK_RUNTIME', undefined);
    vi.stubEnv('AWS_BEARER_TOKEN_BEDROCK', MODEL_KEY);
    await ask();
    expect(requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
  });

  test.each([
    [{ AWS_REGION: undefined }, 'Set AWS_REGION'],
    [{}, 'needs AWS credentials'],
  ])('says what is missing on a bare machine (%j)', async (env, help) => {
    for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
    vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'true');
    vi.stubEnv('AWS_CONFIG_FILE', 'no-such-file');
    vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', 'no-such-file');
    const { failure, requests } = await connectFake('bedrock', () => ANSWER, { env });
    expect((await failure()).message).toContain(help);
    expect(requests).toEqual([]);
  });

  test('a signature error does not repeat the session token', async () => {
    const said = 'The signature does not match.\n\nThe Canonical String:\nx-amz-security-token:from-a-profile';
    const { failure } = await connectFake('bedrock', () => fault.http(403, said));
    expect((await failure()).message).toMatch(/The signature does not match\.$/);
  });
});

test.each([{ temperature: 0 }, { tool_choice: 'required' }])('the fake refuses %j', async (extra) => {
  const { ask, url, requests } = await connectFake('openai', () => ANSWER);
  await ask();
  const body = JSON.stringify({ ...JSON.parse(requests[0].raw), ...extra });
  const headers = { 'content-type': 'application/json' };
  expect((await fetch(`${url}/v1/chat/completions`, { method: 'POST', headers, body })).status).toBe(400);
});
