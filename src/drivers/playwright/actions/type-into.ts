import { describeTarget, type Target } from '../../../program/target.ts';
import { find } from '../../../sight/find.ts';
import { soleField } from '../../../sight/read.ts';
import { descendants, has, isField, type PageNode, type Sight } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Session } from '../session.ts';
import { fill } from './fields.ts';
import { type Located, pickOne, withElement } from './locate.ts';
import { isChosenFrom, select } from './select.ts';

function focusedField(sight: Sight): PageNode | ActionError {
  const fields = descendants(sight.root).filter((node) => isField(node) && (sight.dialog || has(node, 'focused')));
  return (
    fields.at(-1) ??
    new ActionError('missing', 'No field has the focus. Say which field to type into.', {
      target: { role: 'field', quoted: false },
    })
  );
}

/** A code's boxes are named together, by the group or the label that they stand under. */
function pickField(sight: Sight, target: Target): PageNode | ActionError {
  const direct = pickOne(sight, target);
  if (!(direct instanceof ActionError) || target.name === undefined) return direct;
  const { name, row, within } = target;
  const groups = [target, { role: 'group', name, within }, { label: name, row, within }].map((other) =>
    find(sight.root, other).nodes.flatMap((node) => descendants(node).filter(isField)),
  );
  const boxes = groups.find((fields) => fields.length > 1 && fields.every(({ oneCharacter }) => oneCharacter));
  return boxes?.[0] ?? direct;
}

/** `admit` throws unless the value may go into the field, and says whether it holds a secret. */
export async function typeInto(
  session: Session,
  target: Target | undefined,
  value: string,
  admit: (value: string, field: PageNode) => boolean,
): Promise<{ sentence: string; located: Located }> {
  let holds: string | undefined;
  let isChoice = false;
  const pick = target ? (sight: Sight) => pickField(sight, target) : focusedField;
  const located = await withElement(session, pick, async (node) => {
    const field = soleField(node) ?? node;
    const isSecret = admit(value, field);
    isChoice = target !== undefined && !isSecret && isChosenFrom(field, value);
    const filled = isChoice ? undefined : await fill(session, field, value, isSecret);
    if (!filled || 'obstacle' in filled) return filled;
    holds = filled.holds;
    return undefined;
  });
  const place = target ? describeTarget(target) : 'the focused field';
  if (isChoice) return { sentence: `Chose "${value}" in ${place}`, located: await select(session, target, value) };
  const done = value ? `Typed "${value}" into ${place}` : `Cleared ${place}`;
  // Refusing or reshaping input may be what the test is about, so it is told, not failed.
  return { sentence: holds === undefined ? done : `${done}, which then held "${holds}"`, located };
}
