import { z } from 'zod';
import type { Comparator } from '../../program/check.ts';
import { SECONDS_IN } from '../../program/compute-schema.ts';
import type { Op } from '../../program/program.ts';
import type { Step } from '../schema.ts';
import { embeddedJson, type QaStep, required, Unsupported } from './qa-studio-schema.ts';

interface Comparison {
  words: string;
  is: Comparator;
  not?: boolean;
  matchCase?: boolean;
}

/** By type and operator. `_then` is QA Studio's own spelling. */
const COMPARISONS: Record<string, Comparison> = {
  'string exact': { words: 'is', is: 'equals', matchCase: true },
  'string exact_case_insensitive': { words: 'is', is: 'equals', matchCase: false },
  'string contains': { words: 'contains', is: 'contains', matchCase: true },
  'string contains_case_insensitive': { words: 'contains', is: 'contains', matchCase: false },
  'string not_equal': { words: 'is not', is: 'equals', not: true, matchCase: true },
  'number exact': { words: 'equals', is: 'equals' },
  'number equals': { words: 'equals', is: 'equals' },
  'number greater_then': { words: 'is greater than', is: 'greater' },
  'number less_then': { words: 'is less than', is: 'less' },
  'number greater_or_equal_then': { words: 'is at least', is: 'at-least' },
  'number less_or_equal_then': { words: 'is at most', is: 'at-most' },
  'date before': { words: 'is a date before', is: 'less' },
  'date after': { words: 'is a date after', is: 'greater' },
  'date equals': { words: 'is the same date as', is: 'equals' },
  'date not_equals': { words: 'is not the same date as', is: 'equals', not: true },
  'date equals_within': { words: 'is a date within', is: 'at-most' },
};

const READING = /^(?:return|get|read|retrieve|extract|capture|what is)\s+/i;
const CLAIM =
  /^(?:verify|validate|check|confirm|ensure|assert|make sure|return(?: true)?)\s+(?:(?:that|if|whether)\s+)?/i;
const ABOUT_THE_URL =
  /^(?:return|verify(?: that)?) the (?:current |page )?URL(?: (?:contains|is) ['"]([^'"]*)['"])?\.?$/i;
const toleranceSchema = z.object({
  date: z.string(),
  tolerance: z.number().min(0),
  unit: z.enum([...SECONDS_IN.keys()]),
});

/** What an instruction such as "Return the total." asks for. */
export function subjectOf(instruction: string): string {
  return instruction.replace(READING, '').replace(/[.?]$/, '');
}

function readComparison(step: QaStep) {
  const isBool = /^bool/i.test(step.validation_type ?? step.operator ?? '');
  const type = isBool ? 'bool' : (step.validation_type ?? 'string').toLowerCase();
  const operator = (step.validation_operator ?? step.operator ?? 'exact').toLowerCase().replace(/_than$/, '_then');
  const written = step.validation_value ?? step.expected_value ?? /^boolean_(\w+)/.exec(operator)?.[1];
  const value = required(written, 'validation_value')
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2');
  const comparison: Comparison | undefined = isBool
    ? { words: 'is', is: 'equals' }
    : COMPARISONS[`${type} ${operator}`];
  if (!comparison) throw new Unsupported(`The operator "${operator}" is not known for the type "${type}"`);
  if (isBool && !/^(true|false|\{\{.*\}\})$/i.test(value))
    throw new Unsupported(`Its value "${value}" is neither true nor false`);
  if (type !== 'string' && !value) throw new Unsupported('Its validation_value is empty');
  const within = operator === 'equals_within' ? embeddedJson(toleranceSchema, value, 'validation_value') : undefined;
  const shown = within
    ? `${within.tolerance} ${within.unit} of ${within.date}`
    : type === 'string'
      ? `"${value}"`
      : value;
  const hasCase = comparison.matchCase && value.toLowerCase() !== value.toUpperCase();
  return {
    type,
    value,
    comparison,
    within,
    predicate: `${comparison.words} ${shown}${hasCase ? ' (case-sensitive)' : ''}`,
  };
}

/** In QA Studio a model reads a value and code compares it. The line says both, so that neither is lost. */
export function validation(step: QaStep): Step {
  const { type, value, comparison, predicate } = readComparison(step);
  const { instruction } = step;
  const restated = ABOUT_THE_URL.exec(instruction);
  if (type === 'string' && restated && (restated[1] ?? value) === value) {
    const { words, ...how } = comparison;
    return { expect: `The URL ${predicate}`, program: [{ op: 'check', read: 'url', ...how, value }] };
  }
  if (type !== 'bool') {
    if (!READING.test(instruction)) return { expect: `${instruction.replace(/\.$/, '')}: the value read ${predicate}` };
    return { expect: `Verify that ${subjectOf(instruction)} ${predicate}` };
  }
  const isFalse = value.toLowerCase() === 'false';
  if (isFalse && step.validation_value === undefined && !READING.test(instruction)) {
    throw new Unsupported(
      'It states an outcome and sets expected_value to false, a field that QA Studio does not read, so it could mean either. Use validation_type "bool" and validation_value',
    );
  }
  if (value.startsWith('{{') || instruction.endsWith('?')) {
    return { expect: `The answer to "${instruction}" is ${value.startsWith('{{') ? value : isFalse ? 'no' : 'yes'}` };
  }
  const claim = instruction.replace(CLAIM, '');
  if (isFalse) return { expect: `It is not true that ${claim}` };
  return { expect: /^return\b|^\w+ (if|whether)\b/i.test(instruction) ? `Verify that ${claim}` : instruction };
}

export function assertion(step: QaStep): Step {
  const name = required(step.assertion_variable, 'assertion_variable');
  const { type, value, comparison, within, predicate } = readComparison(step);
  const { words, ...how } = comparison;
  const check = (variable: string, against: string): Op => ({
    op: 'check',
    read: 'variable',
    name: variable,
    ...how,
    value: against,
  });
  const expect = `${step.instruction.replace(/\.$/, '')}: ${name} ${predicate}`;
  if (type !== 'date') return { expect, program: [check(name, value)] };

  // As instants, because dates on a page are compared by the day and these may differ by a second or an offset.
  const [actual, wanted, gap] = [`${name}_ms`, `${name}_expected_ms`, `${name}_gap_ms`];
  const instants: Op[] = [
    { op: 'compute', as: actual, operation: 'to_epoch', args: { value: `{{${name}}}`, unit: 'millis' } },
    { op: 'compute', as: wanted, operation: 'to_epoch', args: { value: within?.date ?? value, unit: 'millis' } },
  ];
  if (!within) return { expect, program: [...instants, check(actual, `{{${wanted}}}`)] };
  const program: Op[] = [
    ...instants,
    { op: 'compute', as: gap, operation: 'math', args: { expression: `{{${actual}}} - {{${wanted}}}` } },
    { op: 'compute', as: gap, operation: 'abs', args: { value: `{{${gap}}}` } },
    check(gap, String(within.tolerance * (SECONDS_IN.get(within.unit) ?? 0) * 1000)),
  ];
  return { expect, program };
}
