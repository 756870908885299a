import type { Op } from '../../program/program.ts';
import type { Target } from '../../program/target.ts';
import { type Anchoring, targetFor } from '../../sight/describe.ts';
import { descendants, isControl, type PageNode } from '../../sight/tree.ts';
import { POSITION, positionIn, speaksOf } from './wording.ts';

/** An answer that the engine will not run. The model is told why and asked again. */
export class Refusal extends Error {}

/**
 * Replaces the refs of an op, which die with their page, by targets that last. They are worked out on the page that
 * the model saw, and found again on the live one, so a page that has moved on meanwhile can't redirect an action.
 */
export function anchor(op: Op, root: PageNode, line: string, testWords: string): Op {
  const byRef = new Map(descendants(root).map((node) => [node.ref, node]));
  const isMentioned = (text: string): boolean => speaksOf(testWords, text);
  const lasting = (target: Target, reads: boolean): Target => {
    const { ref, within, ...rest } = target;
    if (ref === undefined) return { ...rest, within: within && lasting(within, true) };
    const node = byRef.get(ref);
    if (!node) throw new Refusal(`There is no ref "${ref}" on the page. A name goes in {"name":"…"}.`);
    if (node === root) return rest;
    const byName =
      !reads ||
      (op.op === 'check' &&
        ['state', 'colour', 'background'].includes(op.read) &&
        (isControl(node) || node.role === 'heading'));
    const purpose: Anchoring['purpose'] = byName ? 'act' : 'read';
    const found = targetFor(node, root, {
      purpose,
      isMentioned,
      isInLine: (text) => speaksOf(line, text),
      byPosition: POSITION.test(line),
      position: positionIn(line),
    });
    if (!found)
      throw new Refusal(
        `Ref ${ref} can't be told from its neighbours except by its own text. Use a row named in the test, with a column or label.`,
      );
    if (rest.column !== undefined && found.row !== undefined && found.column === undefined)
      return { ...found, column: rest.column };
    const narrows =
      rest.row !== undefined || rest.column !== undefined || (rest.label !== undefined && found.label === undefined);
    return narrows ? { ...rest, within: found } : found;
  };
  if (!('target' in op) || !op.target) return op;
  const reads = ['check', 'pin', 'remember'].includes(op.op);
  const anchored = { ...op, target: lasting(op.target, reads) };
  return 'onto' in anchored ? { ...anchored, onto: lasting(anchored.onto, false) } : anchored;
}
