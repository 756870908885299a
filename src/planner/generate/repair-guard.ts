import type { ComputedCheck } from '../../program/check.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { bareWords, type Draft, linesOf, type WrittenTest } from './draft.ts';

const NUMBER = /^\W{0,3}\d[\d,]*(\.\d+)?\W?$/;

const checksIn = (lines: string[]): ComputedCheck[] =>
  lines.flatMap((line) => parsePhrase(line, 'step') ?? []).filter((op) => op.op === 'check');

/** What a check expects: its value or, where it asks whether an element is there, that element's name. */
function valuesOf({ read, value = [], target }: ComputedCheck): string[] {
  return read === 'state' ? [target?.name ?? target?.row ?? []].flat(2).map(String) : [value].flat();
}

/** A line in free wording expects the texts that it quotes and the numbers that it names. */
function expectedIn(line: string): string[] {
  const checks = checksIn([line]);
  if (parsePhrase(line, 'step')) return checks.flatMap(valuesOf);
  return [...line.matchAll(/"([^"]+)"|\d[\d,]*(?:\.\d+)?/g)].map(([whole, quoted]) => quoted ?? whole);
}

const canonical = (value: string): string =>
  NUMBER.test(value) ? String(Number(value.replace(/[^\d.-]/g, ''))) : bareWords(value);

/** Why a mended test would hide a disagreement between the app and the specification, if it would. */
export function hidesBug({ test, result, hasPassed }: Draft, mended: WrittenTest, spec: string): string | undefined {
  // A test that passed and then failed has shown that the app can meet it.
  if (!spec || hasPassed || result?.cause !== 'check' || !result.line) return undefined;
  const [before, after] = [linesOf(test), linesOf(mended)];
  if (after.includes(result.line)) return undefined;
  const added = after.filter((line) => !before.includes(line));
  const isInSpec = (value: string): boolean =>
    bareWords(value).trim() !== '' && bareWords(spec).includes(bareWords(value));
  const oldValues = expectedIn(result.line);
  const newValues = added.flatMap(expectedIn);
  const lost = oldValues.filter(
    (old) => !after.flatMap(expectedIn).some((value) => canonical(value) === canonical(old)),
  );
  const required = lost.find((value) => isInSpec(value) && (test.quote || !NUMBER.test(value)));
  // The specification may name both values, and the model must then quote where it asks for the new one.
  const isSupported = (value: string): boolean => bareWords(mended.quote ?? '').includes(bareWords(value));
  const isRequoted = mended.quote !== test.quote && newValues.some(isSupported);
  if (isRequoted) return undefined;
  if (required) return `the specification says "${required}", and the mended test no longer expects it`;
  if (!test.quote) return undefined;
  const figure = lost.find((value) => NUMBER.test(value) || value.includes('{{'));
  if (figure && !newValues.some((value) => value.includes('{{'))) {
    return `it gives up the expected ${figure}, and quotes nothing in the specification for another value`;
  }
  const isReversed = checksIn([result.line]).some((old) =>
    checksIn(added).some((check) => !check.not !== !old.not && valuesOf(check).join() === valuesOf(old).join()),
  );
  return isReversed ? 'it expects the opposite of what the specification was quoted for' : undefined;
}
