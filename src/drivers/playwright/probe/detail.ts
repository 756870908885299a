import type { Detail, RawNode } from '../../../sight/node.ts';
import { colourReader } from './colour.ts';
import { elementOf } from './elements.ts';

export function addDetail(root: RawNode, { attributes = [], colours }: Detail): void {
  const coloursOf = colourReader();
  const visit = (node: RawNode): void => {
    const element = elementOf(node.key);
    if (element && colours) node.colours = coloursOf(element);
    for (const name of attributes) {
      const value = element?.getAttribute(name);
      if (typeof value === 'string') node.attributes = { ...node.attributes, [name]: value };
    }
    for (const child of node.children) if (typeof child !== 'string') visit(child);
  };
  visit(root);
}
