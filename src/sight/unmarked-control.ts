import type { Target } from '../program/target.ts';
import { coreName, nameKey } from './names.ts';
import { descendants, innermost, is, isControl, isField, lineage, type PageNode, textOf } from './tree.ts';

const KINDS = ['field', 'dropdown', 'checkbox', 'radio', 'switch', 'slider', 'textbox', 'combobox'];

/** It takes input, and nothing in or around it says of what kind. */
const isUnmarked = (node: PageNode): boolean =>
  !node.role &&
  (is(node, 'unmarked control') || (node.clickable === true && !is(node, 'label'))) &&
  !lineage(node).some(isControl) &&
  !descendants(node).some(isField);

/**
 * Why a field that was not found may be there all the same: its name stands by something that can be used, and that
 * has no mark of what it is.
 */
export function doubtAboutMissing(root: PageNode, { role = '', name, row, within }: Target): string | undefined {
  if (!KINDS.includes(role) || name === undefined || row !== undefined || within) return undefined;
  const hasName = (node: PageNode): boolean =>
    textOf(node).length < 200 && nameKey(coreName(textOf(node))) === nameKey(name);
  const standsByOne = (words: PageNode): boolean => {
    const label = lineage(words).findLast((link) => link.parent && hasName(link)) ?? words;
    const isTitle = descendants(label).some((part) => part.role === 'heading' || isControl(part));
    const around = lineage(label)
      .slice(0, 2)
      .filter((link) => link.parent && !descendants(link).some(isField));
    const [field, ...others] = descendants(label.parent ?? label).filter(isField);
    const isLabel = (part: PageNode): boolean => is(part, 'label');
    if (field && !others.length && !field.label && descendants(label).some(isLabel)) return true;
    // A label's wrapper holds a control, and no other label that it could belong to.
    const labelsOne = (link: PageNode): boolean =>
      descendants(link).filter(isLabel).length === 1 &&
      !is(link, 'form') &&
      descendants(link).some((part) => isField(part) || is(part, 'opener'));
    if (
      descendants(label).some(isLabel) &&
      lineage(label)
        .slice(1, 3)
        .some((link) => link.parent && labelsOne(link))
    )
      return true;
    return !isTitle && around.some((link) => descendants(link).some(isUnmarked));
  };
  return innermost(descendants(root).filter(hasName)).some(standsByOne)
    ? `"${name}" stands by something that can be used, but nothing says what kind of control that is`
    : undefined;
}
