import type { Account, Card, Data, NewTransaction, User } from './model.ts';

const cardNumber = (digit: number): string => `4${String(digit).repeat(15)}`;
const accountId = (number: number): string => String(number).padStart(11, '0');

function user(id: string, firstName: string, lastName: string, admin: boolean): User {
  return { id, password: 'PASSWORD', firstName, lastName, admin };
}

function account(
  number: number,
  [customer, fico, group, active]: [string, number, string, boolean],
  [balance, limit, cashLimit, cycleCredit, cycleDebit]: [number, number, number, number, number],
  [opened, expires, reissued]: [string, string, string],
  categoryBalances: Record<string, number>,
): Account {
  const amounts = { balance, limit, cashLimit, cycleCredit, cycleDebit, categoryBalances };
  return { id: accountId(number), customer, fico, group, active, opened, expires, reissued, ...amounts };
}

function card(digit: number, owner: number, name: string, expires: string, active = true): Card {
  return { number: cardNumber(digit), accountId: accountId(owner), name, expires, active };
}

const MERCHANTS = {
  market: { id: '100000001', name: 'Fresh Market', city: 'Portland', zip: '97201' },
  travel: { id: '100000002', name: 'Skyline Travel', city: 'Denver', zip: '80202' },
  bistro: { id: '100000003', name: 'Corner Bistro', city: 'Austin', zip: '73301' },
  store: { id: '100000004', name: 'Maple Department Store', city: 'Boston', zip: '02108' },
  bank: { id: '999999999', name: 'CardDemo Bank', city: 'Seattle', zip: '98101' },
};

function transaction(
  day: string,
  digit: number,
  code: string,
  amount: number,
  description: string,
  merchant: keyof typeof MERCHANTS,
): NewTransaction {
  return {
    cardNumber: cardNumber(digit),
    type: code.slice(0, 2),
    category: code.slice(3),
    source: merchant === 'bank' ? 'SYSTEM' : 'POS',
    description,
    amount,
    merchant: MERCHANTS[merchant],
    date: `2026-${day}`,
    processed: `2026-${day}`,
  };
}

// biome-ignore format: one record a line reads as a table
export const SEED: Data = {
  users: [
    user('ADMIN001', 'Admin', 'User', true),
    user('ADMIN002', 'Super', 'Admin', true),
    user('USER0001', 'Regular', 'User', false),
    user('USER0002', 'Jane', 'Operator', false),
  ],
  accounts: [
    account(1, ['John Smith', 750, 'DEFAULT', true], [125050, 500000, 100000, 50000, 31825], ['2020-01-15', '2027-01-15', '2024-01-15'], { '01/0001': 100050, '03/0001': 25000 }),
    account(2, ['Jane Doe', 680, 'PREMIUM', true], [375075, 1000000, 250000, 0, 87039], ['2019-06-01', '2026-06-01', '2023-06-01'], { '01/0001': 275075, '04/0001': 100000 }),
    account(3, ['Bob Johnson', 820, 'DEFAULT', true], [50000, 750000, 150000, 0, 9674], ['2021-03-10', '2028-03-10', '2025-03-10'], { '01/0001': 50000 }),
    account(4, ['Alice Williams', 710, 'BASIC', true], [0, 300000, 50000, 0, 0], ['2022-09-20', '2029-09-20', '2025-09-20'], {}),
    account(5, ['Charlie Brown', 690, 'PREMIUM', false], [850025, 1500000, 300000, 0, 3500], ['2018-12-01', '2025-12-01', '2022-12-01'], { '01/0001': 700025, '03/0001': 150000 }),
  ],
  cards: [
    card(1, 1, 'JOHN SMITH', '2027-01-15'),
    card(2, 2, 'JANE DOE', '2026-06-01'),
    card(3, 3, 'BOB JOHNSON', '2028-03-10'),
    card(4, 1, 'MARY SMITH', '2027-01-15', false),
    card(5, 4, 'ALICE WILLIAMS', '2029-09-20'),
    card(6, 5, 'CHARLIE BROWN', '2025-12-01'),
    card(7, 2, 'RICHARD DOE', '2026-06-01'),
  ],
  transactions: [
    transaction('02-28', 1, '01/5411', -4567, 'Weekly groceries', 'market'),
    transaction('02-28', 2, '01/0002', -32000, 'Flight to Denver', 'travel'),
    transaction('03-01', 1, '01/0003', -6230, 'Family dinner', 'bistro'),
    transaction('03-01', 3, '01/0001', -8499, 'Running shoes', 'store'),
    transaction('03-02', 2, '01/0002', -27550, 'Hotel stay', 'travel'),
    transaction('03-02', 1, '02/0001', 50000, 'Monthly payment', 'bank'),
    transaction('03-03', 7, '01/0001', -12999, 'Headphones', 'store'),
    transaction('03-03', 1, '03/0001', -20000, 'ATM cash', 'bank'),
    transaction('03-04', 6, '06/0002', -3500, 'Late payment fee', 'bank'),
    transaction('03-04', 3, '01/0003', -1175, 'Lunch special', 'bistro'),
    transaction('03-05', 2, '01/5411', -7240, 'Pantry restock', 'market'),
    transaction('03-05', 4, '01/0001', -1028, 'Greeting cards', 'store'),
    transaction('03-06', 7, '01/0003', -1850, 'Coffee and cake', 'bistro'),
    transaction('03-06', 2, '01/0001', -5400, 'Desk lamp', 'store'),
  ].map((row, index) => ({ ...row, id: String(index + 1).padStart(16, '0') })),
  queue: [
    transaction('03-14', 1, '01/0001', -2500, 'Garden tools', 'store'),
    transaction('03-14', 2, '01/0002', -31040, 'Train tickets', 'travel'),
    transaction('03-14', 3, '02/0002', 10000, 'Check received', 'bank'),
    transaction('03-14', 9, '01/0003', -4200, 'Team breakfast', 'bistro'),
    transaction('03-14', 5, '01/0001', -350000, 'Home cinema', 'store'),
  ],
};
