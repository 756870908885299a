import { createHash } from 'node:crypto';
import { readPinned } from '../../checks/pinned.ts';
import { remarksOf } from '../../checks/remarks.ts';
import type { Op } from '../../program/program.ts';
import { type Claim, isOfEntries } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { pageKind } from '../../sight/changing.ts';
import { has, isMessage, lineage, textOf } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { nodeAt, type Scene } from './scene.ts';
import { type Pointing, pointedValue, withWords } from './witness.ts';

const MAX_PINNED_LENGTH = 600;
const BARE = 'none is shown, or a text says so';
const LETTERS = 'abcdef';

const statementsOf = ({ is, value = [], or = [] }: Claim): string[] =>
  [...value, ...or].map((text) => (is === 'page' ? `This is the page: ${text}` : text));

/** In an order that says nothing of which one the test expects. */
function shuffled(claim: Claim): string[] {
  const rank = (text: string): string => createHash('sha256').update(text).digest('hex');
  return [...new Set(statementsOf(claim))].sort((a, b) => rank(a).localeCompare(rank(b)));
}

export const optionsOf = (claim: Claim): string =>
  [...shuffled(claim), 'None of these'].map((text, at) => `${LETTERS[at]}) ${text}`).join(' ');

/** A claim that there is nothing, or something, as an opinion: "Unassigned" and "No results" are not blank. */
export function opinionOnNothing(claim: Claim): Claim | undefined {
  const { words, about = 'entries', of, is, not, read, value = [], every } = claim;
  const isZero = read === 'count' && !not && ['equals 0', 'at-most 0', 'less 1'].includes(`${is} ${value}`);
  if (every || !(isZero || is === 'empty' || (is === 'visible' && not && isOfEntries(claim)))) return undefined;
  const options = [`It has no ${about}: ${BARE}`, `It has ${about}`];
  const [expected = '', rival = ''] = is === 'empty' && not ? options.toReversed() : options;
  return { words, of, in: claim.in, is: 'means', value: [expected], or: [rival] };
}

/** It stands in for a computed claim, and is about all that the claim's witness shows. */
export type Opinion = Claim & { witness?: Target };

const opinionOn = ({ words, about, of, in: place, not }: Claim, witness: Target, options: string[]): Opinion => {
  const [expected = '', ...or] = not ? options.toReversed() : options;
  return { words, about, of, in: place, is: 'means', value: [expected], or, witness };
};

/** A table may say yes or no with an icon. */
export const opinionOnMark = (claim: Claim, witness: Target): Opinion =>
  opinionOn(claim, witness, ['It says yes, as a tick does', 'It says no, as a cross or a blank does']);

/** "Chen Wu (chen)" is "Chen Wu", while "Oak Desk XL" is not "Oak Desk". */
export function opinionOnNames(claim: Claim, witness: Target): Opinion {
  const names = (claim.value ?? []).map((name) => `"${name}"`).join(', ');
  const rest = 'the rest makes it another thing, or adds one';
  if (claim.is === 'equals')
    return opinionOn(claim, witness, [
      `It is ${names}, with a mere remark or unit`,
      `It is not just ${names}: ${rest}`,
    ]);
  const shares = claim.value?.[1] ? ['each', 'only some', 'none'] : ['each', 'none'];
  const has = (share: string) => `It has an entry for ${share} of ${names} (not for another thing of a like name)`;
  return opinionOn(claim, witness, shares.map(has));
}

/** The check that a model's choice amounts to. The engine, not the model, says what text it is about. */
export function chosenOpinion(
  claim: Opinion,
  { ref, choice = '', ...within }: Partial<Pointing> & { choice?: string },
  scene: Scene,
): Op {
  const { is, not = false, words: covers } = claim;
  const { sight, before } = scene;
  const options = shuffled(claim);
  const at = choice === 'none' ? options.length : LETTERS.indexOf(/^[a-f]\b/i.exec(choice)?.[0].toLowerCase() ?? '?');
  if (at < 0 || at > options.length) throw new Refusal('Give "choice", the letter of one option.');
  const holds = (options[at] === statementsOf(claim)[0]) !== not;
  if (is === 'looks') return { op: 'judge', holds, covers };

  const node = ref === undefined ? undefined : nodeAt(ref, sight.root);
  // A message may fade while the model thinks, so it is found among the page's messages and not by its place.
  const isOfMessages = !ref || !node || (lineage(node).some(isMessage) && !claim.of && !claim.about && !claim.in);
  // A place that is bare has nothing to point at, so the opinion is about all that the page says.
  const isBare = !ref && holds && Boolean(options[at]?.endsWith(BARE));
  const whole =
    claim.witness ??
    (isOfMessages
      ? (isBare && {}) || undefined
      : pointedValue({ of: claim.of, words: `${claim.about ?? ''} ${covers}` }, { ...within, ref }, scene));
  const isLong = !claim.witness && ref && node && whole && textOf(node).length > MAX_PINNED_LENGTH;
  const target = isLong ? withWords(whole, { ...within, ref }, sight.root) : whole;
  const { text = '', icons } = readPinned(scene, sight, target) ?? {};

  if (holds && !text && !icons && !not)
    throw new Refusal('Add "ref": the text that shows it. With none, choose another option.');
  if (text.length > MAX_PINNED_LENGTH * 4)
    throw new Refusal('Point at one short text, or give a line of it as "text".');
  if (holds && is === 'page' && !not && node?.role === 'link' && !has(node, 'selected') && node.href !== sight.url)
    throw new Refusal('A link leads to a page and does not show that this is it. Point at its heading or form.');
  const textBefore = before ? textOf(before.root) : '';
  const isNew =
    holds && !not && !claim.witness && is === 'means' && text !== '' && textBefore !== '' && !textBefore.includes(text);
  return {
    op: 'pin',
    target,
    holds,
    text,
    icons,
    isNew: isNew || undefined,
    page: is === 'page' || not ? pageKind(sight.url) : undefined,
    amid: holds && (not || isBare) ? remarksOf(sight.root, scene) : undefined,
    covers,
  };
}
