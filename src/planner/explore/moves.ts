import type { Driver } from '../../drivers/driver.ts';
import { clip } from '../../program/clip.ts';
import { nameOf } from '../../sight/names.ts';
import { isAside, piecesOf, rowAround } from '../../sight/rows.ts';
import { descendants, has, isControl, isField, lineage, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { isPasswordField } from './accounts.ts';
import type { Examples } from './examples.ts';
import { soundsHarmful, soundsLikeReading, soundsLikeWriting } from './safety.ts';

const DOWNLOAD = /\.(pdf|zip|gz|csv|xlsx?|docx?|png|jpe?g|gif|svg|mp[34]|json|xml|txt|ics|exe|dmg)$/i;
const MAX_SECTIONS = 12;
const SEARCHES = /search|find|filter|query/i;

/** A way on from a page. */
export interface Move {
  /** Moves with the same key are taken to lead to the same kind of page. */
  key: string;
  name: string;
  /** A link's address. Any other move is made on the element that `signature` and `nth` pick. */
  href?: string;
  signature: string;
  nth: number;
  /** For a search field: what to type, given what has been seen by then. */
  example?: (examples: Examples) => string | undefined;
}

/** An address without what merely tells one record, page or order from another. */
export function patternOf(address: string): string {
  const { origin, pathname, searchParams, hash } = new URL(address);
  const general = (path: string): string => path.replace(/[^/]*\d[^/]*/g, '*');
  const namesPage = (key: string, value: string): boolean =>
    /^(page|view|tab|action|screen|route|module|section|do|p|r)$/i.test(key) && !/\d/.test(value);
  const query = [...searchParams].map(([key, value]) => (namesPage(key, value) ? `${key}=${value}` : key));
  return `${origin}${general(pathname)}?${query.sort().join('&')}${/^#[/!]/.test(hash) ? general(hash) : ''}`;
}

/** What kind of page this is, whichever record it shows. */
export function shapeOf({ url, root }: Sight): string {
  const parts = descendants(root, ({ role }) => role !== 'row')
    .filter((node) => isControl(node) || ['heading', 'table', 'dialog', 'alert'].includes(node.role ?? ''))
    .map((node) => (isControl(node) || node.role === 'heading' ? `${node.role} ${nameOf(node)}` : node.role));
  const size = Math.round(Math.log2(textOf(root).length + 1) * 2);
  return [patternOf(url), size, ...new Set(parts.map((part) => part?.replace(/\d+/g, '')))].join('\n');
}

const signatureOf = (node: PageNode): string => `${node.role ?? node.tag} ${labelOf(node)}`;
const labelOf = (node: PageNode): string => clip((node.role === 'row' ? piecesOf(node)[0] : nameOf(node)) ?? '', 80);
const formAround = (node: PageNode): PageNode | undefined => lineage(node).find(({ tag }) => tag === 'form');
const isCandidate = (node: PageNode): boolean => (isControl(node) || node.clickable === true) && !has(node, 'disabled');

export function movesFrom({ url, root }: Sight): Move[] {
  const counts = new Map<string, number>();
  const keyOf = linkKeys(root);
  return descendants(root)
    .filter(isCandidate)
    .flatMap((node): Move | [] => {
      const [name, signature] = [labelOf(node), signatureOf(node)];
      const nth = counts.get(signature) ?? 0;
      counts.set(signature, nth + 1);
      if (!name || soundsHarmful(name)) return [];
      const move = { name, signature, nth };
      if (node.role === 'link' && node.href && leadsElsewhere(node.href, url)) {
        const { pathname, search, hash } = new URL(node.href);
        if (DOWNLOAD.test(pathname) || soundsHarmful(pathname + search + hash)) return [];
        return { ...move, href: node.href, key: keyOf(node.href) };
      }
      const place = isAside(node) ? '' : patternOf(url);
      if (isField(node)) {
        return isSearchField(node) ? { ...move, key: `${place} ${signature}`, example: exampleFor(node, root) } : [];
      }
      const isRecord = node.role === 'row' || (!isControl(node) && !isAside(node) && rowAround(node) === node);
      const key = `${place} ${isRecord ? 'record' : signature.replace(/\d+/g, '')}`;
      return isRecord || isSafeToClick(node, name) ? { ...move, key } : [];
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

function isSafeToClick(node: PageNode, name: string): boolean {
  if (node.href?.startsWith('mailto:') || node.href?.startsWith('tel:') || node.role === 'option') return false;
  const form = formAround(node);
  if (node.role === 'button' && node.href && form && descendants(form).some(isField)) return false;
  const navigates = isAside(node) || ['tab', 'menuitem', 'treeitem', 'link'].includes(node.role ?? '');
  return navigates ? !soundsLikeWriting(name) : soundsLikeReading(name);
}

function isSearchField(node: PageNode): boolean {
  if ((node.role !== 'textbox' && node.role !== 'searchbox') || node.value || has(node, 'readonly')) return false;
  const form = formAround(node);
  if (!form) return node.role === 'searchbox' || SEARCHES.test(nameOf(node));
  const parts = descendants(form);
  const submit = parts.find(({ role, href }) => role === 'button' && href);
  if (parts.some(isPasswordField) || soundsHarmful(submit?.href ? new URL(submit.href).pathname : '')) return false;
  return submit ? soundsLikeReading(nameOf(submit)) : node.role === 'searchbox' || SEARCHES.test(nameOf(node));
}

function exampleFor(field: PageNode, root: PageNode): Move['example'] {
  const name = nameOf(field);
  const row = descendants(root).findLast(({ role }) => role === 'row');
  const listed = row && SEARCHES.test(`${field.role} ${name}`) ? piecesOf(row)[0] : undefined;
  return (examples) => examples.for(name) ?? listed;
}

/** Makes a move on the page, and gives the lines that say the same. Nothing, when it can't be made. */
export async function makeMove(driver: Driver, move: Move, examples: Examples): Promise<string[] | undefined> {
  const { root } = await driver.look('ready');
  const node = descendants(root).filter((each) => isCandidate(each) && signatureOf(each) === move.signature)[move.nth];
  if (!node) return undefined;
  if (!move.example) {
    const row =
      node.role === 'row' ? undefined : move.nth > 0 || rowAround(node)?.role === 'row' ? rowAround(node) : undefined;
    const what = node.role === 'row' ? `the "${move.name}" row` : `"${move.name}"`;
    return (await driver.act({ do: 'click', node }))
      ? undefined
      : [`Click ${what}${row ? ` in the "${piecesOf(row)[0]}" row` : ''}`];
  }
  const value = move.example(examples);
  if (!value || (await driver.act({ do: 'type', node, text: value }))) return undefined;
  await driver.act({ do: 'press', key: 'Enter' });
  return [`Type "${value}" into the "${move.name}" field`, 'Press Enter'];
}
