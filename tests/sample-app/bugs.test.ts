import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BUGS } from '../../sample-app/bugs.ts';
import { startCardDemo } from '../../sample-app/server.ts';
import { Visitor } from './visitor.ts';

const ACCOUNT = '/accounts/00000000001';
const CARD = '/cards/4111111111111111';
const bill = { accountId: '00000000001' };
const editAccount = (limit) => [`${ACCOUNT}/edit`, { status: 'Y', limit, cashLimit: '1', expires: '2027-01-15' }];
const editCard = (changes) => [`${CARD}/edit`, { name: 'JO', status: 'Y', month: '01', year: '2027', ...changes }];
const merchant = { merchantId: '1', merchantName: 'Shop', merchantCity: 'Rome', merchantZip: '1' };
const dates = { date: '2026-03-15', processed: '2026-03-15' };
const purchase = {
  ...bill,
  ...merchant,
  ...dates,
  type: '1',
  category: '1',
  source: 'WEB',
  amount: '-7.25',
  description: 'Tea',
};
const person = { firstName: 'Nora', lastName: 'North', type: 'User' };
const report = ['/reports/generate', { reportType: 'Monthly' }];
const posting = ['/batch/post', {}];
const wrongPassword = ['/', { userId: 'USER0001', password: 'WRONG' }];

// The last page that the requests lead to has the `right` text only without the bug, or the `wrong` text only with it.
// biome-ignore format: one case a line reads as a table
const CASES = {
  'any-password': { requests: [wrongPassword], wrong: 'Main Menu' },
  'generic-login-error': { requests: [wrongPassword], right: 'Invalid User ID or Password.' },
  'signoff-keeps-session': { requests: [['/signoff', {}], ['/menu']], wrong: 'Admin Menu' },
  'admin-links-for-all': { user: 'USER0001', requests: [['/menu']], wrong: '>Batch<' },
  'menu-option-misrouted': { requests: [['/menu', { option: '10' }]], right: '<h1>Bill Payment' },
  'account-row-missing': { requests: [['/accounts']], right: '00000000003' },
  'cycle-totals-swapped': { requests: [[ACCOUNT]], right: /\$500\.00.*Cycle Debit.*\$318\.25/ },
  'view-cards-missing': { requests: [[ACCOUNT]], right: 'View Cards' },
  'account-save-lost': { requests: [editAccount('6200')], right: '$6,200.00' },
  'account-update-unguarded': { user: 'USER0001', requests: [editAccount('6200'), [ACCOUNT]], wrong: '$6,200.00' },
  'negative-limit-accepted': { requests: [editAccount('-50')], wrong: '-$50.00' },
  'card-search-unfiltered': { requests: [['/cards?accountId=00000000001']], wrong: 'JANE DOE' },
  'card-month-13-accepted': { requests: [editCard({ month: '13' })], wrong: '2027-13-15' },
  'card-expiry-day-reset': { requests: [editCard({})], right: '2027-01-15' },
  'card-status-not-saved': { requests: [editCard({ status: 'N' })], right: 'Inactive' },
  'card-error-hidden': { requests: [editCard({ name: '' })], wrong: 'collapsed">Name can NOT be empty' },
  'card-number-unmasked': { requests: [['/transactions/0000000000000001']], wrong: '4111111111111111' },
  'paging-skips-row': { requests: [['/transactions?page=2']], right: 'Running shoes' },
  'account-filter-wins': { requests: [['/transactions?accountId=00000000001&cardNumber=4777777777777777']], right: 'Headphones' },
  'go-back-clears-form': { requests: [['/transactions/add/back', purchase]], right: 'value="Tea"' },
  'amount-loses-cents': { requests: [['/transactions/add/submit', purchase], ['/transactions']], right: '-$7.25' },
  'transaction-saved-twice': { requests: [['/transactions/add/submit', purchase], ['/transactions']], wrong: '0000000000000016' },
  'payment-leaves-balance': { requests: [['/billing/pay', bill], [ACCOUNT]], wrong: '$1,250.50' },
  'payment-not-recorded': { requests: [['/billing/pay', bill], ['/transactions']], right: '$1,250.50' },
  'cancel-pays': { requests: [['/billing/cancel', bill], [ACCOUNT]], right: '$1,250.50' },
  'report-total-wrong': { requests: [report], right: '-$454.71' },
  'report-count-tenfold': { requests: [report], wrong: '>120<' },
  'report-end-date-excluded': { requests: [['/reports/generate', { reportType: 'Custom', startDate: '2026-03-02', endDate: '2026-03-03' }]], right: '-$105.49' },
  'users-unguarded': { user: 'USER0001', requests: [['/users']], wrong: 'ADMIN002' },
  'duplicate-user-accepted': { requests: [['/users/add', { ...person, userId: 'user0001', password: 'X' }]], right: 'already exists' },
  'blank-password-saved': { requests: [['/users/USER0002/edit', person], ['/', { userId: 'USER0002', password: 'PASSWORD' }]], right: 'Main Menu' },
  'delete-button-missing': { requests: [['/users']], right: '/users/USER0002/delete' },
  'wrong-user-deleted': { requests: [['/users/USER0002/delete', {}]], wrong: 'Operator' },
  'credits-posted-as-debits': { requests: [posting, ['/accounts']], right: '$400.00' },
  'over-limit-posted': { requests: [posting, ['/accounts']], wrong: '$3,500.00' },
  'queue-not-emptied': { requests: [posting, posting, [ACCOUNT]], right: '$1,275.50' },
  'interest-total-zero': { requests: [['/batch/interest', {}]], right: '$189.07' },
};

async function lastPage(bugs, { user = 'ADMIN001', requests }) {
  const app = await startCardDemo({ bugs });
  try {
    const visitor = new Visitor(app.url);
    let page = await visitor.signOn(user);
    for (const [path, form] of requests) page = await visitor.send(path, form);
    return page;
  } finally {
    await app.close();
  }
}

test.each(Object.keys(BUGS))('%s changes what the app does', async (bug) => {
  const { right, wrong } = CASES[bug];
  const correct = await lastPage([], CASES[bug]);
  const faulty = await lastPage([bug], CASES[bug]);
  expect(right ? correct : faulty).toMatch(right ?? wrong);
  expect(right ? faulty : correct).not.toMatch(right ?? wrong);
});

test('every bug is documented, and names tests of the suite that catch it', () => {
  const read = (name) => readFileSync(new URL(`../../sample-app/${name}`, import.meta.url), 'utf8');
  const ids = parse(read('carddemo.yaml')).modules.flatMap(({ tests }) => tests.map(({ id }) => id));
  const failures = JSON.parse(read('expected-failures.json'));
  expect(Object.keys(failures)).toEqual(Object.keys(BUGS));
  for (const bug of Object.keys(BUGS)) {
    expect(failures[bug], bug).not.toEqual([]);
    expect(ids).toEqual(expect.arrayContaining(failures[bug]));
    expect(read('README.md')).toContain(`\`${bug}\``);
  }
});
