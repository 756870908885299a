import { expect, test } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { backsOut, expectsRefusal } from '../../src/checks/intent.ts';
import { proveJob } from '../../src/planner/prove/prove-job.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';
import { pantry } from './pantry.ts';

const engine = useEngine();

/** Steps are separated by semicolons. Jobs and outcomes cross as JSON, as they do to a remote worker. */
async function prove(start, steps, more = {}) {
  const app = pantry();
  const site = await engine.site(app.pages);
  const job = jobOf(`${site.url}/app/${start}`, steps.split('; '), more);
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const perform = async (each) =>
    copy(await runJob(copy(each), engine.drivers, { signal: new AbortController().signal }));
  const proof = await proveJob(job, perform);
  return { ...proof, ...app, site, again: () => proveJob(job, perform) };
}

const DELETE = 'Click "Delete" in the "Beans" row';
const RENAME = 'Type Bea into the Owner field; Click "Save"; Go to /app/';

test.each([
  ['on-every-page', '', 'Click the "Reports" link; The heading is "Reports"; "Help" is shown'],
  ['on-every-page', '', 'Click the "Help" link; The heading is "Manual"; The URL contains "/app"'],
  ['held-before', '', 'Click "Buy"; The heading is "Pantry"'],
  ['held-before', 'owner', 'Type Bea into the Owner field; Click "Save"; The Owner field has the value "Bea"'],
  ['never-there', 'items', `${DELETE}; Click "Confirm"; "Lentils" is not shown`],
  ['never-there', '', '"Stack trace" is not shown'],
  ['always-holds', '', 'Click the "Items" link; The table has at least 0 rows'],
  ['always-holds', '', 'Click the "Reports" link; The "Order" matches the pattern ".*"'],
  ['always-holds', '', 'Click the "Help" link; The URL contains "127.0.0.1"'],
  ['always-holds', '', 'Click the "Items" link; The Status column is sorted in ascending order'],
  ['elsewhere', '', 'Click the "Reports" link; "Shipped" is shown'],
  ['elsewhere', 'items', 'Type Rice into the New item field; Click "Add"; The table has 4 rows; "Rice" is shown'],
  ['circular', '', 'Click "Buy"; Remember the "Basket" as count; The "Basket" is {{count}}'],
  ['without-action', 'owner', `${RENAME}; The heading is "Pantry"`],
  ['unchecked-action', '', 'The heading is "Pantry"; Click "Buy"'],
  ['unchecked-action', 'items', `${DELETE}; The dialog is shown; Click "Confirm"`],
])('flags the last line alone as %s: /%s, %s', async (kind, start, steps) => {
  const { status, weaknesses, outcome } = await prove(start, steps);
  expect(status, outcome.verdict.reason).toBe('weak');
  expect(weaknesses).toMatchObject([{ kind, line: steps.split('; ').at(-1), suggestion: expect.any(String) }]);
});

test.each([
  [
    'login',
    'Type guess into the Password field; Press Enter; The URL ends with /login; "Sign in" is shown; "Try again" is shown',
  ],
  ['login', 'Type guess into the Password field; Press Enter; The heading is "Sign in"', 'A wrong password is refused'],
  ['login', 'There is no "Items" link; Type sesame into the Password field; Press Enter; "Items" is shown'],
  ['login', 'Go to /app/admin; The heading is "Sign in"'],
  ['items', `${DELETE}; Click "Cancel"; The table has 3 rows; "Beans" is shown`],
  ['items', `"Beans" is shown; ${DELETE}; Click "Confirm"; "Beans" is not shown; "Rice" is shown`],
  ['items', `${DELETE}; Click "Confirm"; Reload the page; The table has 2 rows`],
  ['', 'The heading is "Pantry"'],
  ['', 'Remember the "Basket" as count; Click "Buy"; The "Basket" is more than {{count}}; The "Owner" is "Ann"'],
  [
    '',
    'Click the "Reports" link; The "Order" matches the pattern "^A-[0-9]+$"; The "State" is "Shipped"; The URL contains "/reports"',
  ],
  ['owner', 'Type Bea into the Owner field; Click "Save"; Reload the page; The Owner field has the value "Bea"'],
])('leaves a sound test alone: /%s, %s', async (start, steps, title = 'A test') => {
  const { status, weaknesses, outcome } = await prove(start, steps, { title });
  expect(weaknesses).toEqual([]);
  expect(status, outcome.verdict.reason).toBe('sound');
});

test('a title excuses a check that nothing changed only if it says that nothing should', async () => {
  const steps = `${DELETE}; The table has 3 rows`;
  expect((await prove('items', steps, { title: 'One click does not delete a row' })).status).toBe('sound');
  expect((await prove('items', steps, { title: 'Deleting does not crash' })).status).toBe('weak');
});

test('words of refusal that name a deed excuse nothing', () => {
  const titles = ['Cancel an order', 'Duplicate an item', 'Add with all required fields', 'Saving keeps the new name'];
  expect([...titles, 'A name is required'].filter(expectsRefusal)).toEqual(['A name is required']);
  expect(['Cancel order', 'Cancel editing'].filter(backsOut)).toEqual(['Cancel editing']);
});

test('its own run leaves no data that makes a test look weak, but an earlier one does, and it says so', async () => {
  const { status, site, again } = await prove('owner', `${RENAME}; "Owner: Bea" is shown`);
  expect(status).toBe('sound');
  expect(site.requests.filter((request) => request.startsWith('POST'))).toEqual(['POST /app/owner']);
  expect((await again()).weaknesses).toMatchObject([
    { kind: 'without-action', suggestion: expect.stringContaining('{{unique}}') },
  ]);
});

test('a rehearsal does not repeat the changes that come before the action that it leaves out', async () => {
  const add = 'Type Oats into the New item field; Click "Add"; Go to /app/owner';
  const { status, data } = await prove('items', `${add}; ${RENAME}; The "Owner" is "Bea"`);
  expect(status).toBe('sound');
  expect(data.items).toEqual(['Rice', 'Beans', 'Flour', 'Oats']);
});

test('a test that does not pass is unproved, and a finding holds no secret', async () => {
  expect(await prove('', 'The heading is "Attic"', { stepTimeoutMs: 300 })).toMatchObject({ status: 'unproved' });
  const proof = await prove('', 'Click "Buy"; "{{secret.KEY}}" is not shown', { secrets: { KEY: 'hunter2-key' } });
  expect(proof.status).toBe('weak');
  expect(JSON.stringify([proof.weaknesses, proof.outcome.trial])).not.toContain('hunter2');
});
