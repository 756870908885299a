import { TODAY } from '../values.ts';
import { cardsOf, type Data, type NewTransaction } from './model.ts';

const TYPES: Record<string, string> = {
  '01': 'Purchase',
  '02': 'Payment',
  '03': 'Cash Advance',
  '04': 'Balance Transfer',
  '05': 'Interest Charge',
  '06': 'Fee',
  '07': 'Refund',
  '08': 'Adjustment',
};

const CATEGORIES: Record<string, string> = {
  '01/0001': 'Retail',
  '01/0002': 'Travel',
  '01/0003': 'Dining',
  '01/5411': 'Groceries',
  '02/0001': 'Online Payment',
  '02/0002': 'Mailed Check',
  '03/0001': 'ATM Withdrawal',
  '03/0002': 'Branch Withdrawal',
  '04/0001': 'Transfer In',
  '05/0001': 'Monthly Interest',
  '06/0001': 'Annual Fee',
  '06/0002': 'Late Fee',
  '07/0001': 'Merchant Refund',
  '08/0001': 'Manual Adjustment',
};

const purchaseRates = (rate: number) => ({ '01/0001': rate, '01/0002': rate, '01/0003': rate, '01/5411': rate });

/** Yearly rates in hundredths of a percent, by account group and category. */
const RATES: Record<string, Record<string, number>> = {
  DEFAULT: { ...purchaseRates(1899), '03/0001': 2499, '03/0002': 2499, '04/0001': 1299 },
  PREMIUM: { ...purchaseRates(1499), '03/0001': 2199 },
  BASIC: { ...purchaseRates(2299), '03/0001': 2799 },
};

export const categoryKey = ({ type, category }: NewTransaction): string => `${type}/${category}`;
export const typeName = ({ type }: NewTransaction): string => TYPES[type] ?? 'Other';
export const categoryName = (transaction: NewTransaction): string => CATEGORIES[categoryKey(transaction)] ?? 'Other';

export const yearlyRate = (group: string, category: string): number =>
  RATES[group]?.[category] ?? RATES.DEFAULT?.[category] ?? 0;

/** A transaction that the bank itself makes today, on an account's first card. */
export function bankTransaction(
  data: Data,
  accountId: string,
  details: Pick<NewTransaction, 'type' | 'description' | 'amount'>,
): NewTransaction {
  return {
    ...details,
    cardNumber: cardsOf(data, accountId)[0]?.number ?? '',
    category: '0001',
    source: 'SYSTEM',
    merchant: { id: '999999999', name: 'CardDemo Bank', city: 'Seattle', zip: '98101' },
    date: TODAY,
    processed: TODAY,
  };
}
