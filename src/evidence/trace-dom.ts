import { SEAM } from './secret-pattern.ts';
import type { Voice } from './voices.ts';

export type Redact = (text: string, voice?: Voice) => string;

/** A node of a snapshot in a Playwright trace: text, or an element's name, attributes and children. */
export type DomNode = string | DomElement;
type DomElement = [name: string, attributes?: Record<string, string>, ...children: DomNode[]];
/** Stands for a node of an earlier snapshot of the frame: how many snapshots ago, and its place there. */
type Reference = [[ago: number, index: number]];
export type StoredNode =
  string | Reference | [name: string, attributes?: Record<string, string>, ...children: StoredNode[]];

const VALUE = '__playwright_value_';
/** Styles hang on these, so a password that is a common word is left in them. */
const NAMING = new Set(['class', 'id', 'type', 'name', 'for', 'rel', 'role', 'style']);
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

/** Its texts and the values of its fields, or the values alone. */
function piecesOf(node: DomNode, withTexts: boolean): string[] {
  if (typeof node === 'string') return withTexts && node.trim() ? [node.trim()] : [];
  const [, attributes, ...children] = node;
  const value = attributes?.[VALUE];
  return [...(value ? [value] : []), ...children.flatMap((child) => piecesOf(child, withTexts))];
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
export function scrubDom(root: DomNode, redact: Redact): DomNode {
  const isSecret = (text: string): boolean => redact(text) !== text;
  const holdsSecret = (node: DomNode): boolean => [true, false].some((all) => isSecret(piecesOf(node, all).join(SEAM)));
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
      Object.entries(shown).flatMap(([key, value]) =>
        redact(key, 'name') === key ? [[key, redact(value, NAMING.has(key) ? 'name' : 'data')]] : [],
      ),
    );
  });
  return coverSpread(redacted);
}
