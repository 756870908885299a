import { expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 200 };

test('a sidebar that no markup names is no fault of the app', async () => {
  const page = '<div style="float: left">Drafts</div><p>Inbox</p>';
  const { status, cause } = await engine.run(page, ['Expect: The sidebar shows "Drafts"'], quick);
  expect({ status, cause }).toEqual({ status: 'inconclusive', cause: 'needs-model' });
});

test.each([
  ['Low', 'passed'],
  ['Task', 'failed'],
])('an option is sought in its own dropdown: %s', async (name, status) => {
  const page = `<label>Priority <select><option>High<option>Low</select></label>
    <label>Type <select><option>Bug<option>Task</select></label>`;
  const target = { role: 'option', name, within: { role: 'combobox', name: 'Priority' } };
  const program = [{ op: 'check', read: 'state', target, is: 'equals', value: 'visible' }];
  expect((await engine.run(page, [{ text: 'It is offered', role: 'expect', program }], quick)).status).toBe(status);
});
