import { evaluate, readNumber, round, writeNumber } from './arithmetic.ts';
import { type ComputeArgs, missingArguments, type Operation, SECONDS_IN } from './compute-schema.ts';
import { matchPattern } from './pattern.ts';
import { readDate, writeDate } from './strftime.ts';

const LONGEST_RESULT = 1_000_000;

/** The result of a `compute` op whose arguments are already expanded. Throws a readable error on a bad argument. */
export function compute(operation: Operation, args: ComputeArgs): string {
  const missing = missingArguments(operation, args);
  if (missing.length > 0) throw new Error(`${operation} needs the argument "${missing.join('" and "')}".`);
  const result = calculate(operation, args);
  if (typeof result === 'number') return writeNumber(result);
  if (result.length > LONGEST_RESULT) throw new Error(`The result of ${operation} is too long.`);
  return result;
}

function calculate(operation: Operation, args: ComputeArgs): string | number {
  const list = (name: string) => [args[name] ?? []].flat();
  const text = (name: string) => list(name).join('');
  const number = (name: string) => readNumber(text(name));
  const optional = (name: string) => (text(name) ? number(name) : undefined);
  const unit = () => {
    const seconds = SECONDS_IN.get(text('unit'));
    if (!seconds) throw new Error(`The unit must be one of ${[...SECONDS_IN.keys()].join(', ')}.`);
    return seconds * 1000;
  };
  const value = text('value');

  switch (operation) {
    case 'math':
      return evaluate(text('expression'));
    case 'round':
      return round(number('value'), optional('digits') ?? 0);
    case 'floor':
    case 'ceil':
    case 'abs':
      return Math[operation](number('value'));
    case 'min':
    case 'max':
      return Math[operation](...list('values').map(readNumber));
    case 'to_number':
      return number('value');
    case 'to_int':
      return Math.trunc(number('value'));
    case 'to_string':
      return value;
    case 'upper':
      return value.toUpperCase();
    case 'lower':
      return value.toLowerCase();
    case 'trim':
      return value.trim();
    case 'length':
      return [...value].length;
    case 'concat':
      return text('values');
    case 'replace':
      return value.replaceAll(text('old'), () => text('new'));
    case 'substring':
      return [...value].slice(number('start'), optional('end')).join('');
    case 'regex_extract':
      return extract(value, text('pattern'), optional('group') ?? 0);
    case 'format':
      return fillTemplate(text('template'), list('args'));
    case 'parse_date':
      return writeDate(readDate(value, text('format')));
    case 'format_date':
      return writeDate(readDate(text('iso_value')), text('format'));
    case 'add_duration':
      return writeDate(readDate(text('iso_value')) + number('amount') * unit());
    case 'date_diff':
      return Math.trunc((readDate(text('a')) - readDate(text('b'))) / unit());
    case 'to_epoch':
      if (!/^(seconds|millis|)$/.test(text('unit'))) throw new Error('The unit must be seconds or millis.');
      return text('unit') === 'millis' ? readDate(value) : Math.trunc(readDate(value) / 1000);
  }
}

function extract(value: string, pattern: string, group: number): string {
  const match = matchPattern(pattern, value);
  if (!match) throw new Error(`/${pattern}/ does not match "${value}".`);
  const found = match[group];
  if (found === undefined) throw new Error(`/${pattern}/ captured no group ${group}.`);
  return found;
}

/** `{}` takes the next argument, and `{0}` the first. */
function fillTemplate(template: string, values: string[]): string {
  let next = 0;
  return template.replace(/\{([^{}]*)\}/g, (placeholder, position: string) => {
    const value = /^\d*$/.test(position) ? values[position ? Number(position) : next++] : undefined;
    if (value === undefined) throw new Error(`No argument fills ${placeholder}. Use {} or a position such as {0}.`);
    return value;
  });
}
