import { resembles, says } from '../sight/text.ts';
import { descendants, innermost, is, isControl, isMessage, lineage, type PageNode, textOf } from '../sight/tree.ts';
import { newLines } from './changes.ts';
import type { Past } from './past.ts';
import type { Property } from './property.ts';
import { quote, type Unknown, unknown } from './result.ts';
import type { TextTest } from './text-test.ts';

// Nothing marks a plain app's messages.

/** An action that brings no more lines than this has answered, and not opened another page. */
const ANSWER_LINES = 3;

const isProse = (link: PageNode): boolean =>
  !isControl(link) && !['heading', 'navigation', 'row'].includes(link.role ?? '') && !is(link, 'label');

/** The running text that has the words of a claim about a message, unless the page had them before the last action. */
function newProse({ target, read, values, not }: Property & TextTest, root: PageNode, { before }: Past): PageNode[] {
  const [value, ...others] = values;
  if (target?.role !== 'message' || target.within || read !== 'text' || value === undefined || others.length) return [];
  const hasIt = (node: PageNode): boolean => (not ? resembles : says)(textOf(node), value);
  if (before && hasIt(before)) return [];
  return innermost(descendants(root, hasIt).filter(hasIt)).filter((node) => lineage(node).every(isProse));
}

/** New text counts as a message if it says little else, or is about all that the action brought. */
export function unmarkedMessages(claim: Property & TextTest, root: PageNode, past: Past): PageNode[] {
  const prose = past.before ? newProse(claim, root, past) : [];
  if (!prose.length || claim.not || newLines(root, past).length <= ANSWER_LINES) return prose;
  return prose.filter((node) => textOf(node).length <= claim.values.join().length * 1.5);
}

/** For a claim that found no such message: other new text has its words, and may be one. */
export function mayBeMessage(claim: Property & TextTest, root: PageNode, past: Past): Unknown | undefined {
  const prose = claim.not || unmarkedMessages(claim, root, past).length ? [] : newProse(claim, root, past);
  const node = prose.find((part) => !lineage(part).some(isMessage));
  return node && unknown(`the page says ${quote(textOf(node))}, but nothing marks that as a message`, [node]);
}
