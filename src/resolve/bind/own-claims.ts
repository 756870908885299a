import { evaluate } from '../../checks/evaluate.ts';
import { NO_PAST } from '../../checks/past.ts';
import { remarksOf } from '../../checks/remarks.ts';
import { isHeld } from '../../checks/result.ts';
import { STATES } from '../../program/check.ts';
import type { Op, Program } from '../../program/program.ts';
import { type Claim, isOfEntries, isOneOf, isOpinion } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { nameKey } from '../../sight/names.ts';
import { recordAround } from '../../sight/records.ts';
import { isAside, isChrome, piecesOf, rowsWith } from '../../sight/rows.ts';
import { cellsOf, tableAround } from '../../sight/tables.ts';
import { mentions, resembles } from '../../sight/text.ts';
import {
  contentOf,
  descendants,
  holdsValue,
  isControl,
  isMessage,
  isToggle,
  textOf,
  textWithout,
} from '../../sight/tree.ts';
import { unlessInDoubt } from '../dialogue.ts';
import { isQuoted } from '../words.ts';
import { checksOn, onEntries, withRecord } from './claims.ts';
import { ownEntries } from './entries.ts';
import type { Scene } from './scene.ts';
import { isOpenEnded, labelledValue, scopeOf } from './witness.ts';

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
  const record = of && scope?.row && soleNode(root, scope);
  // A block that no neighbour repeats may be any part of the layout.
  if (!scope || (of && !(record && recordAround(record, of, root)))) return undefined;
  if (!kind || kind === 'entry') return about ? undefined : onText(claim, scope, scene);
  const ofKind = { ...scope, role: kind };
  const isTitled = !about && (kind === 'heading' || kind === 'dialog') && find(root, ofKind).nodes.length > 0;
  return isTitled || (kind === 'message' && isOneOf(['contains', 'equals'], is)) ? checksOn(claim, ofKind) : undefined;
}

/**
 * The checks of a claim that needs no model. A guess at the page's structure never fails a test or passes a denial,
 * unless the value is nowhere on the page.
 */
export function ownClaim(claim: Claim, scene: Scene): Program | undefined {
  const { is, read, not, about, value = [] } = claim;
  const { sight } = scene;
  const past = { ...NO_PAST, appeared: scene.appeared() };
  // The page has the subject's name in another place too, which may be the one that is meant.
  const isMisplaced = (op: Op): boolean => {
    if (op.op !== 'check' || !op.target) return false;
    const result = evaluate(op, sight, past);
    if (result.status !== 'fails') return false;
    const { row, within, label } = op.target;
    const places = result.missing ? [sight.root] : find(sight.root, { row, within }).nodes;
    const namesakes = places.flatMap(piecesOf).filter((piece) => mentions(piece, about ?? '')).length;
    // Where a value ends is a guess, and a table of two columns may be one record with a line for each value.
    const isLine = label !== undefined || result.nodes.some((node) => node.role === 'row' && cellsOf(node).length < 3);
    const text = contentOf(is === 'contains' && isLine ? sight.root : (result.nodes[0] ?? sight.root));
    const isNear = (!not && value.every((one) => mentions(text, one))) || (isLine && !result.nodes.some(contentOf));
    const isOpen = isNear && value.length > 0 && !read && !result.nodes.some(holdsValue);
    return result.missing ? namesakes > 0 : isOpen || (label !== undefined && namesakes > 1);
  };
  const named = onNamed(claim, scene);
  if (named) return (about || claim.of) && named.some(isMisplaced) ? undefined : named;
  // "Rose was deleted" does not put Rose in a list.
  const texts = isOfEntries(claim)
    ? [textWithout(sight.root, isMessage)]
    : [contentOf(sight.root), ...past.appeared.map(({ text }) => text)];
  const isOfWords = !read && isOneOf(['listed', 'only', 'in-order', 'contains', 'equals'], is);
  const labels = descendants(sight.root).flatMap(({ label, hints = [] }) => [label ?? '', ...hints]);
  const shownValues = value.filter((one) => [...texts, ...labels].some((text) => resembles(text, one)));
  const isNowhere = isOfWords && !shownValues.length;
  // A line that names no list is about the page's one table, if that has its values.
  const isInTable = (one: string): boolean => rowsWith(sight.root, [one]).some((row) => tableAround(row)?.headers[0]);
  const isOfTable = isOfEntries(claim) && !claim.about && !claim.in && isOfWords && shownValues.every(isInTable);
  return unlessInDoubt(() => {
    const likely = onLikely(claim, scene, isNowhere);
    const holds = (op: Op): boolean => op.op === 'check' && isHeld(evaluate(op, sight, past));
    // A column's header names it.
    const isOfColumn = likely?.some((op) => op.op === 'check' && op.target?.column);
    return isNowhere || isOfTable || isOfColumn || (!not && likely?.every(holds)) ? likely : undefined;
  });
}
