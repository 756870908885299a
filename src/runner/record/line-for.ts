import { ActionError } from '../../drivers/action-error.ts';
import { pickOne } from '../../drivers/actions/locate.ts';
import type { ElementAct, Spot } from '../../drivers/person.ts';
import type { Action } from '../../program/action.ts';
import type { Target } from '../../program/target.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { hasState } from '../../sight/read.ts';
import { contains, isField, isToggle, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { printStep } from './print-step.ts';
import { subjectOf, targetsFor } from './targets.ts';

/** Whether to act on what a line finds is to act on the node. */
function isSame(found: PageNode, node: PageNode): boolean {
  if (found === node || (contains(node, found) && subjectOf(found) === node)) return true;
  // Of two links to one place, the engine takes the first.
  if (found.role === 'link' && node.role === 'link')
    return found.href === node.href && /^https?:[^#]*(#.+)?$/.test(node.href ?? '') && textOf(found) === textOf(node);
  return (
    !isField(node) &&
    textOf(node) !== '' &&
    textOf(found) === textOf(node) &&
    (contains(found, node) || contains(node, found))
  );
}

function finds(sight: Sight, target: Target | undefined, node: PageNode): boolean {
  const found = target && pickOne(sight, target);
  return found !== undefined && !(found instanceof ActionError) && isSame(found, node);
}

/** The action's line, if the grammar reads it back as the same action on the same elements. */
export function confirmedLine(action: Action, on?: Spot, onto?: PageNode): string | undefined {
  const line = printStep(action);
  const [read, ...more] = (line && parsePhrase(line, 'step')) || [];
  // Choosing a radio button is a click on it, or a tick.
  const isAlike =
    read?.op === action.op || (action.op === 'tick' && action.target.role === 'radio' && read?.op === 'click');
  if (!read || more.length || !isAlike) return undefined;
  const given: Record<string, unknown> = read;
  const { op: _, target: __, onto: ___, ...details }: Record<string, unknown> = action;
  if (Object.entries(details).some(([key, value]) => JSON.stringify(given[key]) !== JSON.stringify(value)))
    return undefined;
  if (on && !finds(on.sight, 'target' in read ? read.target : undefined, on.node)) return undefined;
  if (on && onto && !finds(on.sight, read.op === 'drag' ? read.onto : undefined, onto)) return undefined;
  return line;
}

function actionsOn(target: Target, node: PageNode, act: ElementAct, root: PageNode): Action[] {
  switch (act.do) {
    case 'click':
      if (act.how || !isToggle(node)) return [{ op: 'click', target, how: act.how }];
      if (hasState(node, 'checked') === undefined) return [{ op: 'click', target }];
      return actionsOn(target, node, { do: 'set', isOn: node.role === 'radio' || !hasState(node, 'checked') }, root);
    case 'set':
      return [
        { op: act.isOn ? 'tick' : 'untick', target },
        { op: 'click', target },
      ];
    case 'hover':
      return [{ op: 'hover', target }];
    case 'type':
      return [{ op: 'fill', target, value: act.text }];
    case 'choose':
      return [{ op: 'select', target, value: act.option }];
    case 'press':
      return [{ op: 'press', target, key: act.key }];
    case 'upload':
      return [{ op: 'upload', target, files: act.files }];
    case 'drag':
      return [...targetsFor(subjectOf(act.onto), root, act.onto)].map((onto) => ({ op: 'drag', target, onto }));
  }
}

/** The line that a tester would write for an act on an element. Nothing, when no words would find that element. */
export function lineFor({ sight, node: hit }: Spot, act: ElementAct): string | undefined {
  const node = subjectOf(hit);
  for (const target of targetsFor(node, sight.root, hit)) {
    if (!finds(sight, target, node)) continue;
    for (const action of actionsOn(target, node, act, sight.root)) {
      const line = confirmedLine(action, { sight, node }, act.do === 'drag' ? subjectOf(act.onto) : undefined);
      if (line) return line;
    }
  }
  return undefined;
}
