import { expect, test } from 'vitest';
import { DENIAL_WORD, monthNumber } from '../../src/sight/languages/index.ts';
import { PROGRESS_TEXT } from '../../src/sight/progress.ts';
import { EMPTY_NOTICE } from '../../src/sight/rows.ts';
import { FAILURE, normalise, SUCCESS, says } from '../../src/sight/text.ts';

test.each([
  [
    'progress',
    PROGRESS_TEXT,
    ['Loading', 'Orders\nSaving draft…', 'Wird gespeichert...', 'Cargando', '保存中…', 'Envoi en cours…'],
    ['Loading dock', 'Keep saving money…', 'Laden Nord', '処理中の注文'],
  ],
  [
    'an empty list',
    EMPTY_NOTICE,
    ['No orders yet.', 'Keine Einträge gefunden', 'No hay pedidos', '注文はありません。', 'Aucun résultat'],
    ['No', 'Nokia', 'Keine Angst vor Zahlen'],
  ],
  [
    'success',
    SUCCESS,
    ['Saved!', 'Erfolgreich gespeichert', 'Pedido creado', '保存しました', 'Commande créée'],
    ['Unsaved', 'Present'],
  ],
  ['failure', FAILURE, ['It failed', 'Ein Fehler', 'No se pudo guardar', 'エラーが発生', 'Échec'], ['Terror', 'Saved']],
  [
    'a denial',
    DENIAL_WORD,
    ["isn't", 'noch nicht', 'nunca', '保存できません', "n'est pas"],
    ['Notes', 'Passed', 'Single'],
  ],
])('%s is known in each language', (_, pattern, yes, no) => {
  expect(yes.filter((text) => !pattern.test(text))).toEqual([]);
  expect(no.filter((text) => pattern.test(text))).toEqual([]);
});

test('a denied word is not said', () => {
  const denied = [
    ['Not yet paid', 'paid'],
    ['Nicht mehr verfügbar', 'verfügbar'],
    ['No se ha guardado', 'guardado'],
    ['未払い', '払い'],
    ["N'a pas été envoyé", 'envoyé'],
  ];
  expect(denied.filter(([text, words]) => says(text, words))).toEqual([]);
  expect(says('Knot paid', 'paid')).toBe(true);
});

test('months have numbers', () => {
  expect(['March', 'Mär.', 'marzo', '3月', 'mars', 'Marsh'].map(monthNumber)).toEqual([3, 3, 3, 3, 3, undefined]);
});

test('invisible characters never matter', () => {
  expect(normalise('\u2066\u20682031\u2069/03\u2060/\u202a14\u202c\u061c')).toBe('2031/03/14');
});
