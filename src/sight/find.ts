import { selectorsIn, type Target } from '../program/target.ts';
import { tellsTime } from './changing.ts';
import { copiesIn } from './copies.ts';
import { entriesIn, isBlank, partsAsOne } from './entries.ts';
import { looksLike, narrow, wasPeer } from './fingerprint.ts';
import { valuesOf } from './labels.ts';
import { closest, nameKey, nameMatcher, nameOf } from './names.ts';
import { ownPart } from './records.ts';
import { roleRank } from './roles.ts';
import {
  holdersOf,
  isChrome,
  isItem,
  isList,
  namesBetter,
  rowAround,
  rowGroups,
  rowsResembling,
  rowsWith,
} from './rows.ts';
import { headedBy, isTitle, surroundingsOf } from './sections.ts';
import { between, groupsNamed } from './stretches.ts';
import { columnIndex, partnerOf, tableAround, tablesIn } from './tables.ts';
import { resembles } from './text.ts';
import {
  contains,
  contentOf,
  descendants,
  formAround,
  has,
  innermost,
  isControl,
  isField,
  lineage,
  messagesIn,
  outermost,
  type PageNode,
  textOf,
  textWithout,
} from './tree.ts';

export interface Found {
  nodes: PageNode[];
  /** The part of the target that was not there, when it is not the last part. */
  missingScope?: Target;
  /** Several tables or lists could be meant. */
  unclear?: boolean;
  /** A selector that is not valid, or that the look was not asked for. What it matches is unknown. */
  unapplied?: string;
  /** The nodes are parts of one thing, such as a tab and its panel. */
  either?: boolean;
}

export interface FindOptions {
  /** For absence: part of a name is enough, and any like control counts. */
  loose?: boolean;
  /** For checks: the options of a closed dropdown count as elements. */
  withOptions?: boolean;
}

export function find(root: PageNode, target: Target, options: FindOptions = {}): Found {
  const { between: bounds, ...whole } = target;
  if (bounds) {
    const found = find(root, whole, options);
    return { ...found, nodes: found.nodes.map((node) => between(node, bounds)) };
  }
  if (target.copies) {
    const nodes = copiesIn(target.within ? find(root, target.within).nodes : [root], target.copies);
    return { nodes: nodes && target.nth ? pick(nodes, target.nth) : (nodes ?? []), unclear: !nodes };
  }
  const applied = lineage(root).at(-1)?.document?.selectors ?? [];
  const unapplied = selectorsIn(target).find((selector) => !applied.includes(selector));
  if (unapplied !== undefined) return { nodes: [], unclear: true, unapplied };
  if (target.whole && target.whole === target.css) {
    // Names drop their signs, which would make the selector "#save" the name of the Save button.
    const showsIt = (node: PageNode): boolean => textOf(node).includes(target.css ?? '');
    const nodes = innermost(descendants(root, showsIt).filter(showsIt));
    if (nodes.length) return { nodes };
  } else if (target.whole) {
    const match = nameMatcher(target.whole);
    const nodes = descendants(root).filter((node) => isControl(node) && (match(node) ?? 9) <= 1);
    if (nodes.length) return { nodes };
  }
  const found = findParts(root, target, target.partly ? { ...options, loose: true } : options);
  const { nth, seen } = target;
  if (nth !== undefined) return { ...found, nodes: pick(found.nodes, nth) };
  const namesOne =
    target.name !== undefined || target.label !== undefined || (isAnonymous(target) && !isOfEach(target));
  return seen && namesOne && !options.loose ? { ...found, nodes: narrowSafely(found.nodes, target) } : found;
}

export function soleNode(root: PageNode, target: Target): PageNode | undefined {
  const { nodes, unclear } = find(root, target);
  return nodes.length === 1 && !unclear ? nodes[0] : undefined;
}

/** A recorded element that had nothing to be named by. */
export const isAnonymous = ({ seen, name, label, row, column, role }: Target): boolean =>
  seen !== undefined &&
  seen.name === undefined &&
  [name, label, column].every((part) => part === undefined) &&
  (row === undefined || role !== undefined || seen.place !== undefined);

/** The same part of each entry of a list. */
const isOfEach = (target: Target): boolean =>
  Boolean(target.within?.entries) && target.row === undefined && isAnonymous(target);

const isByMarkup = ({ testId, css }: Target): boolean => testId !== undefined || css !== undefined;

function narrowSafely(nodes: PageNode[], { seen }: Target): PageNode[] {
  if (!seen) return nodes;
  // Markup never chooses between records: only the test's words may.
  const inSeveralRows =
    nodes.length > 1 && new Set(nodes.map(rowAround)).size === nodes.length && nodes.every(rowAround);
  if (!inSeveralRows) return narrow(nodes, seen);
  if (!seen.place) return nodes;
  // The columns of a layout pass for records too. Of the lists in them, one is meant if place and markup agree.
  const [position = 0, count] = seen.place.split('/').map(Number);
  if (nodes.length !== count || !nodes.every(isList)) return narrow(nodes, seen);
  const alike = narrow(nodes, { ...seen, place: undefined });
  return pick(nodes, position).filter((node) => alike.includes(node));
}

function pick(nodes: PageNode[], position: number): PageNode[] {
  const node = position === 0 ? undefined : nodes.at(position > 0 ? position - 1 : position);
  return node ? [node] : [];
}

function findParts(root: PageNode, target: Target, options: FindOptions): Found {
  const { within, row, column, label, role, name } = target;
  let scopes = within ? findContainers(root, within) : [root];
  if (!scopes.length) return { nodes: [], missingScope: within };
  const endsAtRow =
    name === undefined &&
    label === undefined &&
    (role === undefined || role === 'row') &&
    !isAnonymous(target) &&
    !isByMarkup(target);
  let unclear = false;

  const marks = within?.entries;
  if (marks && (row !== undefined || role === 'row' || label !== undefined || isOfEach(target))) {
    const [lists, { seen }] = [scopes, target];
    const all = lists.flatMap((list) => entriesIn(list, marks));
    // A list that shows something else may have been rebuilt.
    unclear = lists.length > 1 || (marks.count ?? all.length) !== all.length || (!all.length && !lists.every(isBlank));
    const hasKey = (key: string): ((entry: PageNode) => boolean) => {
      if (options.loose && endsAtRow) return (entry) => resembles(contentOf(entry), key);
      const holding = new Set(lists.flatMap((list) => holdersOf(list, key)).flatMap(lineage));
      return (entry) => holding.has(entry);
    };
    scopes = Array.isArray(row) ? row.reduce((left, key) => left.filter(hasKey(key)), all) : row ? pick(all, row) : all;
    if (unclear && marks.count) return { nodes: [], missingScope: within };
    if (seen && isOfEach(target)) {
      const partsIn = (entry: PageNode): PageNode[] => narrow(outermost(findElements([entry], target, options)), seen);
      return { nodes: all.map((entry) => partsAsOne(entry, partsIn(entry))), unclear };
    }
  } else if (Array.isArray(row)) {
    const loose = options.loose && endsAtRow && column === undefined;
    // A record may be listed twice, in a table and in a menu. An action means the one that has its control.
    const isAction = name !== undefined && column === undefined && !options.withOptions;
    const hasControl = (candidate: PageNode): boolean => findElements([candidate], target, options).length > 0;
    const offering = isAction ? scopes.flatMap((scope) => rowsWith(scope, row, hasControl)) : [];
    const all = scopes.flatMap((scope) => (loose ? rowsResembling(scope, row) : rowsWith(scope, row)));
    unclear = offering.some((offer) => all.some((other) => namesBetter(other, offer, row)));
    scopes = (offering.length ? offering : all).map((record) => (loose ? record : ownPart(record, row)));
    if (label !== undefined || isAnonymous(target))
      scopes = scopes.flatMap((record) => [record, partnerOf(record) ?? []].flat());
  } else if (
    row !== undefined ||
    column !== undefined ||
    (role === 'row' && name === undefined && !isAnonymous(target) && !isByMarkup(target))
  ) {
    const groups = scopes.flatMap((scope) =>
      column === undefined ? rowGroups(scope, within !== undefined) : rowsUnder(scope, column),
    );
    if (!groups.length && column !== undefined) return { nodes: [], missingScope: { column, within } };
    unclear = groups.length > 1;
    scopes = groups.flatMap((rows) => (row === undefined ? rows : pick(rows, row)));
  }
  if (row !== undefined && !scopes.length && (!endsAtRow || column !== undefined)) {
    return { nodes: [], missingScope: { row, within } };
  }
  if (column !== undefined && scopes.length) {
    scopes = scopes.flatMap((scope) => cellsUnder(scope, column));
    if (!scopes.length) return { nodes: [], missingScope: { column, within } };
  }
  if (role === 'listitem' && name === undefined && within?.role === 'list') {
    const items = scopes.flatMap((list) => outermost(findElements([list], target, options)));
    return { nodes: items, unclear: scopes.length > 1 };
  }
  if (endsAtRow || (role === 'cell' && column !== undefined && name === undefined)) return { nodes: scopes, unclear };
  if (label !== undefined) return { nodes: scopes.flatMap((scope) => valuesOf(scope, label)), unclear };
  return { nodes: findElements(scopes, target, options), unclear };
}

function rowsUnder(scope: PageNode, column: string): PageNode[][] {
  const tables = tablesIn(scope).filter((table) => columnIndex(table, column) !== undefined);
  return closest(tables, ({ headers }) => Number(!headers.length)).map(({ headers, rows }) =>
    headers.length ? rows : rows.slice(1),
  );
}

function cellsUnder(row: PageNode, column: string): PageNode[] {
  const table = row.role === 'row' ? tableAround(row) : undefined;
  // With no headers, the first row may be a label and its value.
  if (!table || (!table.headers.length && table.rows[0] === row)) return valuesOf(row, column);
  if (!columnIndexes.has(table)) columnIndexes.set(table, new Map());
  const known = columnIndexes.get(table);
  if (!known?.has(column)) known?.set(column, columnIndex(table, column));
  const cell = table.cells.get(row)?.[known?.get(column) ?? -1];
  if (cell || known?.get(column) === undefined) return cell ? [cell] : [];
  // A row that is too short has nothing there, which "every row" must not overlook.
  return [{ ...row, role: 'cell', shownText: undefined, children: [] }];
}

const columnIndexes = new WeakMap<object, Map<string, number | undefined>>();

function findElements(scopes: PageNode[], target: Target, { loose, withOptions }: FindOptions): PageNode[] {
  const { role, name, seen } = target;
  if (isByMarkup(target)) return findByMarkup(scopes, target);
  if (role === 'row' && name !== undefined)
    return scopes.flatMap((scope) =>
      loose ? rowsResembling(scope, [name]) : rowsWith(scope, [name]).map((row) => ownPart(row, [name])),
    );
  const pool = [...new Set(scopes.flatMap((scope) => (role === 'message' ? messagesIn(scope) : descendants(scope))))];
  if (withOptions && (role === 'option' || (loose && !role))) pool.push(...pool.flatMap(optionsOf));
  if (seen && isAnonymous(target)) return pool.filter((node) => looksLike(node, seen));
  // A check may call anything that is named an option.
  const isAnyOption = withOptions && role === 'option' && name !== undefined;
  const fit = (node: PageNode): number | undefined =>
    role === 'message'
      ? 0
      : (roleRank(node, role, name !== undefined) ?? (isAnyOption ? roleRank(node, undefined, true) : undefined));
  // A view shows a link as one thing, whatever links it holds.
  if (name === undefined && role === 'link') return outermost(closest(pool, fit));
  if (name === undefined && role === 'list') {
    // "The list" is never a site's menu, nor the links around a table.
    const hasTable = scopes.some((scope) => tablesIn(scope).some(({ headers }) => headers.length));
    const isMenu = (list: PageNode): boolean =>
      !seen && (isChrome(list) ? !scopes.some(isChrome) : hasTable && !textWithout(list, isControl) && !!textOf(list));
    return outermost(closest(pool, (node) => (node.role === role && isMenu(node) ? undefined : fit(node))));
  }
  if (name === undefined) return role === 'checkbox' ? innermost(closest(pool, fit)) : closest(pool, fit);

  const match = nameMatcher(name);
  if (loose) {
    const alike = (node: PageNode): boolean =>
      match(node) !== undefined || [nameOf(node), node.label ?? ''].some((text) => resembles(text, name));
    const similar = innermost(pool.filter((node) => fit(node) !== undefined && !node.unseen && alike(node)));
    return similar.length ? similar : findElements(scopes, target, { withOptions }).filter(({ unseen }) => !unseen);
  }
  const wasControl = seen !== undefined && seen.role !== undefined && ['button', 'link'].includes(seen.role);
  const named = closest(pool, (node) => {
    const roleFit = fit(node);
    if (roleFit === undefined || (wasControl && !isControl(node) && !node.clickable)) return undefined;
    const nameFit = match(node);
    if (nameFit === undefined || (seen && nameFit > 1 && wasPeer(seen, nameOf(node)))) return undefined;
    return nameFit + roleFit;
  });
  if (named.length) return named.some(isControl) ? outermost(named) : innermost(named);
  if (role === 'field' || role === 'dropdown') {
    // An older recording may have named a field by a time that stood beside it.
    if (seen && tellsTime(name) && !target.quoted) return pool.filter((node) => looksLike(node, seen));
    return closest(pool, (node) => (node.role === 'radiogroup' && node.label ? match(node) : undefined));
  }
  return role && !isControlRole(role) ? scopes.flatMap((scope) => headedBy(scope, name, role)) : [];
}

function findByMarkup(scopes: PageNode[], { testId, css, role, name }: Target): PageNode[] {
  const match = name === undefined ? undefined : nameMatcher(name);
  return [...new Set(scopes.flatMap((scope) => descendants(scope)))].filter(
    (node) =>
      (testId === undefined || node.testId === testId) &&
      (css === undefined || node.matches?.includes(css)) &&
      (role === undefined || roleRank(node, role, true) !== undefined) &&
      (!match || match(node) !== undefined),
  );
}

function optionsOf(dropdown: PageNode): PageNode[] {
  const { key, ref, options = [], value } = dropdown;
  return options.map((text) => ({
    key,
    ref,
    tag: 'option',
    role: 'option',
    parent: dropdown,
    children: [text],
    states: { selected: text === value },
  }));
}

const isControlRole = (role: string): boolean =>
  ![
    'dialog',
    'table',
    'form',
    'region',
    'group',
    'list',
    'navigation',
    'complementary',
    'article',
    'tabpanel',
    'menu',
    'frame',
  ].includes(role);

function findContainers(root: PageNode, within: Target): PageNode[] {
  const { name, role } = within;
  if (role === 'field') return find(root, within).nodes.map(surroundingsOf);
  if (name === undefined || within.row !== undefined || isByMarkup(within)) return find(root, within).nodes;
  const dropdowns = role === 'combobox' || role === 'listbox' ? find(root, within).nodes : [];
  if (dropdowns.length) return dropdowns;
  if (within.within)
    return findContainers(root, within.within).flatMap((outer) =>
      findContainers(outer, { ...within, within: undefined }),
    );
  const key = nameKey(name);
  const isNamed = (node: PageNode): boolean =>
    !isField(node) &&
    !isControl(node) &&
    (node.gap === '\n' || node.role === 'frame' || /[\p{L}\p{N}]/u.test(textOf(node))) &&
    [node.label, ...(node.hints ?? []), node.id].some((given) => given && nameKey(given) === key);
  const labelled = descendants(root).filter(
    (node) => isNamed(node) && !isTitle(node) && (!role || roleRank(node, role, false) !== undefined),
  );
  if (labelled.length) return outermost(labelled);
  const groups = !role || role === 'region' || role === 'group' ? groupsNamed(root, name) : [];
  const headed = headedBy(root, name, role);
  if (groups.some((group) => group.role === 'table') || (groups.length && !headed.length)) return groups;
  if (headed.length || (role && !['region', 'article', 'listitem', 'row'].includes(role))) return headed;
  return rowsWith(root, [name]).filter((row) => row.role === 'row' || isItem(row));
}

/** Elsewhere, a link to a fragment is often a button in disguise. */
const isSiteLink = (node: PageNode): boolean =>
  /#\/?\p{L}/u.test(node.href ?? '') &&
  lineage(node).some(({ role }) => role === 'navigation' || role === 'banner' || role === 'contentinfo');

/** The one element that an action means, among several of its name. */
export function disambiguate(nodes: PageNode[], root: PageNode): PageNode[] {
  if (nodes.length < 2) return nodes;
  const dialogs = descendants(root).filter((node) => node.role === 'dialog');
  const dialog = dialogs.findLast((node) => has(node, 'modal')) ?? dialogs.at(-1);
  const inDialog = dialog ? nodes.filter((node) => contains(dialog, node)) : [];
  const candidates = inDialog.length ? inDialog : nodes;
  const first = candidates.find((node) => !has(node, 'disabled')) ?? candidates[0];
  // Two links to one place, or a form's top and bottom Save buttons, do the same thing.
  const leadsSomewhere = first?.href?.startsWith('http') && !first.href.endsWith('#');
  const same = (node: PageNode): boolean =>
    node.href === first?.href &&
    node.formName === first?.formName &&
    (node.role === 'link'
      ? (!node.href?.includes('#') || isSiteLink(node)) &&
        (!rowAround(node) ||
          !first ||
          rowAround(node)?.parent !== rowAround(first)?.parent ||
          rowAround(node) === rowAround(first))
      : first !== undefined && formAround(node) === formAround(first) && !rowAround(node));
  return first && leadsSomewhere && candidates.every(same) ? [first] : candidates;
}
