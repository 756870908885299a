import type { Detail, RawNode } from '../../../sight/node.ts';
import { colourReader } from './colour.ts';
import { elementOf } from './elements.ts';
import { markSigns } from './signs.ts';

function parses(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    // The sight leaves it out, and finding then says that it can't be applied.
    return false;
  }
}

export function addDetail(root: RawNode, { attributes = [], colours, signsOf, selectors: asked = [] }: Detail): void {
  const selectors = asked.filter(parses);
  if (root.document && asked.length) root.document.selectors = selectors;
  const coloursOf = colourReader();
  const visit = (node: RawNode): void => {
    const element = elementOf(node.key);
    if (element && colours) node.colours = coloursOf(element);
    const matches = selectors.filter((selector) => element?.matches(selector));
    if (matches.length) node.matches = matches;
    for (const name of attributes) {
      const value = element?.getAttribute(name);
      if (typeof value === 'string') node.attributes = { ...node.attributes, [name]: value };
    }
    for (const child of node.children) if (typeof child !== 'string') visit(child);
  };
  visit(root);
  if (signsOf) markSigns(root, signsOf);
}
