import { anywhere, DENIAL_WORD } from '../sight/languages/index.ts';
import { isPassing } from '../sight/progress.ts';
import { EMPTY_NOTICE } from '../sight/rows.ts';
import { type Table, tableAround, tablesIn } from '../sight/tables.ts';
import { FAILURE, SUCCESS } from '../sight/text.ts';
import {
  descendants,
  elementsOf,
  isControl,
  isField,
  lineage,
  type PageNode,
  type Sight,
  textOf,
  textWithout,
} from '../sight/tree.ts';
import { isUnchanged, linesOf, newLines } from './changes.ts';
import type { FailedRequest, Past } from './past.ts';
import { quote } from './result.ts';

// Nothing is missing from a page that the app failed to put together.

/** An error page says little else. */
const FEW_LINES = 5;
export const ERROR_PAGE = anywhere('errorPages');
const AROUND_CONTENT = ['navigation', 'banner', 'contentinfo', 'complementary'];

/** A header within the main part is content. */
const isAround = (node: PageNode): boolean =>
  AROUND_CONTENT.includes(node.role ?? '') &&
  !(node.role === 'banner' && lineage(node).some(({ role }) => role === 'main'));
const contentIn = (root: PageNode): PageNode[] =>
  descendants(root, (node) => !isAround(node) && node.role !== 'row').filter((node) => !isAround(node));
const pathOf = (url: string): string => new URL(url).pathname;

/** A page that is broken beyond doubt, whatever the test is about. */
export function brokenPage({ root, status = 200 }: Sight): string | undefined {
  if (status >= 500) return `an error page (HTTP ${status})`;
  return textOf(root) || descendants(root).some((node) => isControl(node) || node.role) ? undefined : 'a blank page';
}

/** It has its headers and at most a notice. One that lies in another is a pager or the like. */
const isEmptyTable = ({ node, rows, cells }: Table): boolean =>
  !rows.length && cells.size <= 3 && !(node.parent && tableAround(node.parent)?.rows.length);

/** Whether the page has a place for data with none in it. */
function hasGap(root: PageNode): boolean {
  const content = textWithout(root, isAround).split('\n');
  return (
    content.length < 2 ||
    content.some((line) => EMPTY_NOTICE.test(line)) ||
    tablesIn(root).some(isEmptyTable) ||
    contentIn(root).some((node) => node.role === 'list' && !elementsOf(node).length)
  );
}

function errorPage({ root, status = 200 }: Sight, past: Past): string | undefined {
  const content = contentIn(root);
  // A form comes back with a 401 or 422, and some hosts serve every page of an app as a 404.
  const isInUse = content.some((node) => isField(node) || node.role === 'row');
  if (status >= 400 && !isInUse) return `this is an error page (HTTP ${status})`;
  const prose = textWithout(root, (node) => isAround(node) || isControl(node) || node.role === 'row');
  const lines = prose.split('\n').filter(Boolean);
  const heading = content.find(({ role }) => role === 'heading');
  const fresh = new Set(newLines(root, past));
  const isProminent = (line: string): boolean =>
    lines.length <= FEW_LINES || (heading && textOf(heading) === line) || (fresh.size <= FEW_LINES && fresh.has(line));
  const notice = lines.find((line) => line.length < 200 && ERROR_PAGE.test(line) && isProminent(line));
  return notice && `the page says ${quote(notice)}`;
}

/** The app's frame is there, around nothing. */
function emptyShell(root: PageNode, { before }: Past): string | undefined {
  const isContent = (node: PageNode): boolean => isControl(node) || ['img', 'frame', 'row'].includes(node.role ?? '');
  const isEmpty = (page: PageNode): boolean => !textWithout(page, isAround) && !contentIn(page).some(isContent);
  // A page may be no more than a menu, unless it has a place for more, or had more before.
  const hasPlace = descendants(root).some(({ role }) => role === 'main') || (before && !isEmpty(before));
  return isEmpty(root) && hasPlace ? 'the page has nothing between its menus' : undefined;
}

/** Whether a new line may be the app's answer to a refusal, and not a hope of success or a figure that has changed. */
function isComplaint(line: string, { before }: Past): boolean {
  const wordsIn = (text: string): string => text.replace(/\d+|s\b/g, '');
  if (FAILURE.test(line) || DENIAL_WORD.test(line)) return true;
  const isRecount = /\d/.test(line) && before && linesOf(before).some((old) => wordsIn(old) === wordsIn(line));
  return /\p{L}/u.test(line) && !isRecount && !SUCCESS.test(line) && !isPassing(line) && !EMPTY_NOTICE.test(line);
}

function failedRequest(root: PageNode, past: Past, hasWitness: boolean): string | undefined {
  const matters = ({ method, status = 500 }: FailedRequest): boolean => {
    // These only ask what a server can do.
    if (method === 'OPTIONS' || method === 'HEAD' || (method === 'GET' && status === 501)) return false;
    // A refusal that the app put into words is an answer like any other.
    if (method !== 'GET') return status >= 500 || !newLines(root, past).some((line) => isComplaint(line, past));
    // A page that was loaded again may well be as it was.
    const didNothing = !past.reaction?.opened && isUnchanged(root, past);
    return !hasWitness && (status >= 500 || hasGap(root) || didNothing);
  };
  const failure = past.reaction?.failures.find(matters);
  if (!failure) return undefined;
  const how = failure.status ? `was answered with HTTP ${failure.status}` : 'got no answer';
  return `${failure.method} ${quote(pathOf(failure.url))} ${how}`;
}

function crash(root: PageNode, past: Past, hasWitness: boolean): string | undefined {
  const message = past.reaction?.crash;
  // Many apps throw errors that do no harm.
  const didHarm = message && !hasWitness && (hasGap(root) || isUnchanged(root, past));
  return didHarm ? `a script stopped with ${quote(message)}` : undefined;
}

/** Why the app may have failed to show what it has. `hasWitness`: the check has read entries that did arrive. */
export function signOfFault(sight: Sight, past: Past, hasWitness = false): string | undefined {
  if (past.expects === 'fault') return undefined;
  const { root, status = 200 } = sight;
  const isRefusal = past.expects === 'refusal' && status >= 400 && status < 500;
  const sign =
    (isRefusal ? undefined : errorPage(sight, past)) ??
    failedRequest(root, past, hasWitness) ??
    crash(root, past, hasWitness) ??
    emptyShell(root, past);
  return sign && `${sign}. If the test expects that, check the app's message about it first`;
}
