import { evaluate } from '../../checks/evaluate.ts';
import { NO_PAST } from '../../checks/past.ts';
import { readPinned } from '../../checks/pinned.ts';
import { remarksOf } from '../../checks/remarks.ts';
import { isHeld } from '../../checks/result.ts';
import { type ComputedCheck, STATES } from '../../program/check.ts';
import { escapeRegExp } from '../../program/pattern.ts';
import type { Op, Program } from '../../program/program.ts';
import { type Claim, isOfEntries, isOfParts, isOneOf, isOpinion } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { nameKey, nameOf } from '../../sight/names.ts';
import { isAside, isChrome, rowsWith } from '../../sight/rows.ts';
import { tableAround } from '../../sight/tables.ts';
import { mentions, resembles, says } from '../../sight/text.ts';
import {
  contentOf,
  descendants,
  holdsValue,
  isControl,
  isMessage,
  isToggle,
  lineage,
  type PageNode,
  textOf,
  textWithout,
} from '../../sight/tree.ts';
import { Refusal, Unresolved } from '../dialogue.ts';
import { isQuoted, namesIn, speaksOf } from '../words.ts';
import { ownEntries, pointedEntries } from './entries.ts';
import { opinionOnNothing } from './opinions.ts';
import { nodeAt, type Scene } from './scene.ts';
import {
  isOpenEnded,
  isOwnedBy,
  labelledValue,
  type Pointing,
  pointedValue,
  scopeOf,
  soleNode,
  withWords,
} from './witness.ts';

// A claim and its witness become checks. The relation, values, polarity and quantifier come from the claim alone.

const READS = { alert: 'dialog', href: 'attribute', placeholder: 'attribute' } as const;

const patternOf = (format: string): string =>
  `(?<!\\w[-./]?)${escapeRegExp(format).replaceAll('#', '\\d').replaceAll('@', '[A-Za-z]')}(?![-./]?\\w)`;

function checksOn(claim: Claim, target: Target | undefined): ComputedCheck[] {
  const { is, value = [], read = 'text', not, every, now, words } = claim;
  const reads: ComputedCheck['read'] = isOneOf(['alert', 'href', 'placeholder'], read) ? READS[read] : read;
  const name = reads === 'attribute' ? read : undefined;
  const base = { op: 'check' as const, read: reads, target, name, not, every, now, covers: words };
  if (isOneOf(STATES, is)) return [{ ...base, read: 'state', is: 'equals', value: is }];
  switch (is) {
    case 'between':
      return value.map((limit, at) => ({ ...base, is: at ? 'at-most' : 'at-least', value: limit }));
    case 'format':
      return [{ ...base, is: 'matches', value: patternOf(value[0] ?? '') }];
    case 'only':
    case 'in-order':
      return [{ ...base, is, value }];
    default:
      return value.length ? value.map((one) => ({ ...base, is, value: one })) : [{ ...base, is }];
  }
}

const shown = (claim: Claim, target: Target): ComputedCheck[] =>
  checksOn({ ...claim, is: 'visible', every: undefined }, target);

/** A witness that is found without its record's name is on that record's page, so the page must name it. */
function withRecord(claim: Claim, target: Target, checks: Program, { sight }: Scene): Program {
  const keys = (claim.of ?? []).filter((key) => !speaksOf(namesIn(target).join('\n'), key));
  const named = keys.filter((key) => says(textOf(sight.root), key));
  return [
    ...(named.length ? checksOn({ words: claim.words, is: 'contains', value: named }, undefined) : []),
    ...checks,
  ];
}

function onEntries(claim: Claim, entries: Target, scene: Scene): Program {
  const { is, value = [], read, of, at, not } = claim;
  const { root } = scene.sight;
  const { within, column, between } = entries;
  const isRows = entries.role === 'row' || column !== undefined;
  const isDropdown = soleNode(root, entries)?.options !== undefined;
  if (at !== undefined) {
    const entry = isRows ? { row: at, column, within, between } : { ...entries, nth: at };
    const isOwn = checksOn({ words: claim.words, is: 'contains', value: of }, isRows ? { row: at, within } : entry);
    const holds = (check: ComputedCheck): boolean => isHeld(evaluate(check, scene.sight));
    if (of && !isOwn.every(holds) && find(root, { row: of, within }).nodes.length > 1)
      throw new Unresolved(`The place may be counted among all entries, or among those of "${of.join(', ')}".`);
    return [...(of ? isOwn : []), ...checksOn({ ...claim, is: is === 'listed' ? 'equals' : is }, entry)];
  }
  if (read === 'count') {
    if (isDropdown) return checksOn(claim, { role: 'option', within: entries });
    if (!of) return checksOn(claim, column ? { role: 'row', within } : entries);
    // A row may have the name in another role: as who is paid, and not as who pays.
    const named: Target = column && of.length === 1 ? { column, within, name: of[0] } : { row: of, within };
    const mention = (node: PageNode): boolean => of.every((key) => resembles(contentOf(node), key));
    const all = find(root, named.column ? entries : { role: 'row', within }).nodes;
    if (all.filter(mention).length > find(root, named).nodes.length || (column && !named.column))
      throw new Unresolved(`Some entries have "${of.join(', ')}" only among other words, so they can't be counted.`);
    return checksOn(claim, named);
  }
  if (is === 'empty' && !claim.every) return checksOn({ ...claim, read: 'count', is: 'equals', value: ['0'] }, entries);
  if (is === 'visible' && !claim.every) return shown(claim, entries);
  if (is !== 'listed') return checksOn(claim, of && isRows ? { row: of, column, within, between } : entries);
  // A title or a search box beside the entries may repeat the name.
  const refs = new Set(find(root, entries).nodes.map(({ ref }) => ref));
  const isInList = (node: PageNode): boolean =>
    !within || [...lineage(node), ...descendants(node)].some(({ ref }) => refs.has(ref));
  return value.flatMap((name) => {
    if (isDropdown) return shown(claim, { role: 'option', name, within: entries });
    const row: Target = { row: [name, ...(of ?? [])], within };
    // The name may be an entry of a list within the record.
    const inner: Target[] = of || within ? [{ row: of, name, within }] : [];
    const named = [row, ...inner].find((target) => find(root, target).nodes.some(isInList));
    // A row may have the name in another role: as who is paid, and not as who pays.
    const inColumn = checksOn({ ...claim, is: 'contains', value: [name] }, { row: of, column, within });
    if (named && column) return not ? inColumn : [...shown(claim, named), ...inColumn];
    if (named) return shown(claim, named);
    const holders = find(root, of ? { row: of, within } : entries).nodes;
    if (!holders.some((holder) => resembles(contentOf(holder), name))) return shown(claim, row);
    // Beside "Oak Desk XL", it takes an earlier page that had "Oak Desk" to show that they are two things.
    if (!scene.earlierRoots.some((earlier) => rowsWith(earlier, [name]).length))
      throw new Unresolved(`No entry is called "${name}", though one has those words. Give its whole name.`);
    return checksOn({ words: claim.words, read: 'count', is: not ? 'less' : 'at-least', value: ['1'] }, row);
  });
}

function ownState(claim: Claim, scene: Scene): Program | undefined {
  const { about, kind, is, not, of, words } = claim;
  const { root } = scene.sight;
  const scope = scopeOf(claim, root);
  if (!scope || (of && !scope.row)) return undefined;
  const role = kind === 'entry' ? undefined : kind;
  const target: Target = { ...scope, role, name: about };
  const { nodes } = find(root, target, { loose: is === 'visible' && not });
  if (!about) return scope.row || (kind === 'dialog' && (not || nodes.length)) ? checksOn(claim, target) : undefined;
  // A dropdown with no label goes by what is chosen in it.
  if (is === 'selected' && nodes.some(holdsValue) && !nodes.some(isToggle)) return undefined;
  if (is === 'visible' ? nodes.length && (role || nodes.some(isControl)) : nodes.length === 1 && nodes.every(isControl))
    return checksOn(claim, target);
  // That nothing has a name shows something only if that is known to be the name.
  const isUnmarked = role !== undefined && !nodes.length && find(root, { ...scope, name: about }).nodes.length > 0;
  const isName =
    (isQuoted(words, about) && !isUnmarked) ||
    (not && scene.earlierRoots.some((earlier) => find(earlier, target).nodes.length));
  return isName && (is === 'visible' || !nodes.length) ? checksOn(claim, { ...target, quoted: true }) : undefined;
}

/** How a page would word "error" is a guess, so such a denial is replayed only while the page remarks on nothing new. */
function onText(claim: Claim, scope: Target | undefined, scene: Scene): Program {
  const isGuess = (one: string): boolean => !/[\p{Lu}\d]/u.test(one) && !isQuoted(claim.words, one);
  const amid = claim.not && claim.value?.some(isGuess) ? remarksOf(scene.sight.root, scene) : undefined;
  return checksOn(claim, scope).map((check) => ({ ...check, amid }));
}

/** The checks on a witness that the page itself calls by the claim's words. */
function onNamed(claim: Claim, scene: Scene): Program | undefined {
  const { about, kind, is, read, of, value = [] } = claim;
  const { root } = scene.sight;
  if (read === 'url' || read === 'title' || read === 'alert') return checksOn(claim, undefined);
  const heading: Target = { role: 'main heading' };
  const titles = is === 'page' ? find(root, heading).nodes.map(textOf) : [];
  const title = titles.find((text) => nameKey(text) === nameKey(value[0] ?? ''));
  if (title) return checksOn({ ...claim, is: 'equals', value: mentions(title, `${value}`) ? value : [title] }, heading);
  if (isOpinion(claim)) return undefined;
  if (isOfEntries(claim)) {
    const namesakes = { role: kind, name: about };
    const areControls = about && kind && kind !== 'entry' && !claim.in && !of && find(root, namesakes).nodes.length;
    return areControls ? checksOn(claim, { ...namesakes, nth: claim.at }) : undefined;
  }
  if (isOneOf(STATES, is)) return ownState(claim, scene);
  const labelled = kind === 'heading' || kind === 'message' ? undefined : labelledValue(claim, scene);
  if (labelled && !isOpenEnded(claim, labelled, root))
    return withRecord(claim, labelled, checksOn(claim, labelled), scene);
  const scope = about || (kind && kind !== 'entry') || claim.in ? undefined : scopeOf(claim, root);
  return scope && (!of || soleNode(root, scope)?.role === 'row') ? onText(claim, of && scope, scene) : undefined;
}

/** The checks on what is likely meant: the page's one list, a message, a heading, a card or a section. */
function onLikely(claim: Claim, scene: Scene, isNowhere: boolean): Program | undefined {
  const { about, kind, is, read, of, not, value = [] } = claim;
  const { root } = scene.sight;
  if (isOpinion(claim) || (!isOfEntries(claim) && isOneOf(STATES, is))) return undefined;
  if (isOfEntries(claim)) {
    const isListed = (name: string): boolean => rowsWith(root, [name]).some((row) => !isChrome(row) && !isAside(row));
    const namesNoList = !about && !claim.in && !of;
    if (namesNoList && is === 'listed' && claim.at === undefined && !not && value.every(isListed))
      return onEntries(claim, { role: 'row' }, scene);
    const isOfNames = isOneOf(['listed', 'only', 'in-order', 'contains'], is) && !claim.every;
    // What is nowhere on the page is in none of its lists.
    const anyWillDo = isOfNames && ((not && isNowhere) || (!about && (not || value.some(isListed))));
    const entries = kind && kind !== 'entry' ? undefined : ownEntries(claim, scene, anyWillDo);
    if (entries && (entries.column || isOfNames || read === 'count' || is === 'empty'))
      return onEntries(claim, entries, scene);
    return is === 'in-order' && !claim.in && !about ? checksOn(claim, undefined) : undefined;
  }
  const scope = scopeOf(claim, root);
  if (!scope || (of && !scope.row)) return undefined;
  if (kind === 'message' && isOneOf(['contains', 'equals'], is)) return checksOn(claim, { ...scope, role: kind });
  if (about) return undefined;
  if (kind === 'heading' || kind === 'dialog')
    return find(root, { ...scope, role: kind }).nodes.length ? checksOn(claim, { ...scope, role: kind }) : undefined;
  return kind && kind !== 'entry' ? undefined : onText(claim, scope, scene);
}

/**
 * The checks of a claim that needs no model. A guess at the page's structure never fails a test or passes a denial,
 * unless the value is nowhere on the page.
 */
export function ownClaim(claim: Claim, scene: Scene): Program | undefined {
  const named = onNamed(claim, scene);
  if (named) return named;
  const { is, read, not, value = [] } = claim;
  const { sight } = scene;
  const past = { ...NO_PAST, appeared: scene.appeared() };
  // "Rose was deleted" does not put Rose in a list.
  const texts = isOfEntries(claim)
    ? [textWithout(sight.root, isMessage)]
    : [contentOf(sight.root), ...past.appeared.map(({ text }) => text)];
  const isOfWords = !read && isOneOf(['listed', 'only', 'in-order', 'contains', 'equals'], is);
  const shownValues = value.filter((one) => texts.some((text) => resembles(text, one)));
  const isNowhere = isOfWords && !shownValues.length;
  // A line that names no list is about the page's one table, if that has its values.
  const isInTable = (one: string): boolean => rowsWith(sight.root, [one]).some((row) => tableAround(row)?.headers[0]);
  const isOfTable = isOfEntries(claim) && !claim.about && !claim.in && isOfWords && shownValues.every(isInTable);
  try {
    const likely = onLikely(claim, scene, isNowhere);
    const holds = (op: Op): boolean => op.op === 'check' && isHeld(evaluate(op, sight, past));
    // A column's header names it.
    const isOfColumn = likely?.some((op) => op.op === 'check' && op.target?.column);
    return isNowhere || isOfTable || isOfColumn || (!not && likely?.every(holds)) ? likely : undefined;
  } catch (error) {
    // The list that a model points at may leave no such doubt.
    if (error instanceof Unresolved) return undefined;
    throw error;
  }
}

/** The checks of a claim on the witness that a model pointed at. */
export function pointedClaim(claim: Claim, pointing: Pointing, scene: Scene): Program {
  const { about = '', is, not, read, value = [], words } = claim;
  const { root } = scene.sight;
  if (read === 'count' && /^\d[\d., ]*$/.test(pointing.text ?? ''))
    return pointedClaim({ ...claim, read: undefined, kind: undefined }, pointing, scene);
  if (isOfEntries(claim)) {
    const whole = pointedEntries(claim, pointing, scene, isOfParts(claim));
    if (isOneOf(['ascending', 'descending'], is) && !whole.column && find(root, whole).nodes[0]?.role === 'row')
      throw new Refusal('Those are whole rows. Add "part" with the header of the column.');
    const entries = is === 'listed' || read === 'count' ? whole : withWords(whole, pointing, root);
    const refs = find(root, entries).nodes.map(({ ref }) => ref);
    const of = claim.of?.filter((key) => key !== entries.within?.name);
    return of && (!of.length || isOwnedBy(nodeAt(refs.join() || pointing.ref, root), of, root))
      ? withRecord(claim, entries, onEntries({ ...claim, of: undefined }, entries, scene), scene)
      : onEntries({ ...claim, of }, entries, scene);
  }
  const pointed = nodeAt(pointing.ref, root);
  if (is === 'selected' && about && holdsValue(pointed) && !isToggle(pointed)) {
    const target = pointedValue({ ...claim, about: undefined, value: about }, pointing, scene);
    return [{ op: 'check', read: 'value', target, is: 'equals', value: about, chosen: true, not, covers: words }];
  }
  const isOfControl = isOneOf([...STATES, 'colour', 'background', 'href'], read ?? is) && isControl(pointed);
  const whole = pointedValue(claim, pointing, scene, isOfControl ? 'act' : 'read');
  const target = read || isOneOf(STATES, is) ? whole : withWords(whole, pointing, root);
  const node = soleNode(root, target) ?? pointed;
  const text = contentOf(node);
  if (is === 'visible') {
    const checks = withRecord(claim, target, checksOn(claim, target), scene);
    // That a thing of another name is the one meant is all there is to this claim, so it is the model's opinion.
    if (not || (isControl(node) && speaksOf(nameOf(node), about))) return checks;
    return [
      ...checks,
      { op: 'pin', target, holds: true, text: readPinned(scene, scene.sight, target)?.text, covers: words },
    ];
  }
  if (isOneOf(STATES, is) && isQuoted(words, about) && !speaksOf(`${nameOf(node)} ${text}`, about))
    throw new Refusal(`That is not called "${about}". Point at what is, or answer "absent":true.`);
  const [wanted = ''] = value;
  const isProse = target.label === undefined && target.column === undefined && !isControl(node) && !read;
  if (is === 'equals' && isProse && mentions(text, wanted) && nameKey(text) !== nameKey(wanted)) {
    // In "Showing 2 orders", the one figure is the value. Which words of a sentence are its value, nobody can say.
    const isSoleFigure = /\d/.test(wanted) && String(text.match(/\d+/g)) === String(wanted.match(/\d+/g));
    if (isSoleFigure || speaksOf(`${about} ${wanted} ${words}`, text) || lineage(node).some(isMessage))
      return withRecord(claim, target, checksOn({ ...claim, is: 'contains' }, target), scene);
    if (pointing.text === undefined) throw new Refusal('That may say more than the one value. Give that as "text".');
  }
  return withRecord(claim, target, checksOn(claim, target), scene);
}

/** What follows when a model finds no witness. That is never enough for a pass: the engine looks for itself. */
export function absentClaim(claim: Claim, scene: Scene): Program | Claim {
  const { about, kind, is, not, of, value = [], words } = claim;
  const role = kind === 'entry' ? undefined : kind;
  if (not && isOneOf(['contains', 'listed', 'equals'], is) && of && soleNode(scene.sight.root, { row: of }))
    return checksOn({ words, is: 'contains', value, not }, { row: of });
  if (not && isOneOf(['contains', 'listed'], is) && !of) {
    const isOnlySaid = (text: string): boolean => !resembles(textWithout(scene.sight.root, isMessage), text);
    return value.flatMap((one) =>
      isOfEntries(claim) && isOnlySaid(one)
        ? shown(claim, { row: [one] })
        : checksOn({ ...claim, is: 'contains', value: [one], every: undefined }, undefined),
    );
  }
  if (is === 'visible' && not && !isOfEntries(claim)) {
    // That nothing of another name is the thing meant is the model's opinion.
    const text = readPinned(scene, scene.sight, undefined)?.text;
    const checks = about ? checksOn(claim, { row: of, role, name: about }) : [];
    return [...checks, { op: 'pin', holds: true, text, amid: remarksOf(scene.sight.root, scene), covers: words }];
  }
  const opinion = opinionOnNothing(claim);
  if (opinion) return opinion;
  const name = about ?? claim.in ?? value[0];
  const own: Target = role || isOneOf(STATES, is) ? { role: role ?? 'button', name } : { label: name };
  return [{ op: 'missing', target: isOfEntries(claim) ? { role: 'list', name } : { ...own, row: of }, covers: words }];
}
