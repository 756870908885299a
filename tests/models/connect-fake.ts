import { onTestFinished } from 'vitest';
import { connectModel } from '../../src/models/connect.ts';
import { startFakeModel } from '../support/fake-model.ts';

export const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, 0xff, 0xd9]).toString('base64');
export const ANSWER = { actions: [{ click: 'Save' }], done: true };
export const QUESTION = {
  instructions: 'Resolve the line.',
  text: 'Save the order',
  answerSchema: { type: 'object', properties: { done: { type: 'boolean' } } },
};

/** A fake and a client for it, closed with the test. `env` may be a function of the fake's address. */
export async function connectFake(kind, script, { refuses, model, env, ...options } = {}) {
  const fake = await startFakeModel(kind, script, { refuses });
  onTestFinished(fake.close);
  const fullEnv = { ...fake.env, ...(typeof env === 'function' ? env(fake.url) : env) };
  const connected = connectModel(model ?? fake.model, { backoffMs: 0, ...options, env: fullEnv });
  const ask = (changes = {}, signal = new AbortController().signal) => connected({ ...QUESTION, ...changes }, signal);
  const failure = (changes) =>
    ask(changes).then(
      () => Promise.reject(new Error('It answered')),
      (error) => error,
    );
  return { ...fake, connected, ask, failure };
}
