/** The app's date never changes, so that reports and expiry checks give the same results on any day. */
export const TODAY = '2026-03-15';

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

export const money = (cents: number): string => dollars.format(cents / 100 || 0);

export const masked = (cardNumber: string): string => `**** **** **** ${cardNumber.slice(-4)}`;

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export function parseCents(text: string): number | undefined {
  return /^[-+]?\d{1,10}(\.\d{1,2})?$/.test(text) ? Math.round(Number(text) * 100) : undefined;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export const daysInMonth = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

export function isBetween(text: string, least: number, most: number): boolean {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}
