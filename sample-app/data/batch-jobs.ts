import type { Bugs } from '../bugs.ts';
import { money, sum, TODAY } from '../values.ts';
import { bankTransaction, categoryKey, yearlyRate } from './codes.ts';
import { addTransaction, type Data, findAccount, findCard, type NewTransaction } from './model.ts';

interface Rejection {
  code: number;
  reason: string;
}

function post(data: Data, transaction: NewTransaction, bugs: Bugs): Rejection | undefined {
  const card = findCard(data, transaction.cardNumber);
  if (!card) return { code: 100, reason: 'Invalid card number' };
  const account = findAccount(data, card.accountId);
  if (!account) return { code: 101, reason: 'Account not found' };
  const charge = bugs.has('credits-posted-as-debits') ? Math.abs(transaction.amount) : -transaction.amount;
  if (charge > 0 && account.balance + charge > account.limit && !bugs.has('over-limit-posted')) {
    return { code: 102, reason: `Over the credit limit of ${money(account.limit)}` };
  }
  if (account.expires < transaction.date) return { code: 103, reason: 'Account expired' };

  account.balance += charge;
  if (charge > 0) {
    const category = categoryKey(transaction);
    account.cycleDebit += charge;
    account.categoryBalances[category] = (account.categoryBalances[category] ?? 0) + charge;
  } else {
    account.cycleCredit -= charge;
  }
  addTransaction(data, { ...transaction, processed: TODAY });
  return undefined;
}

export function postQueue(data: Data, bugs: Bugs): { processed: number; rejected: (NewTransaction & Rejection)[] } {
  const { queue } = data;
  const rejected = queue.flatMap((transaction) => {
    const rejection = post(data, transaction, bugs);
    return rejection ? [{ ...transaction, ...rejection }] : [];
  });
  if (!bugs.has('queue-not-emptied')) data.queue = [];
  return { processed: queue.length, rejected };
}

export function chargeInterest(data: Data): { accountId: string; interest: number }[] {
  return data.accounts.flatMap((account) => {
    const interest = sum(
      Object.entries(account.categoryBalances).map(([category, balance]) =>
        Math.round((balance * yearlyRate(account.group, category)) / 120_000),
      ),
    );
    account.cycleCredit = 0;
    account.cycleDebit = 0;
    if (interest === 0) return [];
    account.balance += interest;
    const charge = { type: '05', description: 'Monthly interest', amount: -interest };
    addTransaction(data, bankTransaction(data, account.id, charge));
    return [{ accountId: account.id, interest }];
  });
}
