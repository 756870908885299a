// Amounts are whole cents and dates are YYYY-MM-DD.

export interface User {
  id: string;
  password: string;
  firstName: string;
  lastName: string;
  admin: boolean;
}

export interface Account {
  id: string;
  customer: string;
  fico: number;
  active: boolean;
  balance: number;
  limit: number;
  cashLimit: number;
  cycleCredit: number;
  cycleDebit: number;
  opened: string;
  expires: string;
  reissued: string;
  group: string;
  /** The parts of the balance that bear interest, by "type/category". */
  categoryBalances: Record<string, number>;
}

export interface Card {
  number: string;
  accountId: string;
  name: string;
  expires: string;
  active: boolean;
}

export interface NewTransaction {
  cardNumber: string;
  type: string;
  category: string;
  source: string;
  description: string;
  /** Negative for a charge, positive for a credit. */
  amount: number;
  merchant: { id: string; name: string; city: string; zip: string };
  date: string;
  processed: string;
}

export interface Transaction extends NewTransaction {
  id: string;
}

export interface Data {
  users: User[];
  accounts: Account[];
  cards: Card[];
  transactions: Transaction[];
  queue: NewTransaction[];
}

export const findUser = (data: Data, id: string) => data.users.find((user) => user.id === id.toUpperCase());
export const findAccount = (data: Data, id: string) => data.accounts.find((account) => account.id === id);
export const findCard = (data: Data, number: string) => data.cards.find((card) => card.number === number);
export const cardsOf = (data: Data, accountId: string) => data.cards.filter((card) => card.accountId === accountId);

export function addTransaction(data: Data, transaction: NewTransaction): string {
  const highest = Math.max(0, ...data.transactions.map(({ id }) => Number(id)));
  const id = String(highest + 1).padStart(16, '0');
  data.transactions.push({ ...transaction, id });
  return id;
}

export function newestFirst(transactions: Transaction[]): Transaction[] {
  return transactions.toSorted((a, b) => b.date.localeCompare(a.date) || b.id.localeCompare(a.id));
}
