import { readPinned } from '../../checks/pinned.ts';
import { remarksOf } from '../../checks/remarks.ts';
import { STATES } from '../../program/check.ts';
import type { Program } from '../../program/program.ts';
import { type Claim, isOfEntries, isOfParts, isOneOf } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { nameKey, nameOf } from '../../sight/names.ts';
import { isOwnedBy } from '../../sight/owners.ts';
import { mentions, resembles, speaksOf } from '../../sight/text.ts';
import {
  contentOf,
  holdsValue,
  isControl,
  isMessage,
  isToggle,
  lineage,
  type PageNode,
  textWithout,
} from '../../sight/tree.ts';
import { Refusal, Unresolved } from '../dialogue.ts';
import { isQuoted } from '../words.ts';
import { checksOn, onEntries, shown, withRecord } from './claims.ts';
import { pointedEntries } from './entries.ts';
import { opinionOnNothing } from './opinions.ts';
import { nodeAt, placeNamed, type Scene } from './scene.ts';
import { type Pointing, pointedValue, withWords } from './witness.ts';

/** The checks of a claim on the witness that a model pointed at. */
export function pointedClaim(claim: Claim, pointing: Pointing, scene: Scene): Program {
  const { about = '', is, not, read, value = [], words } = claim;
  const { root } = scene.sight;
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
    const pinned = readPinned(scene, scene.sight, target)?.text;
    return [...checks, { op: 'pin', target, holds: true, text: pinned, covers: words }];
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
export function absentClaim(claim: Claim, ref: string | undefined, scene: Scene): Program | Claim {
  const { about, kind, is, not, of, value = [], words } = claim;
  const role = kind === 'entry' ? undefined : kind;
  const { root } = scene.sight;
  const hasRecord = (page: PageNode): boolean => find(page, { row: of }).nodes.length > 0;
  if (not && of && claim.now && !hasRecord(root) && scene.earlierRoots.some(hasRecord))
    throw new Unresolved(`"${of.join(', ')}" has gone as a whole, which the line may or may not mean.`);
  // What the page has elsewhere may still be absent from the place that the line names.
  const isElsewhere = not && claim.in && [about ?? [], value].flat().some((one) => resembles(contentOf(root), one));
  const place = isElsewhere && ref ? pointedValue({ words: claim.in }, { ref }, scene) : undefined;
  const within = isElsewhere ? (placeNamed(`${claim.in}`, root) ?? place) : undefined;
  if (isElsewhere && !within) throw new Refusal(`Add the "ref" of "${claim.in}": its first and last part, "12,40".`);
  if (not && isOneOf(['contains', 'listed', 'equals'], is) && of && soleNode(root, { row: of }))
    return checksOn({ words, is: 'contains', value, not }, { row: of });
  if (not && isOneOf(['contains', 'listed'], is) && !of) {
    const isOnlySaid = (text: string): boolean => !resembles(textWithout(root, isMessage), text);
    return value.flatMap((one) =>
      isOfEntries(claim) && isOnlySaid(one)
        ? shown(claim, { row: [one], within })
        : checksOn({ ...claim, is: 'contains', value: [one], every: undefined }, within && { within }),
    );
  }
  if (is === 'visible' && not && !isOfEntries(claim)) {
    // That nothing of another name is the thing meant is the model's opinion.
    const text = readPinned(scene, scene.sight, undefined)?.text;
    const checks = about ? checksOn(claim, { row: of, role, name: about, within }) : [];
    return [...checks, { op: 'pin', holds: true, text, amid: remarksOf(root, scene), covers: words }];
  }
  const opinion = opinionOnNothing(claim);
  if (opinion) return opinion;
  const name = about ?? claim.in ?? value[0];
  const own: Target = role || isOneOf(STATES, is) ? { role: role ?? 'button', name } : { label: name };
  return [{ op: 'missing', target: isOfEntries(claim) ? { role: 'list', name } : { ...own, row: of }, covers: words }];
}
