import { REASONS, whyUnreadable } from '../../sight/legible.ts';
import { nearest } from '../../sight/nearest.ts';
import { resembles } from '../../sight/text.ts';
import { descendants, elementsOf, innermost, type PageNode, textOf } from '../../sight/tree.ts';
import { holds } from '../compare.ts';
import { isHiddenForGood, unread } from '../legibility.ts';
import type { Appeared, Past } from '../past.ts';
import { ifDenied, sentencesWith } from '../quotation.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, isHeld, listed, quote, type Result, unknown } from '../result.ts';
import { valuesToTry } from '../text-test.ts';

/** "Saved" is shown, anywhere on the page. */
interface TextShown {
  values: string[];
  not: boolean;
  matchCase?: boolean;
}

function lookFor(value: string, { not, matchCase }: TextShown, root: PageNode, past: Past): Result {
  const { appeared } = past;
  if (!value.trim()) return decided(false, 'nothing to look for');
  const has = (text: string): boolean =>
    holds(text, value, { is: 'contains', matchCase }) || (not && resembles(text, value, matchCase));
  const unreadable = whyUnreadable(root, has);
  if (unreadable && !not) return unread(unreadable, 'it only');
  if (unreadable)
    return isHiddenForGood(root, past, has) && !appeared.some(({ text, message }) => message && has(text))
      ? decided(true, `it only ${REASONS[unreadable]}`)
      : unknown(`it is on the page, but ${REASONS[unreadable]}`);
  const lines = textOf(root).split('\n');
  if (has(textOf(root))) {
    const holders = innermost(descendants(root, (node) => has(textOf(node))).filter((node) => has(textOf(node))));
    if (!not && holders.length && holders.every((node) => elementsOf(node).some(({ role }) => role === 'row')))
      return decided(false, 'only its parts, in different rows');
    if (not || !ifDenied(sentencesWith(root, value), value))
      return decided(!not, quote(lines.find(has) ?? value), not ? [holders[0] ?? root] : holders);
  }
  // What is still there has just been read, with its neighbours.
  const isStill = (words: string): boolean => descendants(root).some((node) => textOf(node) === words);
  const gone = appeared.find(({ text }) => has(text) && !isStill(text));
  const fleeting = gone && `${quote(gone.text)} (it appeared and has gone)`;
  if (not) return decided(!fleeting, fleeting ?? 'not shown');
  const said = appeared.flatMap(({ text }) => (isStill(text) ? [] : text.split('\n')));
  return (
    ifDenied([...sentencesWith(root, value), ...said], value) ??
    decided(Boolean(fleeting), fleeting ?? `no such text (${shownInstead(value, lines, appeared)})`)
  );
}

/** What the app said instead is usually the explanation. */
function shownInstead(value: string, lines: string[], appeared: Appeared[]): string {
  const said = appeared.flatMap(({ message, text }) => (message ? quote(text) : [])).slice(-2);
  const near = nearest(value, lines, 3)
    .map(quote)
    .filter((line) => !said.includes(line));
  const instead = [
    said.length && `the page said ${said.join(', ')}`,
    near.length && `nearest text: ${near.join(', ')}`,
  ];
  return instead.filter(Boolean).join('; ') || 'the page is blank';
}

export const textShown = relation<TextShown>({
  from: (check) =>
    !check.target && check.read === 'text' && check.is === 'contains'
      ? { values: expectedValues(check), not: Boolean(check.not), matchCase: check.matchCase }
      : undefined,
  describe: ({ values, not }) => ({ subject: 'the page', expected: phrase(not, 'contain', values.map(quote)) }),
  evaluate(claim, { root }, past) {
    const each = valuesToTry(claim).map((value) => lookFor(value, claim, root, past));
    const observed = listed([...new Set(each.filter(isHeld).map((result) => result.observed))]);
    const nodes = each.flatMap((result) => result.nodes);
    return each.find((result) => !isHeld(result)) ?? decided(true, observed, nodes);
  },
  rulesOut: ({ not }) => not,
});
