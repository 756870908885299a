import type { CDPSession } from 'playwright-core';

/** A node of the browser's own accessibility tree. */
export interface Accessible {
  /** The browser's number for its element. */
  id?: number;
  role: string;
  name: string;
  value: string;
  properties: Record<string, unknown>;
  children: Accessible[];
}

export const everyIn = (node: Accessible): Accessible[] => [node, ...node.children.flatMap(everyIn)];

export async function accessibilityTree(cdp: CDPSession): Promise<Accessible[]> {
  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const build = (id = ''): Accessible[] => {
    const node = byId.get(id);
    const children = node?.childIds?.flatMap((child) => build(child)) ?? [];
    if (!node || node.ignored) return children;
    const properties = Object.fromEntries(node.properties?.map(({ name, value }) => [name, value.value]) ?? []);
    const [role = '', name = '', value = ''] = [node.role, node.name, node.value].map((part) =>
      String(part?.value ?? '').trim(),
    );
    return [{ id: node.backendDOMNodeId, role, name, value, properties, children }];
  };
  return build(nodes[0]?.nodeId).flatMap(everyIn);
}

/** Each page marks off its examples from the text about them with two separators. */
export function inExamples(all: Accessible[]): Accessible[] {
  let isInside = false;
  return all.filter(({ role, name }) => {
    if (role === 'separator' && /^(Start|End) of/i.test(name)) isInside = /^Start of(?!.*Source)/i.test(name);
    return isInside;
  });
}

/** What the tree leaves out: the options of a closed combobox, and whether an item of a tree is a link. */
export interface Markup {
  options: string[];
  isLink: boolean;
}

export async function markupOf(cdp: CDPSession, { id, role }: Accessible): Promise<Markup> {
  if (role !== 'combobox' && role !== 'treeitem') return { options: [], isLink: false };
  const { object } = await cdp.send('DOM.resolveNode', { backendNodeId: id });
  const { result } = await cdp.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    returnByValue: true,
    functionDeclaration: `function () {
      const options = this.ariaControlsElements?.[0]?.querySelectorAll('[role=option]') ?? [];
      return { options: [...options].map((option) => option.textContent.trim()), isLink: this.matches('a[href]') };
    }`,
  });
  return result.value;
}
