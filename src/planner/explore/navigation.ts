import { piecesOf, rowAround } from '../../sight/rows.ts';
import { tableAround } from '../../sight/tables.ts';
import { contains, descendants, formAround, isControl, isField, lineage, type PageNode } from '../../sight/tree.ts';
import {
  ADDS,
  asksToSignIn,
  isPlaceWord,
  mayBeCommand,
  namesPlace,
  namesView,
  PAGES,
  SHOWS,
  soundsHarmful,
  soundsLikeWriting,
  wordsIn,
} from './words.ts';

/**
 * `navigation`: known to change nothing. `likely`: in a menu, or seeming to open a form, but it takes a reader of its
 * words to know. `action`: all else.
 */
export type Kind = 'navigation' | 'likely' | 'action';

const MENU_ROLES = new Set(['navigation', 'menu', 'menubar', 'tablist', 'tree', 'complementary', 'banner']);
const PROVES_INTENT = /csrf|xsrf|nonce|token|sesskey|^sig/i;
const ORDERS = /^(o|sort|sort_?by|order_?by|ordering|dir|direction)$/i;
const COUNTS = /^(p|page|offset|start|limit|per_?page|size)$/i;
const ROUTES = /^(p|r|page|view|tab|screen|route|module|section)$/i;
const SHOWS_RECORD = /^(view|show|details?|edit|change)$/;

const isId = (segment: string): boolean => /\d/.test(segment) || /^[a-z]*([A-Z]+[a-z]*){4,}$/.test(segment);
const isInMenu = (node: PageNode): boolean => lineage(node).some(({ role }) => MENU_ROLES.has(role ?? ''));

function segmentsOf({ pathname, hash }: URL): string[] {
  const path = `${pathname.replace(/\.(html?|php|aspx?|jsp)$/, '')}/${/^#[/!]/.test(hash) ? hash.slice(2) : ''}`;
  return path.split('/').filter(Boolean);
}

/** What an address has that the current one lacks: the segments after their common start, and the query's entries. */
function newParts(href: string, here: string) {
  const [to, from] = [new URL(href), new URL(here)];
  const [all, current] = [segmentsOf(to), segmentsOf(from)];
  const firstNew = all.findIndex((segment, index) => segment !== current[index]);
  const query = [...to.searchParams].filter(([key, value]) => from.searchParams.get(key) !== value);
  return { all, current, segments: firstNew < 0 ? [] : all.slice(firstNew), query };
}

const isPaging = ([key, value]: [string, string]): boolean =>
  ORDERS.test(key) || (COUNTS.test(key) && /^\d+$/.test(value));
const isPlaceSegment = (segment: string): boolean => namesPlace(segment, { plurals: false });

/** A page above this one, another page of its list, or a part of the app that is named in nouns alone. */
function isPlaceAddress(href: string, here: string): boolean {
  const { all, current, segments, query } = newParts(href, here);
  const isPlain = query.every((entry) => isPaging(entry) || (ROUTES.test(entry[0]) && isPlaceSegment(entry[1])));
  if (!isPlain) return false;
  if (!segments.length || /(^|\/)page\/\d+$/.test(all.join('/'))) return true;
  // By convention /users/new is an empty form: it names nothing that could be added.
  const names =
    /^(add|new)$/.test(all.at(-1) ?? '') && all.length > 1 && current.length ? segments.slice(0, -1) : segments;
  return !all.some(isId) && names.every(isPlaceSegment);
}

/** A collection and then a record's id or name, as in /orders/7, with no word after it that could be an operation. */
export function isRecordAddress(href: string, here: string, name = ''): boolean {
  const { all, current, segments, query } = newParts(href, here);
  const stems = current.flatMap(wordsIn).map((word) => word.slice(0, 4));
  const isCollection = (segment: string): boolean =>
    wordsIn(segment).every(
      (word) => word.length === 1 || isPlaceWord(word) || SHOWS_RECORD.test(word) || stems.includes(word.slice(0, 4)),
    );
  const isName = (text: string): boolean => all.length > 1 && wordsIn(text).join() === wordsIn(name).join();
  const path = SHOWS_RECORD.test(segments.at(-1) ?? '') ? segments.slice(0, -1) : segments;
  const last = path.at(-1);
  const isKeyed = last !== undefined && (isId(last) || isName(last));
  return (
    (isKeyed || !path.some(isId)) &&
    (isKeyed ? path.slice(0, -1) : path).every((segment) => isId(segment) || isCollection(segment)) &&
    query.every(([key]) => /(^|_)id$|Id$|^(code|key|slug|number)$/.test(key) || isPlaceSegment(key) || key[0] === '_')
  );
}

/** Data that a page asks for has an id or a noun at the end of its address. An operation has a verb there. */
export function isDataAddress(href: string): boolean {
  const last = segmentsOf(new URL(href))
    .at(-1)
    ?.replace(/\.json$/, '');
  return last === undefined || isId(last) || namesPlace(last);
}

/** The words that begin a row or card name it. Those further on, and those that each row repeats, are its actions. */
function isOwnName(node: PageNode, name: string): boolean {
  const record = rowAround(node);
  if (!record || isInMenu(node)) return false;
  if (contains(node, record)) return true;
  const [first, second] = piecesOf(record);
  const others = (record.parent?.children ?? []).filter((other) => other !== record);
  const isRepeated = others.some((other) => typeof other !== 'string' && piecesOf(other).includes(name));
  const leads = name === first || (name === second && !/\p{L}{4}/u.test(first ?? ''));
  return leads && second !== undefined && !isRepeated;
}

const isColumnHeader = (node: PageNode): boolean =>
  tableAround(node)?.headers.some((header) => header && contains(header, node)) ?? false;

export function addressSoundsHarmful(href: string): boolean {
  const { pathname, search, hash } = new URL(href);
  return soundsHarmful(pathname + search + hash);
}

export function kindOfLink(node: PageNode, name: string, href: string, here: string): Kind {
  const { pathname, searchParams } = new URL(href);
  const isSigned = [...searchParams.keys()].some((key) => PROVES_INTENT.test(key));
  if (node.effect === 'acts' || isSigned || addressSoundsHarmful(href)) return 'action';
  if (isOwnName(node, name) && isRecordAddress(href, here, name) && !soundsHarmful(name)) {
    // Without an id, the name may be a command's, in a list of commands.
    if (/\d/.test(href.slice(new URL(href).origin.length)) || !soundsLikeWriting(name)) return 'navigation';
  }
  if (soundsHarmful(name)) return 'action';
  const addsOrReads = ADDS.test(name) || !soundsLikeWriting(name);
  if (!addsOrReads) return 'action';
  const sorts = isColumnHeader(node) && pathname === new URL(here).pathname;
  const shows = SHOWS.test(name) && (namesView(name) || isRecordAddress(href, here));
  // "Report user" and "Invoice" may be commands, so then the address must speak for them.
  const isSection = namesPlace(name) && !mayBeCommand(name);
  const turns = PAGES.test(name) && pathname === new URL(here).pathname;
  if (sorts || turns || asksToSignIn(name) || shows || isSection || isPlaceAddress(href, here)) return 'navigation';
  if (SHOWS.test(name)) return 'likely';
  return isInMenu(node) || isOwnName(node, name) || ADDS.test(name) || ADDS.test(pathname) ? 'likely' : 'action';
}

export const isRecord = (node: PageNode): boolean =>
  node.role === 'row' || (!isControl(node) && !isInMenu(node) && rowAround(node) === node && piecesOf(node).length > 1);

/** Of a button, a row or anything else that runs a script. */
export function kindOfControl(node: PageNode, name: string): Kind {
  const form = formAround(node);
  const submitsFields = node.role === 'button' && node.href && form && descendants(form).some(isField);
  if (node.effect === 'acts' || submitsFields || soundsHarmful(name)) return 'action';
  if (node.effect === 'reveals' || isColumnHeader(node)) return 'navigation';
  if (soundsLikeWriting(name) && !ADDS.test(name)) return 'action';
  if (ADDS.test(name)) return node.href && node.role === 'button' ? 'action' : 'likely';
  const isSection =
    (isInMenu(node) || node.role === 'link' || /^back to /i.test(name)) && namesPlace(name) && !mayBeCommand(name);
  if (isRecord(node) || node.role === 'tab' || PAGES.test(name) || isSection || namesView(name) || asksToSignIn(name))
    return 'navigation';
  return isInMenu(node) || SHOWS.test(name) ? 'likely' : 'action';
}
