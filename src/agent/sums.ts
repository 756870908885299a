import { writeNumber } from '../program/arithmetic.ts';
import { sumIn } from '../program/expression.ts';
import { soleNumber } from '../sight/quantities.ts';
import { normalise } from '../sight/text.ts';

/** `before - 20` or `price * quantity`, with amounts as a page writes them. Nothing, when a side is no number. */
export function sumOf(expression: string, valueOfName: (name: string) => string | undefined): string | undefined {
  const sum = sumIn(expression);
  if (!sum) return undefined;
  const amountOf = (text: string | undefined): number | undefined =>
    text === undefined ? undefined : soleNumber(normalise(text))?.amount;
  const left = amountOf(valueOfName(sum.left));
  const right = amountOf(/^\p{Sc}?\d/u.test(sum.right) ? sum.right : valueOfName(sum.right));
  if (left === undefined || right === undefined) return undefined;
  const result = { '+': left + right, '-': left - right, '*': left * right }[sum.sign];
  // Subtracting like amounts leaves binary noise in the few digits that remain.
  return result === undefined ? undefined : writeNumber(Number(result.toFixed(6)));
}
