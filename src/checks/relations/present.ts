import { whyUnreadable } from '../../sight/legible.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, isControl, type PageNode, textOf } from '../../sight/tree.ts';
import { linesOf, newLines } from '../changes.ts';
import { unread } from '../legibility.ts';
import { phrase, relation } from '../relation.ts';
import { decided, listed, quote, unknown } from '../result.ts';
import { describeSubject, missing, type Subject, search, subjectOf } from '../subject.ts';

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
    const fresh = isAnyDialog && !not ? newLines(sight.root, past) : [];
    const isNewLayer = (node: PageNode): boolean =>
      Boolean(node.floats) && descendants(node).some(isControl) && fresh.includes(linesOf(node)[0] ?? '');
    if (fresh.length && descendants(sight.root).some(isNewLayer))
      return unknown('a layer has opened, but nothing marks it as a dialog');
    return target && !not ? missing(sight.root, target) : decided(not, 'not shown', nodes);
  },
  rulesOut: ({ not, every }) => not || every,
});
