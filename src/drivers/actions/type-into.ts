import type { OpOf } from '../../program/program.ts';
import { describeTarget, type Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { soleField } from '../../sight/read.ts';
import { descendants, has, isField, isToggle, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { obstacleIn, type Receipt } from '../input.ts';
import type { Actor } from './actor.ts';
import { choiceIn, pickChooser } from './chooser.ts';
import { sectionsOf } from './date-sections.ts';
import { isDay } from './day.ts';
import { confirmDay } from './dropped-day.ts';
import { fill } from './fill.ts';
import { type Located, type Picker, pickOne } from './locate.ts';
import { again, refsIn } from './popups.ts';
import { select } from './select.ts';

export interface TypingInputs {
  /** Throws unless the value may go into this field. Says whether it holds a secret. */
  admit(value: string, field: PageNode): boolean;
  /** Adds a sentence to the line's evidence. */
  tell(sentence: string): void;
}

function focusedField({ typed }: Actor, sight: Sight): PageNode | ActionError {
  const last = typed.at(-1);
  const fields = descendants(sight.root).filter((node) => isField(node) && (sight.dialog || has(node, 'focused')));
  return (
    fields.at(-1) ??
    (last?.isLeft ? again(last.node, sight) : undefined) ??
    new ActionError('missing', 'No field has the focus. Say which field to type into.', {
      target: { role: 'field', quoted: false },
    })
  );
}

/** A code's boxes, a date's parts and radio buttons are named together, by the group or label that they stand under. */
export function pickField(sight: Sight, target: Target, value: string): PageNode | ActionError {
  const direct = pickOne(sight, target);
  if (!(direct instanceof ActionError) || target.name === undefined) return direct;
  const { name, row, within } = target;
  const groups = [target, { role: 'group', name, within }, { label: name, row, within }].map(
    (other) => find(sight.root, other).nodes,
  );
  const boxes = groups
    .map((nodes) => nodes.flatMap((node) => descendants(node).filter(isField)))
    .find((fields) => fields.length > 1 && fields.every(({ oneCharacter }) => oneCharacter));
  const date = groups.find(([only, ...others]) => only && !others.length && sectionsOf(only).length);
  const chooser = pickChooser(sight, target, value);
  const isChooser = !(chooser instanceof ActionError) && isChosenFrom(chooser, target, value, sight);
  return boxes?.[0] ?? date?.[0] ?? (isChooser ? chooser : direct);
}

/** Whether it takes no typing, but offers its values. */
function isChosenFrom(element: PageNode, target: Target, value: string, sight: Sight): boolean {
  const node = soleField(element) ?? element;
  if (node.options || !value || isToggle(node) || sectionsOf(node).length) return false;
  if (has(node, 'readonly')) return node.role === 'combobox' || isDay(value);
  if (node.role === 'combobox' || node.role === 'listbox') return node.inputType === undefined && !node.entry;
  if (isField(node) && node.role !== 'radiogroup') return false;
  const choice = choiceIn(element, target, value, sight);
  if (choice?.by === 'item') return ['group', 'radiogroup'].includes(element.role ?? '') || isToggle(choice.node);
  return choice?.by === 'opening' ? choice.isMarked : choice !== undefined;
}

export async function typeInto(
  actor: Actor,
  { target, value: text, append }: OpOf<'fill'>,
  { admit, tell }: TypingInputs,
): Promise<{ sentence: string; located: Located }> {
  let filled: { field: PageNode; isSecret: boolean; receipt: Receipt } | undefined;
  const pick: Picker = (sight) => (target ? pickField(sight, target, text) : focusedField(actor, sight));
  const located = await actor.use(pick, async (node, sight) => {
    const field = soleField(node) ?? node;
    const isSecret = admit(text, field);
    if (target && !isSecret && isChosenFrom(node, target, text, sight)) return undefined;
    const receipt = await (append && field.value
      ? actor.send({ do: 'type', node: field, text, isSecret, append })
      : fill(actor, field, text, isSecret));
    if (!receipt.obstacle) filled = { field, isSecret, receipt };
    return obstacleIn(receipt);
  });
  if (!filled || filled.receipt.obstacle) return select(actor, target, text);

  const { field, isSecret } = filled;
  const { holds, isUnheard = false } = filled.receipt;
  const { sight } = located;
  if (actor.opened?.field.ref !== field.ref) actor.opened = { field, known: refsIn(sight) };
  actor.typed = [
    ...actor.typed.filter(({ node }) => node.ref !== field.ref),
    { node: field, sight, target, text, isSecret, held: holds ?? text, isUnheard: isUnheard && !append, tell },
  ];
  const ofDay = isDay(text) && !isSecret && field.inputType === 'text' && (await confirmDay(actor, field, text, sight));
  if (ofDay) tell(ofDay);
  const place = target ? describeTarget(target) : 'the focused field';
  if (field.role === 'slider') return { sentence: `Moved ${place} to ${text}`, located };
  const done = text ? `Typed "${text}" ${append ? 'at the end of' : 'into'} ${place}` : `Cleared ${place}`;
  // Refusing or reshaping input may be what the test is about, so it is told, not failed.
  return { sentence: holds === undefined ? done : `${done}, which then held "${holds}"`, located };
}
