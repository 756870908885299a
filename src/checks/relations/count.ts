import { countOf } from '../../sight/rows.ts';
import { relation } from '../relation.ts';
import { decided, isHeld, unknown } from '../result.ts';
import { allOf, describeSubject, type Subject, search, subjectOf } from '../subject.ts';
import { describeTest, type TextTest, testText, textTestOf } from '../text-test.ts';

/** The table has 3 rows. */
type Count = Subject & TextTest;

const fits = (count: number, claim: Count): boolean => isHeld(testText(String(count), claim));

export const count = relation<Count>({
  from(check) {
    const test = check.read === 'count' ? textTestOf(check) : undefined;
    return test && { ...subjectOf(check), ...test, target: allOf(check.target) };
  },
  describe: (claim) => ({ subject: `the count of ${describeSubject(claim)}`, expected: describeTest(claim, String) }),
  evaluate(claim, sight, past) {
    const loose = claim.is === 'equals' && claim.values.join() === '0';
    const found = search(claim, sight, past, { loose, anyList: claim.is === 'contains' });
    if ('status' in found) return found;
    const { nodes } = found;
    const seen = countOf(nodes, claim.target);
    if (!fits(seen, claim) && fits(countOf(nodes), claim))
      return unknown(`there are ${seen}, and one more with the total`, nodes);
    return decided(fits(seen, claim), String(seen), nodes);
  },
  rulesOut: () => true,
  alwaysHolds: (claim, _sight, nodes) =>
    [0, 1, nodes.length + 1, 1e9, ...claim.values.map(Number)]
      .filter((other) => Number.isInteger(other) && other >= 0)
      .every((other) => fits(other, claim)),
});
