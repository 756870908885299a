import type { Frame, ViewportSize } from 'playwright-core';
import { descendants, documentOf, type PageNode } from '../../sight/tree.ts';
import type { CopyUpdate, Drawing } from './probe/copy-format.ts';

interface Copy {
  documentId: number;
  page: string;
  /** Shared by the copies of one document, and only ever added to. */
  styles: string[];
  viewport: ViewportSize | null;
}

const latest = new WeakMap<Frame, Copy>();
/** A copy lasts as long as someone holds the sight that it came with. */
const bySight = new WeakMap<object, Copy>();

export function keepCopy(
  frame: Frame,
  { document }: Pick<PageNode, 'document'>,
  { documentId, page, styles }: CopyUpdate,
): void {
  const last = latest.get(frame);
  const before: Pick<Copy, 'page' | 'styles'> = last?.documentId === documentId ? last : { page: '', styles: [] };
  for (const text of styles) before.styles.push(text);
  const copy = { documentId, page: page ?? before.page, styles: before.styles, viewport: frame.page().viewportSize() };
  latest.set(frame, copy);
  if (document) bySight.set(document, copy);
}

export function copyOf(node: PageNode): Copy | undefined {
  const document = documentOf(node);
  return document && bySight.get(document);
}

/** The roots of the frames under a page, however deep. */
export const framesIn = (root: PageNode): PageNode[] =>
  descendants(root).filter((node) => node !== root && node.document);

/** `outlined` may come from another look at the same document. */
export function drawingOf(root: PageNode, outlined: PageNode[]): Drawing | undefined {
  const copy = copyOf(root);
  if (!copy?.page) return undefined;
  const frames = framesIn(root).flatMap((inner) => {
    const holder = inner.parent;
    const drawing = holder && documentOf(holder) === root.document && drawingOf(inner, outlined);
    return drawing ? [[holder.key, drawing] as const] : [];
  });
  return {
    page: copy.page,
    styles: copy.styles,
    outlined: outlined.filter((node) => copyOf(node)?.documentId === copy.documentId).map(({ key }) => key),
    frames: Object.fromEntries(frames),
  };
}
