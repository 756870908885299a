import { find } from '../../sight/find.ts';
import { choicesIn, doubtAboutChoice, soleField } from '../../sight/read.ts';
import { contentOf, type PageNode } from '../../sight/tree.ts';
import { holds } from '../compare.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, quote, type Result, unknown } from '../result.ts';
import { describeSubject, readEach, type Subject, subjectOf, witnessesOf } from '../subject.ts';

/** "Oslo" is selected in the City dropdown, which may have several choices. */
interface Choice extends Subject {
  option: string;
}

export function readChoice(node: PageNode, option: string, not: boolean): Result {
  const unread = soleField(node)?.unknown;
  if (unread) return unknown(`it holds ${unread}`);
  const choices = choicesIn(node);
  const isAmong = choices.some((chosen) => holds(chosen, option, { is: 'equals' }));
  const doubt = isAmong ? undefined : doubtAboutChoice(node, option);
  if (doubt) return unknown(doubt);
  const fits = (chosen: string): boolean => holds(chosen, option, { is: 'equals', not });
  return decided(not ? choices.every(fits) : choices.some(fits), choices.length ? quote(contentOf(node)) : 'no choice');
}

export const choice = relation<Choice>({
  from: (check) => (check.chosen ? { ...subjectOf(check), option: expectedValues(check)[0] ?? '' } : undefined),
  describe: (claim) => ({ subject: describeSubject(claim), expected: phrase(claim.not, 'be', [quote(claim.option)]) }),
  evaluate(claim, sight, past) {
    const found = witnessesOf(claim, sight, past, {
      // A choice may be made in a group of radio buttons.
      instead({ nodes }) {
        const groups = nodes.length ? [] : find(sight.root, { ...claim.target, role: 'group', seen: undefined }).nodes;
        return groups.length ? { nodes: groups } : undefined;
      },
    });
    return readEach(claim, found, { node: (node) => readChoice(node, claim.option, claim.not) });
  },
  rulesOut: ({ not, every }) => not || every,
});
