import { expect, test } from 'vitest';
import { CheckProver } from '../../src/agent/check-prover.ts';
import { breaksReadOnly } from '../../src/program/read-only.ts';

const graphql = (query) => ({ method: 'POST', url: 'http://shop.test/graphql', body: JSON.stringify({ query }) });

/** What a rehearsal makes of a request that a click has sent. */
async function rehearse(request) {
  let watcher;
  let interceptor;
  const network = { watch: (given) => (watcher = given), intercept: (given) => (interceptor = given) };
  const { trial } = await CheckProver.watch({
    job: { trial: 'rehearse' },
    driver: { network, options: { origins: { allows: () => true } } },
    secrets: { given: { occurIn: () => false } },
  });
  trial.actions.push({ line: 0, op: 'click', from: '/' });
  watcher(request);
  return { held: interceptor(request) !== undefined, reported: !!trial.heldBack, wrote: !!trial.actions[0].wrote };
}

test.each([
  ['a query', false, graphql('query Orders { orders { id } }')],
  ['a query without its keyword', false, graphql('{ orders { id } }')],
  ['a mutation', true, graphql('mutation { deleteOrder(id: 7) }')],
  ['a mutation behind a query', true, graphql('query A { orders { id } } mutation B { deleteOrder(id: 7) }')],
  ['a query that only its hash names', true, { ...graphql(), body: '{"extensions":{"sha256Hash":"4f2a"}}' }],
  ['a query that is sent by PUT', true, { ...graphql('{ orders { id } }'), method: 'PUT' }],
])('a rehearsal and a read-only job agree on %s: held back is %s', async (_, writes, request) => {
  expect(await rehearse({ ...request, type: 'fetch' })).toEqual({ held: writes, reported: writes, wrote: writes });
  expect(breaksReadOnly({ ...request, isPage: false }, { signIns: [], avoided: [] })).toBe(writes);
});
