import { whyUnreadable } from '../../sight/legible.ts';
import { nameOf } from '../../sight/names.ts';
import { textOf } from '../../sight/tree.ts';
import { unread } from '../legibility.ts';
import { phrase, relation } from '../relation.ts';
import { decided, listed, quote } from '../result.ts';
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
    return target && !not ? missing(sight.root, target) : decided(not, 'not shown', nodes);
  },
  rulesOut: ({ not, every }) => not || every,
});
