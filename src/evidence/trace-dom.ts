/** A node of a snapshot in a Playwright trace: text, or an element's name, attributes and children. */
export type DomNode = string | DomElement;
type DomElement = [name: string, attributes?: Record<string, string>, ...children: DomNode[]];
/** Stands for a node of an earlier snapshot of the frame: how many snapshots ago, and its place there. */
type Reference = [[ago: number, index: number]];
export type StoredNode =
  string | Reference | [name: string, attributes?: Record<string, string>, ...children: StoredNode[]];

const VALUE = '__playwright_value_';
const COVER = '•••';

const isReference = (node: StoredNode): node is Reference => Array.isArray(node[0]);

/** Writes out the references in one frame's snapshots, which must be given in order. */
export class FrameHistory {
  /** Each snapshot's own nodes, children before their parent, as references count them. */
  private readonly nodes: DomNode[][] = [];

  add(html: StoredNode): DomNode {
    const own: DomNode[] = [];
    const visit = (node: StoredNode): DomNode => {
      if (isReference(node)) return this.nodes.at(-node[0][0])?.[node[0][1]] ?? '';
      let whole: DomNode;
      if (typeof node === 'string') whole = node;
      else {
        const [name, attributes = {}, ...children] = node;
        whole = [name, attributes, ...children.map(visit)];
      }
      own.push(whole);
      return whole;
    };
    const root = visit(html);
    this.nodes.push(own);
    return root;
  }
}

function textOf(node: DomNode): string {
  if (typeof node === 'string') return node;
  const [, attributes, ...children] = node;
  return (attributes?.[VALUE] ?? '') + children.map(textOf).join('');
}

function rewrite(
  node: DomNode,
  change: (text: string) => string,
  changeAttributes: (name: string, all: Record<string, string>) => Record<string, string>,
): DomNode {
  if (typeof node === 'string') return change(node);
  const [name, attributes = {}, ...children] = node;
  return [
    name,
    changeAttributes(name, attributes),
    ...children.map((child) => rewrite(child, change, changeAttributes)),
  ];
}

function coverValue(attributes: Record<string, string>): Record<string, string> {
  const covered = Object.entries(attributes).map(([key, value]) => [
    key,
    value && (key === VALUE || key === 'value') ? COVER : value,
  ]);
  return Object.fromEntries(covered);
}

/** Takes secrets out of a page, even one that is spread over several elements or fields. */
export function scrubDom(root: DomNode, redact: (text: string) => string): DomNode {
  const isSecret = (text: string): boolean => redact(text) !== text;
  const holdsSecret = (node: DomNode): boolean => [textOf(node), textOf(node).replace(/\s+/g, '')].some(isSecret);
  function coverSpread(node: DomNode): DomNode {
    if (!holdsSecret(node)) return node;
    if (typeof node === 'string') return COVER;
    const [name, attributes, ...children] = node;
    const narrowed: DomNode = [name, attributes, ...children.map(coverSpread)];
    return holdsSecret(narrowed)
      ? rewrite(
          narrowed,
          (text) => (text.trim() ? COVER : text),
          (_, all) => coverValue(all),
        )
      : narrowed;
  }
  const redacted = rewrite(root, redact, (name, all) => {
    const isToken = name === 'META' && /token|csrf/i.test(all.name ?? '');
    const shown = /^(password|hidden)$/i.test(all.type ?? '') ? coverValue(all) : isToken ? {} : all;
    return Object.fromEntries(
      Object.entries(shown).flatMap(([key, value]) => (isSecret(key) ? [] : [[key, redact(value)]])),
    );
  });
  return coverSpread(redacted);
}
