import type { Driver } from '../../drivers/driver.ts';
import { clip } from '../../program/clip.ts';
import { patternOf } from '../../program/read-only.ts';
import { nameOf } from '../../sight/names.ts';
import { isAside, piecesOf, rowAround } from '../../sight/rows.ts';
import {
  descendants,
  formAround,
  has,
  isControl,
  isField,
  type PageNode,
  type Sight,
  textOf,
} from '../../sight/tree.ts';
import { isPasswordField } from './accounts.ts';
import type { Examples } from './examples.ts';
import { addressSoundsHarmful, isRecord, type Kind, kindOfControl, kindOfLink } from './navigation.ts';
import { SEARCHES } from './words.ts';

const DOWNLOAD = /\.(pdf|zip|gz|csv|xlsx?|docx?|png|jpe?g|gif|svg|mp[34]|json|xml|txt|ics|exe|dmg)$/i;
const MAX_SECTIONS = 12;

/** A way on from a page. */
export interface Move {
  /** Moves with the same key are taken to lead to the same kind of page. */
  key: string;
  name: string;
  kind: Kind;
  /** A link's address. */
  href?: string;
  /** It is judged by its place alone, as a row or a tab is, so a page that it opens must look like a record's. */
  isPlain?: boolean;
  /** With `nth`, it picks the element. */
  signature: string;
  nth: number;
  /** For a search field: what to type, given what has been seen by then. */
  example?: (examples: Examples) => string | undefined;
}

/** What kind of page this is, whichever record it shows. */
export function shapeOf({ url, root }: Sight): string {
  const parts = descendants(root, ({ role }) => role !== 'row')
    .filter((node) => isControl(node) || ['heading', 'table', 'dialog', 'alert'].includes(node.role ?? ''))
    .map((node) => (isControl(node) || node.role === 'heading' ? `${node.role} ${nameOf(node)}` : node.role));
  const size = Math.round(Math.log2(textOf(root).length + 1) * 2);
  return [patternOf(url), size, ...new Set(parts.map((part) => part?.replace(/\d+/g, '')))].join('\n');
}

const signatureOf = (node: PageNode): string => `${node.role} ${labelOf(node)}`;
const labelOf = (node: PageNode): string => clip((node.role === 'row' ? piecesOf(node)[0] : nameOf(node)) ?? '', 80);
const isCandidate = (node: PageNode): boolean => (isControl(node) || node.clickable === true) && !has(node, 'disabled');

export function movesFrom({ url, root }: Sight): Move[] {
  const counts = new Map<string, number>();
  const keyOf = linkKeys(root);
  const candidates = descendants(root).filter(isCandidate);
  return candidates.flatMap((node): Move | [] => {
    const [name, signature] = [labelOf(node), signatureOf(node)];
    const nth = counts.get(signature) ?? 0;
    counts.set(signature, nth + 1);
    if (!name || node.role === 'option' || /^(mailto|tel):/.test(node.href ?? '')) return [];
    // A panel may take clicks, but it is its controls that lead somewhere.
    if (!isControl(node) && !isRecord(node) && descendants(node).some(isControl)) return [];
    const move = { name, signature, nth };
    if (node.role === 'link' && node.href && leadsElsewhere(node.href, url)) {
      if (DOWNLOAD.test(new URL(node.href).pathname)) return [];
      return { ...move, href: node.href, key: keyOf(node.href), kind: kindOfLink(node, name, node.href, url) };
    }
    // A page has the same buttons however it is sorted or filtered, though its records may lead elsewhere.
    const page = isRecord(node) ? patternOf(url) : patternOf(url).replace(/\?[^#]*/, '');
    const place = isAside(node) ? '' : page;
    if (isField(node)) {
      if (!isSearchField(node)) return [];
      return { ...move, key: `${place} ${signature}`, kind: 'navigation', example: exampleFor(node, root) };
    }
    // A search is made from its field, and a link to this very page leads nowhere.
    if ((node.href && formAround(node) && SEARCHES.test(name)) || (node.role === 'link' && node.href === url))
      return [];
    const key = `${place} ${isRecord(node) ? 'record' : signature.replace(/\d+/g, '')}`;
    const isPlain = isRecord(node) || node.role === 'tab' || node.effect === 'reveals';
    return { ...move, key, isPlain, kind: kindOfControl(node, name) };
  });
}

function leadsElsewhere(href: string, here: string): boolean {
  return /^https?:/.test(href) && (/#[/!]./.test(href) || href.split('#')[0] !== here.split('#')[0]);
}

/** Many links into one folder are records named by words, as /desks/oak is. A few are more likely sections. */
function linkKeys(root: PageNode): (href: string) => string {
  const folderOf = (href: string): string => patternOf(href).replace(/(\/\/[^/]+\/.+\/)[^/?]+\/?\?/, '$1*?');
  const members = new Map<string, Set<string>>();
  for (const node of descendants(root)) {
    if (!node.href?.startsWith('http') || isAside(node)) continue;
    const folder = folderOf(node.href);
    members.set(folder, (members.get(folder) ?? new Set<string>()).add(patternOf(node.href)));
  }
  return (href) => ((members.get(folderOf(href))?.size ?? 0) > MAX_SECTIONS ? folderOf(href) : patternOf(href));
}

function isSearchField(node: PageNode): boolean {
  if ((node.role !== 'textbox' && node.role !== 'searchbox') || node.value || has(node, 'readonly')) return false;
  const form = formAround(node);
  const parts = form ? descendants(form) : [];
  const submit = parts.find(({ role, href }) => role === 'button' && href);
  if (parts.some(isPasswordField) || (submit?.href && addressSoundsHarmful(submit.href))) return false;
  return node.role === 'searchbox' || SEARCHES.test(nameOf(submit ?? node));
}

function exampleFor(field: PageNode, root: PageNode): Move['example'] {
  const name = nameOf(field);
  const row = descendants(root).findLast(({ role }) => role === 'row');
  const listed = row && (field.role === 'searchbox' || SEARCHES.test(name)) ? piecesOf(row)[0] : undefined;
  return (examples) => examples.for(name) ?? listed;
}

export function elementOf({ root }: Sight, { signature, nth, href }: Move): PageNode | undefined {
  const alike = descendants(root).filter((each) => isCandidate(each) && signatureOf(each) === signature);
  return href ? alike.find((each) => each.href === href) : alike[nth];
}

/** The middle of a row may be one of its buttons. */
function plainPartOf(record: PageNode): PageNode | undefined {
  const hasWords = ({ children }: PageNode) => children.some((child) => typeof child === 'string' && child.trim());
  return descendants(record, (part) => !isControl(part)).find(
    (part) => hasWords(part) && !descendants(part).some(isControl),
  );
}

/** Makes a move on the page, and gives the lines that say the same. Nothing, when it can't be made. */
export async function makeMove(driver: Driver, move: Move, examples: Examples): Promise<string[] | undefined> {
  const node = elementOf(await driver.sight(), move);
  if (!node) return undefined;
  if (!move.example) {
    const pressed = isRecord(node) ? plainPartOf(node) : node;
    if (!pressed || (await driver.act({ do: 'click', node: pressed })).obstacle) return undefined;
    if (node.role === 'row') return [`Click the "${move.name}" row`];
    const row = move.nth > 0 || rowAround(node)?.role === 'row' ? rowAround(node) : undefined;
    return [`Click "${move.name}"${row ? ` in the "${piecesOf(row)[0]}" row` : ''}`];
  }
  const value = move.example(examples);
  if (!value || (await driver.act({ do: 'type', node, text: value })).obstacle) return undefined;
  await driver.act({ do: 'press', key: 'Enter' });
  return [`Type "${value}" into the "${move.name}" field`, 'Press Enter'];
}
