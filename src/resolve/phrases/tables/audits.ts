import type { OpOf } from '../../../program/program.ts';
import { anyWords, refine, vocabulary } from '../grammar/form.ts';
import { detailsOf } from '../grammar/list.ts';
import { PAGE, readTarget } from '../parts/targets.ts';
import { tableOf } from './table.ts';

const readPercentage = refine(anyWords, ({ text }) => /^\d\d?(\.\d+)? ?(%|percent)$/.test(text) && parseFloat(text));
const readAllowances = detailsOf<Partial<OpOf<'baseline'>>>(
  { tolerance: readPercentage, ignore: readTarget },
  '([to] within|with a tolerance of) {tolerance}',
  '(ignoring|masking|except [for]|apart from) {ignore}',
);

const form = tableOf({
  timing: vocabulary({ 'lcp|largest contentful paint': 'LCP', 'ttfb|time to first byte': 'TTFB' }),
  denied: vocabulary({ 'not more than': 'at-most', 'not less than': 'at-least' }),
  allowances: readAllowances,
});

const ITS = "[the] [page|page's]";
const IS = '[is|stays|(should|must) (be|stay)]';
const BOUND = '({bound}|{bound:denied})';
const SCORE = '[lighthouse] (accessibility|a11y) score';
const BASELINE = '(screenshot|baseline|snapshot|baseline (screenshot|image)|visual baseline)';

export const AUDITS = [
  form(`${ITS} {timing} ${IS} ${BOUND} {duration}`, 'LCP is under 2.5 s', (s) => [
    { op: 'audit', metric: s.timing, is: s.bound, value: Math.round(s.duration * 1000) },
  ]),
  form(`${ITS} (cls|cumulative layout shift) [score] ${IS} [${BOUND}] {number}`, 'CLS is under 0.1', (s) => [
    { op: 'audit', metric: 'CLS', is: s.bound ?? 'equals', value: s.number },
  ]),
  form(
    `(${ITS} ${SCORE} ${IS}|the page has (a|an) ${SCORE} [of]) [${BOUND}] {number}`,
    'The accessibility score is at least 90',
    (s) => [{ op: 'audit', metric: 'accessibility', is: s.bound ?? 'equals', value: s.number }],
  ),
  form(
    `(${PAGE}|the screenshot|{target}) (matches|should match|looks like) [the|its] (${BASELINE} [{words}]|{words} ${BASELINE}) [{allowances}]`,
    'The page matches its baseline',
    (s) => [{ ...s.allowances, op: 'baseline', name: s.words, target: s.target }],
  ),
];
