import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/checks/evaluate.ts';
import { onPage } from './on-page.ts';

const { sight, refOf, pointed, verdict, changed } = onPage('lists-of-text');
const names = { ref: refOf('Swallow'), shows: ['Swallow', 'Delta XL', 'Box'] };
const count = (value) => ({ about: 'kites', read: 'count', is: 'equals', value: [value] });
const insisted = (claim, item = names) => pointed(claim, { ...item, insist: true });

describe('a list that is only text', () => {
  test('is read from a copy only when the model insists', () => {
    expect(() => pointed(count('3'), names)).toThrow('"insist":true');
  });

  test.each([
    [count('3'), 'holds'],
    [count('4'), 'fails'],
    [{ is: 'listed', value: ['Box'] }, 'holds'],
    [{ is: 'listed', value: ['Sled'] }, 'fails'],
    [{ is: 'listed', value: ['Sled'], not: true }, 'holds'],
    [{ is: 'listed', value: ['Box'], not: true }, 'fails'],
    [{ is: 'only', value: ['Box', 'Swallow', 'Delta XL'] }, 'holds'],
    [{ is: 'only', value: ['Box', 'Swallow'] }, 'fails'],
    [{ is: 'in-order', value: ['Swallow', 'Box'] }, 'holds'],
    [{ is: 'in-order', value: ['Box', 'Swallow'] }, 'fails'],
    [{ is: 'descending', about: 'name' }, 'holds'],
    [{ is: 'ascending', about: 'name' }, 'fails'],
    [{ is: 'equals', at: -1, value: ['Box'] }, 'holds'],
    [{ is: 'equals', at: 1, value: ['Box'] }, 'fails'],
    [{ is: 'equals', about: 'name', every: true, value: ['Box'] }, 'fails'],
  ])('%j %s', (claim, status) => {
    expect(verdict(insisted(claim))).toBe(status);
  });

  test('is replayed while its text is the same, times aside', () => {
    const checks = insisted(count('3'));
    expect(verdict(checks, changed('10:15', '11:40'))).toBe('holds');
    expect(verdict(checks, changed('110', '111'))).toBe('unknown');
    expect(verdict(checks, changed('"answer"', '"other"'))).not.toBe('fails');
  });

  test.each([
    ['words that the page lacks', count('3'), ['Swallow', 'Sled', 'Box']],
    ['another order', { is: 'ascending', about: 'name' }, ['Box', 'Delta XL', 'Swallow']],
    ['a part of a number', { is: 'less', about: 'span', every: true, value: ['100'] }, ['90', '12', '11']],
    ['words without their "not"', { is: 'equals', about: 'state', at: 1, value: ['ready'] }, ['ready', 'sold', 'sold']],
    ['a list without what is denied', { is: 'listed', value: ['Box'], not: true }, ['Swallow', 'Delta XL']],
    ['a name that only begins so', { is: 'listed', value: ['Delta'] }, names.shows],
  ])('a copy of %s passes nothing', (_, claim, shows) => {
    expect(() => insisted(claim, { ...names, shows })).toThrow();
  });
});

describe('a pointing and its copy', () => {
  const flyers = (value) => ({ about: 'flyers', read: 'count', is: 'equals', value: [value] });
  const whole = { ref: `${refOf('Who', 'div')},${refOf('Olu', 'div')}`, shows: ['Anna Bergman', 'Olu Ade'] };

  test.each(['2', '3'])('that differ decide nothing, whichever would pass: %s', (value) => {
    expect(() => pointed(flyers(value), whole)).toThrow('The engine reads "Who Flights", "Anna Bergman 4"');
  });

  test('that agree give a computed check, even if the model insists', () => {
    const checks = insisted(
      { ...flyers('2'), about: 'fields' },
      { ref: refOf('Wind', 'table'), shows: ['North', 'South'] },
    );
    expect([verdict(checks), JSON.stringify(checks).includes('copies')]).toEqual(['holds', false]);
  });

  test("can't take a value from another record", () => {
    const claim = { about: 'gusts', of: ['North'], is: 'equals', value: ['30'] };
    expect(() => insisted(claim, { ref: refOf('Wind', 'table'), shows: '30' })).toThrow();
    expect(() => insisted(claim, { ref: refOf('South', 'tr'), shows: '30' })).toThrow();
  });
});

test('a name that begins a longer word is absent only once it has been seen whole', () => {
  const absent = (value, ...earlier) =>
    evaluate({ op: 'check', read: 'text', is: 'contains', value, not: true }, sight, { appeared: [], earlier }).status;
  expect([absent('Payment Fail'), absent('Anna Berg')]).toEqual(['unknown', 'unknown']);
  expect(absent('Anna Berg', changed('Olu Ade', 'Anna Berg').root)).toBe('holds');
});
