import { whyUnreadable } from '../../sight/legible.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, is, isControl, isField, isMessage, type PageNode, textOf } from '../../sight/tree.ts';
import { linesOf, newLines } from '../changes.ts';
import { unread } from '../legibility.ts';
import type { Past } from '../past.ts';
import { phrase, relation } from '../relation.ts';
import { decided, listed, quote, unknown } from '../result.ts';
import { describeSubject, missing, type Subject, search, subjectOf } from '../subject.ts';

/** To doubt an absence, the page must be dimmed too, since a toast or a menu is also a layer. */
function hasNewLayer(root: PageNode, past: Past, needsBackdrop: boolean): boolean {
  const all = descendants(root, ({ role }) => role !== 'table');
  if (needsBackdrop && !all.some((node) => is(node, 'backdrop'))) return false;
  const fresh = newLines(root, past);
  return all.some(
    (node) =>
      (node.floats || is(node, 'layer')) &&
      !isField(node) &&
      !isMessage(node) &&
      descendants(node).some(isControl) &&
      fresh.includes(linesOf(node)[0] ?? ''),
  );
}

/** The "Save" button is shown. There is no "Sofa" row. */
export const present = relation<Subject>({
  from: (check) => (check.read === 'state' && check.value === 'visible' ? subjectOf(check) : undefined),
  describe: (claim) => ({ subject: describeSubject(claim), expected: phrase(claim.not, 'be visible') }),
  evaluate(claim, sight, past) {
    const { target, not } = claim;
    const found = search(claim, sight, past, { loose: not, anyList: !not });
    if ('status' in found) return found;
    const { nodes, messages } = found;
    const whys = not
      ? []
      : nodes.map((node) => whyUnreadable(node, (text) => textOf(node) !== '' && /[^\s…]/.test(text)));
    if (whys[0] && whys.every(Boolean)) return { ...unread(whys[0], 'its words only'), nodes };
    const isAnyDialog = target?.role === 'dialog' && target.name === undefined;
    const alerts = isAnyDialog && past.alert !== undefined ? [past.alert] : [];
    const shown = [...nodes.filter(({ unseen }) => !unseen).map(nameOf), ...messages, ...alerts];
    if (shown.length) return decided(!not, `shown: ${listed([...new Set(shown)].map(quote))}`, nodes);
    if (isAnyDialog && hasNewLayer(sight.root, past, not))
      return unknown('a layer has opened, but nothing marks it as a dialog');
    return target && !not ? missing(sight.root, target) : decided(not, 'not shown', nodes);
  },
  rulesOut: ({ not, every }) => not || every,
});
