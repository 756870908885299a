import { evaluate } from '../../checks/evaluate.ts';
import { isHeld } from '../../checks/result.ts';
import { type ComputedCheck, STATES } from '../../program/check.ts';
import { escapeRegExp } from '../../program/pattern.ts';
import type { Program } from '../../program/program.ts';
import { type Claim, isOneOf } from '../../program/reading.ts';
import { namesIn, type Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { partialListOf } from '../../sight/partial.ts';
import { rowsWith } from '../../sight/rows.ts';
import { resembles, says, speaksOf } from '../../sight/text.ts';
import { contentOf, descendants, lineage, type PageNode } from '../../sight/tree.ts';
import { Unresolved } from '../dialogue.ts';
import type { Scene } from './scene.ts';

// A claim and its witness become checks. The relation, values, polarity and quantifier come from the claim alone.

/** Whether a part of an entry's name means that entry is a matter of opinion. */
export class LikeName extends Unresolved {
  constructor(readonly entries: Target) {
    super('An entry only has those words among others.');
  }
}

const READS = { alert: 'dialog', href: 'attribute', placeholder: 'attribute' } as const;

const patternOf = (format: string): string =>
  `(?<!\\w[-./]?)${escapeRegExp(format).replaceAll('#', '\\d').replaceAll('@', '[A-Za-z]')}(?![-./]?\\w)`;

export function checksOn(claim: Claim, target: Target | undefined): ComputedCheck[] {
  const { is, value = [], read = 'text', not, every, now, onePage, words } = claim;
  const reads: ComputedCheck['read'] = isOneOf(['alert', 'href', 'placeholder'], read) ? READS[read] : read;
  const name = reads === 'attribute' ? read : undefined;
  const base = { op: 'check' as const, read: reads, target, name, not, every, now, onePage, covers: words };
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

export const shown = (claim: Claim, target: Target): ComputedCheck[] =>
  checksOn({ ...claim, is: 'visible', every: undefined }, target);

/** A witness that is found without its record's name must go on naming it, or else its page must. */
export function withRecord(claim: Claim, target: Target, checks: Program, { sight }: Scene): Program {
  const keys = (claim.of ?? []).filter((key) => !speaksOf(namesIn(target).join('\n'), key));
  const holders = [...(claim.is === 'contains' && !target.between ? [target] : []), undefined];
  const naming = (key: string): Program =>
    holders
      .flatMap((holder) => checksOn({ words: claim.words, is: 'contains', value: [key] }, holder))
      .filter((check) => isHeld(evaluate(check, sight)))
      .slice(0, 1);
  return [...keys.flatMap(naming), ...checks];
}

export function onEntries(claim: Claim, entries: Target, scene: Scene): Program {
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
    // "Both City maps" are named by a part of their names.
    if (!column && !find(root, named).nodes.length && all.some(mention))
      return checksOn(claim, { ...named, partly: true });
    if (all.filter(mention).length > find(root, named).nodes.length || (column && !named.column))
      throw new Unresolved(`Some entries have "${of.join(', ')}" only among other words, so they can't be counted.`);
    return checksOn(claim, named);
  }
  if (is === 'empty' && !claim.every) return checksOn({ ...claim, read: 'count', is: 'equals', value: ['0'] }, entries);
  if (is === 'visible' && !claim.every) return shown(claim, entries);
  // The titles of a list's groups are in an order too.
  const isOfEntry = (one: string): boolean => find(root, entries).nodes.some((node) => says(contentOf(node), one));
  if (is === 'in-order' && within && !of && !value.some(isOfEntry)) return checksOn(claim, { within });
  if (is !== 'listed') return checksOn(claim, of && isRows ? { row: of, column, within, between } : entries);
  // A title or a search box beside the entries may repeat the name.
  const refs = new Set(find(root, entries).nodes.map(({ ref }) => ref));
  const isInList = (node: PageNode): boolean =>
    !within || [...lineage(node), ...descendants(node)].some(({ ref }) => refs.has(ref));
  return value.flatMap((name) => {
    if (isDropdown) return shown(claim, { role: 'option', name, within: entries });
    if (entries.role === 'columnheader') return shown(claim, { ...entries, name });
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
    const wasSeen = scene.earlierRoots.some((earlier) => rowsWith(earlier, [name]).length);
    if (!wasSeen && !(not && holders.some(partialListOf))) throw new LikeName(entries);
    return checksOn({ words: claim.words, read: 'count', is: not ? 'less' : 'at-least', value: ['1'] }, row);
  });
}
