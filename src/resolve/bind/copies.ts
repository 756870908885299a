import { isSame } from '../../checks/compare.ts';
import { evaluate } from '../../checks/evaluate.ts';
import { listed, quote } from '../../checks/result.ts';
import { STATES } from '../../program/check.ts';
import { clip } from '../../program/clip.ts';
import type { Program } from '../../program/program.ts';
import { type Claim, isOfEntries, isOfParts, isOneOf } from '../../program/reading.ts';
import { copiesIn } from '../../sight/copies.ts';
import { find, soleNode } from '../../sight/find.ts';
import { whyForeign } from '../../sight/owners.ts';
import { resembles, speaksOf } from '../../sight/text.ts';
import { contentOf, lineage, type PageNode } from '../../sight/tree.ts';
import { Refusal, Unresolved, unlessInDoubt } from '../dialogue.ts';
import { checksOn, LikeName } from './claims.ts';
import { opinionOnNames } from './opinions.ts';
import { lastingTarget, nodeAt, type Scene } from './scene.ts';

// A model also copies what it points at. Where the engine reads something else there, it has mistaken the pointing.

const MAX_SOURCE_LENGTH = 4000;

/** `isImplied`: the model gave no copy, so the words are those that it pointed at. */
type Copy = { ref: string; words: string[]; insist?: boolean; isImplied: boolean };

/** The claim's checks on the copied words alone, if the page has them where the subject's record is. */
function onCopy(claim: Claim, { ref, words }: Copy, scene: Scene): Program | undefined {
  const { root } = scene.sight;
  const { is, of = [], at, read = 'count' } = claim;
  const pointed = nodeAt(ref, root);
  const [first] = copiesIn([pointed], { from: contentOf(pointed), words }) ?? [];
  if (!first || read !== 'count' || isOneOf([...STATES, 'empty'], is) || (of.length && at)) return undefined;
  if (!isOfEntries(claim) && (words[1] || whyForeign(nodeAt(first.ref, root), claim.of, root))) return undefined;
  const how = { purpose: 'read' as const, words: [claim.words], isBarred: (text: string) => words.includes(text) };
  const placeOf = (node: PageNode) => unlessInDoubt(() => lastingTarget(node, scene, how));
  const isFound = (node: PageNode, place = placeOf(node)) => place && soleNode(root, place) === node;
  const isNamed = (node: PageNode): boolean => of.every((key) => speaksOf(contentOf(node), key));
  const holder = lineage(pointed).find((node) => node !== root && isNamed(node) && isFound(node));
  const copies = { from: contentOf(holder ?? root), words };
  const target = { role: isOfEntries(claim) ? 'row' : undefined, copies, nth: at, within: holder && placeOf(holder) };
  return checksOn({ ...claim, is: is === 'listed' ? 'equals' : is }, target);
}

/** A copy is no evidence that what it leaves out is not there. */
function mayStandAlone({ is, not, read, value = [] }: Claim, [check]: Program): boolean {
  const { from = '', words = [] } = (check?.op === 'check' && check.target?.copies) || {};
  const isCopied = (one: string): boolean => words.some((copy) => (is === 'listed' ? isSame : resembles)(copy, one));
  const wanted = !read && (not || is === 'contains' || is === 'listed') ? value : [];
  return from.length <= MAX_SOURCE_LENGTH && wanted.every((one) => isCopied(one) || !resembles(from, one));
}

/** What the engine reads, if that is not what was copied, unless the claim holds of both. */
function whyAtOdds(claim: Claim, checks: Program, copied: Program, { words }: Copy, { sight }: Scene) {
  const [own, other] = [checks, copied].map((ops) =>
    ops.map((op) => (op.op === 'check' ? evaluate(op, sight).status : op.op)).find((status) => status !== 'holds'),
  );
  const { target } = checks.findLast((op) => op.op === 'check') ?? {};
  const whole = isOfEntries(claim) && !claim.read && { role: 'row', ...target, row: undefined, nth: undefined };
  const texts = target ? find(sight.root, whole ? { ...whole, name: undefined } : target).nodes.map(contentOf) : [];
  const isExact = claim.is !== 'contains' && (isOfParts(claim) || !isOfEntries(claim));
  const agrees =
    texts.length === words.length && words.every((one, at) => (isExact ? isSame : speaksOf)(`${texts[at]}`, one));
  if (!(own || other) || other === 'unknown' || (agrees && own !== 'unknown')) return undefined;
  const read = listed(texts.map((text) => quote(clip(text, 60))));
  return `The engine reads ${read || 'nothing'} there. If that is what you mean, leave out "shows".`;
}

/** The checks on a pointing, if its copy bears them out. A model that insists gets the copy read, as its opinion. */
export function crossChecked(claim: Claim, copy: Copy, scene: Scene, bind: () => Program | Claim): Program | Claim {
  const copied = onCopy(claim, copy, scene);
  try {
    const checks = bind();
    const odds = copied && !copy.isImplied && Array.isArray(checks) && whyAtOdds(claim, checks, copied, copy, scene);
    if (odds) throw new Refusal(odds);
    return checks;
  } catch (error) {
    if (error instanceof LikeName) return opinionOnNames(claim, error.entries);
    const isOpen = error instanceof Refusal || error instanceof Unresolved;
    if (!isOpen || !copied || !mayStandAlone(claim, copied)) throw error;
    if (copy.insist) return copied;
    throw new Refusal(`${error.message} If no other pointing says what you mean, repeat this with "insist":true.`);
  }
}
