import type { Driver } from '../drivers/driver.ts';
import type { Op } from '../program/program.ts';
import type { Fingerprint, Target } from '../program/target.ts';
import { withoutAges } from '../sight/changing.ts';
import { withFingerprint } from '../sight/describe.ts';
import { find } from '../sight/find.ts';
import { marksOf, wasPeer } from '../sight/fingerprint.ts';
import { labelledValues } from '../sight/labels.ts';
import { conflicts, contradicts, differsInReach, likeness, meaningsOf, restates } from '../sight/meanings.ts';
import { nameOf } from '../sight/names.ts';
import { rowAround } from '../sight/rows.ts';
import { headerName, tableAround, tablesIn } from '../sight/tables.ts';
import { descendants, isField, isPressable, isToggle, type PageNode, type Sight } from '../sight/tree.ts';

/** One sure mark, or a near-identical name, is enough; and the runner-up must be well behind. */
const ENOUGH = 2;
const MARGIN = 1;

type Expand = (target: Target) => Target;

interface Candidate {
  node: PageNode;
  name: string;
}

/** The op with its recorded element found again, when that has been renamed or rebuilt. */
export async function relocated(op: Op, driver: Driver, expand: Expand): Promise<Op | undefined> {
  if (!('target' in op) || !op.target?.seen || !mayHeal(op)) return undefined;
  const { target } = op;
  const isThere = (sight: Sight): boolean => sight.dialog === true || find(sight.root, expand(target)).nodes.length > 0;
  if (isThere(await driver.sight())) return undefined;
  const sight = await driver.look('settled');
  const reads = ['check', 'pin', 'remember'].includes(op.op);
  const healed = isThere(sight) ? undefined : relocate(sight.root, target, expand, reads);
  return healed && { ...op, target: healed };
}

/** That an element is or is not there is what such a check is about, so its words are never changed. */
function mayHeal(op: Op): boolean {
  if (op.op === 'check') return !(op.read === 'state' && op.value === 'visible') && op.read !== 'count';
  return op.op !== 'missing' && !('optional' in op && op.optional);
}

function relocate(root: PageNode, target: Target, expand: Expand, reads: boolean): Target | undefined {
  const { seen, row, within, nth } = target;
  const part = (['name', 'label', 'column'] as const).find((key) => target[key] !== undefined);
  if (!seen?.name || !part || nth !== undefined || seen.place) return undefined;
  // The row and the container are the test's own words, and stay as they are.
  const place = row === undefined ? within : { row, within };
  const [scope, ...otherScopes] = place ? find(root, expand(place)).nodes : [root];
  if (!scope || otherScopes.length) return undefined;

  const ranked = candidates(scope, part, seen)
    .filter(({ node }) => part !== 'name' || row !== undefined || !isRecordControl(node, seen))
    .filter((candidate) => !reads || holdsSameValue(candidate, seen))
    .map((candidate) => ({ ...candidate, score: score(candidate, seen, part) }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const rival = ranked.find(({ name }) => name !== best?.name);
  if (!best || best.score < ENOUGH || (rival && best.score - rival.score < MARGIN)) return undefined;

  const role = part === 'name' && target.role !== undefined && !isField(best.node) ? best.node.role : target.role;
  const renamed: Target = { ...target, role, [part]: best.name, whole: undefined, seen: undefined };
  const [node] = find(root, expand(renamed)).nodes;
  return node && withFingerprint(renamed, node, root);
}

/** What a value is called is part of what a check claims. Only a field that is sent under the same name may change it. */
function holdsSameValue({ node, name }: Candidate, seen: Fingerprint): boolean {
  const isSameField =
    isField(node) && !isToggle(node) && seen.formName !== undefined && node.formName === seen.formName;
  return isSameField || restates(seen.name ?? '', name);
}

const CALL_TO_ACTION =
  /^(My|Your|The|Place|Complete|Get|Learn|Read|Book|Reserve|Shop|Try|Contact|Order|Watch|Explore|Request|Schedule) /;

const isProperName = (name: string): boolean =>
  /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)+$/u.test(name) && !meaningsOf(name).length && !CALL_TO_ACTION.test(name);

/** A control that stands in a table of records was not the page's own control, unless it is the very same link. */
function isRecordControl(node: PageNode, seen: Fingerprint): boolean {
  const row = rowAround(node);
  const table = row && tableAround(row);
  return !!table?.headers.length && table.rows.some((one) => one === row) && marksOf(node).href !== seen.href;
}

function candidates(scope: PageNode, part: 'name' | 'label' | 'column', seen: Fingerprint): Candidate[] {
  if (part === 'column') {
    const tables = scope.role === 'row' ? [tableAround(scope) ?? []].flat() : tablesIn(scope);
    return tables.flatMap(({ headers }) => headers.flatMap((node) => (node ? { node, name: headerName(node) } : [])));
  }
  const old: PageNode = { key: 0, ref: '', tag: seen.tag, role: seen.role, children: [] };
  const isPassword = ({ inputType }: PageNode | Fingerprint): boolean => inputType === 'password';
  const sameKind = (node: PageNode): boolean =>
    isField(old)
      ? isField(node) && isToggle(node) === isToggle(old) && isPassword(node) === isPassword(seen)
      : part === 'name' && isPressable(old) && isPressable(node);
  const controls = descendants(scope).flatMap((node) => (sameKind(node) ? { node, name: nameOf(node) } : []));
  const labelled = part === 'label' && !isField(old) ? labelledValues(scope) : [];
  const values = labelled.map(({ value, label }) => ({ node: value, name: label.replace(/\s*:\s*$/, '') }));
  return [...controls, ...values].filter(({ name }) => name !== '' && !name.includes('\n'));
}

function score({ node, name }: Candidate, seen: Fingerprint, part: string): number {
  const before = seen.name ?? '';
  const pressed = part === 'name' && !isField(node);
  const marks = marksOf(node);
  const same = (key: keyof Fingerprint): boolean => seen[key] !== undefined && seen[key] === marks[key];
  const differs = (key: keyof Fingerprint): boolean =>
    seen[key] !== undefined && marks[key] !== undefined && seen[key] !== marks[key];
  // A field that was named by the words beside it is the same field when only an age among them has changed.
  if (isField(node) && withoutAges(before) === withoutAges(name)) return ENOUGH;
  if (wasPeer(seen, name) || (pressed ? conflicts : contradicts)(before, name)) return 0;
  // One test id serves every product's link, and whoever is signed in.
  const namesAnother = differs('href') || (pressed && !same('href') && isProperName(before) && isProperName(name));
  if (namesAnother && node.role === seen.role && !meaningsOf(before).length && !restates(before, name)) return 0;
  if (differsInReach(before, name) && !(isField(node) && same('formName'))) return 0;

  const alike = likeness(before, name);
  // A link's address is what it does. A submit button shares its form's with every other button of the form.
  const leadsToSame = same('href') ? (node.role === 'link' && !seen.href?.includes('?') ? 2 : 1.25) : 0;
  const identity =
    (same('testId') ? 2 : 0) +
    (same('formName') && node.role !== 'radio' ? (pressed ? 1 : 2) : 0) +
    (same('id') ? (pressed ? 1.25 : 2) : 0);
  const against = (differs('testId') ? 2 : 0) + (differs('href') ? 1.5 : 0) + (differs('formName') ? 1 : 0);
  const setting = (same('trail') ? 0.25 : 0) + (same('classes') ? 0.25 : 0);
  // The same link under an unrelated name may be another record's, as when a list's first entry has changed.
  const isOtherRecord = pressed && alike === 0 && /\d/.test(seen.href ?? '') && rowAround(node) !== undefined;
  return isOtherRecord ? 0 : 2.25 * alike + leadsToSame + identity + setting - against;
}
