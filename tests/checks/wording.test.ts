import { describe, expect, test } from 'vitest';
import { isSorted } from '../../src/checks/sorting.ts';
import { testText } from '../../src/checks/text-test.ts';
import { judge, node, pageOf } from './judge.ts';

describe('a quotation inside a longer sentence', () => {
  test.each([
    ['The invoice did not get sent', 'Sent', 'fails'],
    ['We could not keep your changes saved', 'changes saved', 'fails'],
    ['No card was added', 'added', 'fails'],
    ['No Order Placed', 'Order placed', 'fails'],
    ['Failed to have the page updated', 'updated', 'fails'],
    ['Wir haben keine Bestellung gefunden', 'Bestellung gefunden', 'fails'],
    ['Die Datei konnte nicht auf dem Server gespeichert werden', 'gespeichert', 'fails'],
    ['Gespeichert wurde sie nicht.', 'Gespeichert', 'fails'],
    ['El pedido no ha podido ser enviado', 'enviado', 'fails'],
    ["Le message n'a pas pu être envoyé", 'envoyé', 'fails'],
    ['登録は完了していません', '完了', 'fails'],
    ['保存できませんでした', '保存', 'unknown'],
    ['保存に失敗しました', '保存', 'unknown'],
    ['You do not have a seat booked', 'seat booked', 'unknown'],
    ['Order confirmed: no', 'Order confirmed', 'unknown'],
    ['Lamp is not in stock', 'Lamp', 'holds'],
    ["Don't worry, your draft is saved", 'saved', 'holds'],
    ['No errors were found and the file was saved', 'saved', 'holds'],
    ['Saved. Do not close this window', 'Saved', 'holds'],
    ['Your draft was not saved', 'was not saved', 'holds'],
    ['保存しました。元に戻せません', '保存しました', 'holds'],
  ])('%j shows %j: %s', (sentence, value, status) => {
    const page = pageOf(node('status', sentence));
    for (const target of [undefined, { role: 'message' }]) {
      const result = judge({ read: 'text', target, is: 'contains', value }, page);
      expect(result.status).toBe(status);
      expect(result.observed ?? result.reason).toContain(sentence);
    }
  });

  test('is denied in a message that has gone, too', () => {
    const past = { appeared: [{ text: 'No card was added', message: true }] };
    expect(judge('"added" is shown', pageOf(node('heading', 'Cards')), past).status).toBe('fails');
  });

  test('is not denied by the cell before it, nor when it also stands alone', () => {
    const cell = (text) => ({ ...node('cell', text), gap: ' ' });
    const page = pageOf(node('row', cell('Not started'), cell('Ada'), cell('Never'), cell('Admin')));
    expect(['Ada', 'Admin'].map((text) => judge(`"${text}" is shown`, page).status)).toEqual(['holds', 'holds']);
    const both = pageOf(node(undefined, 'No card was added'), node(undefined, 'Added'));
    expect(judge('"Added" is shown', both).status).toBe('holds');
  });
});

test.each([
  ['$(8.50)', 'less', '0', 'holds'],
  ['$(8.50)', 'equals', '8.50', 'fails'],
  ['$(8.50)', 'equals', '-$8.50', 'holds'],
  ['Owed $(8.50)', 'contains', '8.50', 'fails'],
  ['Owed $(8.50)', 'contains', '$(8.50)', 'holds'],
  ['$(8.50) this month', 'greater', '0', 'fails'],
  ['EUR (1,200.00)', 'greater', '0', 'fails'],
  ['(8.50) EUR', 'less', '0', 'holds'],
  ['(8,50) €', 'less', '0', 'holds'],
  ['8.50- this month', 'greater', '0', 'fails'],
  ['▼ 7%', 'less', '0', 'holds'],
  ['▼ 7% since May', 'greater', '0', 'fails'],
  ['7% ↓', 'greater', '0', 'fails'],
  ['▲ 7%', 'greater', '0', 'holds'],
  ['▼ 7%', 'equals', '-7%', 'holds'],
  ['▼ 7%', 'equals', '▼ 7%', 'holds'],
  ['▼ 7%', 'equals', '7%', 'unknown'],
  ['down 7%', 'greater', '0', 'unknown'],
  ['(7%)', 'greater', '0', 'unknown'],
  ['Fee ($8.50) each', 'greater', '0', 'unknown'],
  ['▲1,200', 'greater', '0', 'unknown'],
  ['1.2k', 'greater', '100', 'unknown'],
  ['New (3)', 'greater', '0', 'holds'],
  ['n/a', 'greater', '0', 'fails'],
])('%j %s %j: %s', (text, is, value, status) => {
  expect(testText(text, { is, values: [value], not: false }).status).toBe(status);
});

test.each([
  [['XS', 'S', 'M', 'L', 'XL', '2XL'], true],
  [['L', 'M', 'S', 'XL'], false],
  [['Small', 'Medium', 'Large', 'X-Large'], true],
  [['S', 'M', 'L', 'One size'], undefined],
  [['Januar', 'März', 'Mai', 'Dezember'], true],
  [['▼ 9%', '▼ 2%', '▲ 1%'], true],
  [['▲ 1%', '▼ 2%', '▼ 9%'], false],
  [['$(20.00)', '$(3.00)', '$1.00'], true],
  [['$(3.00)', '$(20.00)'], false],
  [['Bronze', 'Bronze', 'Silver', 'Gold'], undefined],
  [['Silver', 'Gold', 'Gold', 'Bronze'], false],
])('%j is in ascending order: %s', (texts, expected) => {
  expect(isSorted(texts, { is: 'ascending' })).toBe(expected);
});
