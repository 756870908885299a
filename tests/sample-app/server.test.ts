import { expect, onTestFinished, test } from 'vitest';
import { Copies } from '../../sample-app/data/copies.ts';
import { SEED } from '../../sample-app/data/seed.ts';
import { REDESIGNS } from '../../sample-app/redesigns.ts';
import { startCardDemo } from '../../sample-app/server.ts';
import { Visitor } from './visitor.ts';

async function admin(options = {}) {
  const app = await startCardDemo(options);
  onTestFinished(app.close);
  const visitor = new Visitor(app.url);
  await visitor.signOn('ADMIN001');
  return visitor;
}

const pay = (visitor, accountId) => visitor.send('/billing/pay', { accountId });

async function debts(visitor) {
  const page = await visitor.send('/accounts');
  return ['$1,250.50', '$3,750.75', '$500.00'].filter((balance) => page.includes(balance));
}

test('contexts restored from one login keep their changes apart, even when that login has written', async () => {
  const login = await admin();
  await pay(login, '00000000003');
  const [first, second] = [login.clone(), login.clone()];
  await Promise.all([pay(first, '00000000001'), pay(second, '00000000002')]);
  const stranger = new Visitor(login.url);
  await stranger.signOn('ADMIN001');

  expect(await debts(first)).toEqual(['$3,750.75']);
  expect(await debts(second)).toEqual(['$1,250.50']);
  expect(await debts(login)).toEqual(['$1,250.50', '$3,750.75']);
  expect(await debts(stranger)).toEqual(['$1,250.50', '$3,750.75', '$500.00']);
});

test("signing off keeps the context's data and leaves other contexts signed on", async () => {
  const visitor = await admin();
  const other = visitor.clone();
  await pay(visitor, '00000000001');
  await visitor.send('/signoff', {});
  expect(await visitor.send('/menu')).toContain('<h1>Sign-on');
  expect(await other.send('/menu')).toContain('<h1>Admin Menu');
  await visitor.signOn('ADMIN002');
  expect(await debts(visitor)).toEqual(['$3,750.75', '$500.00']);
});

test('the copy that was used longest ago is dropped first', () => {
  const copies = new Copies();
  const data = { ...SEED, queue: [] };
  const [busy, idle] = [copies.keep(data), copies.keep(data)];
  for (let count = 0; count < 2000; count++) copies.keep(copies.read(busy));
  expect(copies.read(busy)).toBe(data);
  expect(copies.read(idle)).toBe(SEED);
});

test.each(Object.keys(REDESIGNS))('%s changes the markup, but not the data or the requests', async (redesign) => {
  const requests = [];
  const redesigned = await admin({ redesign, onRequest: (request) => requests.push(request) });
  const original = await admin();
  const main = async (visitor) =>
    /<main>.*<\/main>/s.exec(await visitor.send('/billing', { accountId: '00000000001' }))![0];
  const page = await main(redesigned);

  expect(page).not.toBe(await main(original));
  expect(page).toMatch(/<h1>Bill Payment.*\$1,250\.50.*action="\/billing\/confirm"/s);
  expect(requests.at(-1)).toEqual({ method: 'POST', path: '/billing', fields: { accountId: '00000000001' } });
});

test('typed text stays text', async () => {
  const visitor = await admin();
  const page = await visitor.send('/users/USER0002/edit', { firstName: '<b>Jo</b>', lastName: 'Lee' });
  expect(page).toContain('&lt;b&gt;Jo&lt;/b&gt;');
});

test('unknown switches are refused', async () => {
  await expect(startCardDemo({ bugs: ['typo'] })).rejects.toThrow('Unknown bug "typo"');
  await expect(startCardDemo({ redesign: 'typo' })).rejects.toThrow('Unknown redesign "typo"');
});
