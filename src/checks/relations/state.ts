import { doubtAbout, hasState } from '../../sight/read.ts';
import type { PageNode } from '../../sight/tree.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, type Result, unknown } from '../result.ts';
import { describeSubject, readEach, type Subject, subjectOf, witnessesOf } from '../subject.ts';

/** The "Pay" button is disabled. */
interface State extends Subject {
  state: string;
}

function readState(node: PageNode, { state, not }: State): Result {
  const doubt = doubtAbout(node, state);
  if (doubt) return unknown(`it has ${doubt}`);
  const seen = hasState(node, state);
  if (seen === undefined) return unknown(`what was found can't be ${state}, so it may not be what the line means`);
  return decided(seen !== not, seen ? state : `not ${state}`);
}

export const state = relation<State>({
  from: (check) =>
    check.read === 'state' ? { ...subjectOf(check), state: expectedValues(check)[0] ?? '' } : undefined,
  describe: (claim) => ({ subject: describeSubject(claim), expected: phrase(claim.not, 'be', [claim.state]) }),
  evaluate: (claim, sight, past) =>
    readEach(claim, witnessesOf(claim, sight, past), { node: (node) => readState(node, claim) }),
  rulesOut: ({ not, every }) => not || every,
});
