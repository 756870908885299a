import type { OpOf, Program } from '../../../program/program.ts';
import { detailsOf } from '../grammar/details.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readDuration, readNumber, readWords } from '../parts/literals.ts';
import { PAGE, readTarget } from '../parts/targets.ts';

function readPercentage(span: Span): number | undefined {
  const [, amount] = /^(\d{1,2}(?:\.\d+)?) ?(%|percent)$/.exec(span.text) ?? [];
  return amount ? Number(amount) : undefined;
}

const allowance = formsOf<Partial<OpOf<'baseline'>>>()({ percentage: readPercentage, target: readTarget });
const readAllowances = detailsOf([
  allowance('([to] within|with a tolerance of) {percentage}', 'within 1%', (s) => ({ tolerance: s.percentage })),
  allowance('(ignoring|masking|except [for]|apart from) {target}', 'ignoring the "Today" section', (s) => ({
    ignore: s.target,
  })),
]);

const form = formsOf<Program>()({
  timing: vocabulary({
    'lcp|largest contentful paint': 'LCP',
    'ttfb|time to first byte': 'TTFB',
  }),
  below: vocabulary({ 'under|below|(less|lower|faster) than|<': 'less', 'at most|(no|not) more than|<=|≤': 'at-most' }),
  above: vocabulary({
    'over|above|(more|greater|higher) than|>': 'greater',
    'at least|(no|not) less than|>=|≥': 'at-least',
  }),
  duration: readDuration,
  number: readNumber,
  words: readWords,
  target: readTarget,
  allowances: readAllowances,
});

const ITS = "[the] [page|page's]";
const IS = '[is|stays|(should|must) (be|stay)]';
const SCORE = '[lighthouse] (accessibility|a11y) score';
const BASELINE = '(screenshot|baseline|snapshot|baseline (screenshot|image)|visual baseline)';

export const AUDITS = [
  form(`${ITS} {timing} ${IS} {below} {duration}`, 'LCP is under 2.5 s', (s) => [
    { op: 'audit', metric: s.timing, is: s.below, value: Math.round(s.duration * 1000) },
  ]),
  form(`${ITS} (cls|cumulative layout shift) [score] ${IS} [{below}] {number}`, 'CLS is under 0.1', (s) => [
    { op: 'audit', metric: 'CLS', is: s.below ?? 'equals', value: s.number },
  ]),
  form(
    `(${ITS} ${SCORE} ${IS}|the page has (a|an) ${SCORE} [of]) [{above}] {number}`,
    'The accessibility score is at least 90',
    (s) => [{ op: 'audit', metric: 'accessibility', is: s.above ?? 'equals', value: s.number }],
  ),
  form(
    `(${PAGE}|the screenshot|{target}) (matches|should match|looks like) [the|its] (${BASELINE} [{words}]|{words} ${BASELINE}) [{allowances}]`,
    'The page matches its baseline',
    (s) => [{ ...s.allowances, op: 'baseline', name: s.words, target: s.target }],
  ),
];
