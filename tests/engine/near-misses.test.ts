import { expect, test } from 'vitest';
import { Secrets } from '../../src/evidence/secrets.ts';
import { useEngine } from '../support/engine.ts';
import { scripted } from '../support/scripted-model.ts';

const engine = useEngine();
const page = `<label>Code <input type=password id=c></label><p id=s role=status></p>
  <button onclick="s.textContent = c.value === 'rent-2024' ? 'Welcome' : 'Refused'">Enter</button>`;
const after = ['Click "Enter"', 'Expect: "Refused" is shown'];
const known = {
  'a given secret': { secrets: { CODE: 'rent-2024' } },
  "another test's password": { hidden: [{ name: 'password', value: 'rent-2024', source: 'written' }] },
};

test.each(Object.entries(known))('%s in other capitals is typed as written, on replay too', async (_, more) => {
  const lines = ['Type "RENT-2024" into the "Code" field', ...after];
  const first = await engine.run(page, lines, more);
  expect(first.status, first.reason).toBe('passed');
  expect(JSON.stringify([first.evidence, first.recording])).not.toMatch(/rent-2024/i);
  const replay = await engine.run(page, lines, { ...more, recording: first.recording, frozen: true });
  expect(replay.status, replay.reason).toBe('passed');
});

test.each(Object.entries(known))('%s in other capitals is typed as written when a model reads it', async (_, more) => {
  const model = scripted((line) => [{ steps: [{ do: 'fill', on: ['Code'], value: /\{\{.+\}\}/.exec(line)[0] }] }]);
  const lines = ['Have a go with RENT-2024 for a change', ...after];
  const first = await engine.run(page, lines, { ...more, ask: model });
  expect(first.status, first.reason).toBe('passed');
  const replay = await engine.run(page, lines, { ...more, recording: first.recording, frozen: true });
  expect(replay.status, replay.reason).toBe('passed');
});

test("a user's name that begins the password is no part of it", () => {
  const secrets = new Secrets({}, [{ name: 'password', value: 'adminadmin', source: 'written' }]);
  expect(secrets.redactAs('author', 'Sign in (admin / adminadmin)')).toBe('Sign in (admin / {{hidden.password}})');
});
