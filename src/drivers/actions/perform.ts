import type { Action } from '../../program/action.ts';
import { describeTarget, type Target } from '../../program/target.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, is, isField, lineage, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { UploadFile } from '../input.ts';
import type { Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { confirmTyped, restoreFilter } from './after-typing.ts';
import { toggle } from './choices.ts';
import { click, drag, refuseIdleHeading } from './click.ts';
import { InputLog } from './input-log.ts';
import { type Located, pickOne } from './locate.ts';
import { followMenu } from './menu.ts';
import { onDevice, orAfterScrolling } from './on-device.ts';
import { scroll } from './scroll.ts';
import { select } from './select.ts';
import { closeTab, switchTab } from './tabs.ts';
import { type TypingInputs, typeInto } from './type-into.ts';

export type PageAction = Exclude<Action, { op: 'remember' }>;

/** What an action needs from the test that it belongs to. */
export interface ActionInputs extends TypingInputs {
  signal: AbortSignal;
  address(url: string): string;
  file(name: string): Promise<UploadFile>;
}

interface Performed {
  sentence: string;
  located?: Located;
}

/** These leave the focus where it is. */
const KEEPS_TYPING = new Set<PageAction['op']>(['fill', 'wait', 'scroll', 'hover']);

/**
 * Carries out one action whose expressions have been filled in, and gives the element that its target found. Every
 * input is told, also when the action breaks off.
 */
export async function perform(actor: Actor, action: PageAction, inputs: ActionInputs): Promise<Located | undefined> {
  await confirmTyped(actor);
  const { opened } = actor;
  const log = new InputLog();
  actor.log = log;
  try {
    const target = 'target' in action && action.op !== 'scroll' ? action.target : undefined;
    const { sentence, located } = await orAfterScrolling(actor, target, () => carryOut(actor, action, inputs));
    inputs.tell(log.after(sentence));
    if (!KEEPS_TYPING.has(action.op)) actor.typed = [];
    if (!KEEPS_TYPING.has(action.op) && actor.opened === opened) actor.opened = undefined;
    return located;
  } catch (error) {
    const sent = log.unfinished();
    if (sent) inputs.tell(sent);
    if (error instanceof ActionError) error.about.acted ||= log.hasActed;
    throw error;
  }
}

async function carryOut(actor: Actor, action: PageAction, inputs: ActionInputs): Promise<Performed> {
  const { driver } = actor;
  const on = async (
    verb: string,
    target: Target,
    use: (node: PageNode) => Promise<Obstacle | undefined>,
  ): Promise<Required<Performed>> => ({
    sentence: `${verb} ${describeTarget(target)}`,
    located: await actor.use(target, use),
  });
  switch (action.op) {
    case 'goto': {
      const address = inputs.address(action.url);
      await actor.send({ do: 'open', address });
      return { sentence: `Opened ${address}` };
    }
    case 'back':
    case 'forward':
    case 'reload':
      await actor.send({ do: action.op });
      return { sentence: action.op === 'reload' ? 'Reloaded the page' : `Went ${action.op}` };
    case 'click': {
      if (await closesAlert(actor, action.target)) return { sentence: 'Closed the alert' };
      const verb = { double: 'Double-clicked', right: 'Right-clicked', left: 'Clicked' }[action.how ?? 'left'];
      const clicked = await on(verb, action.target, (node) => click(actor, node, action));
      await refuseIdleHeading(driver, action.target, clicked.located);
      return clicked;
    }
    case 'menu':
      return { sentence: await followMenu(actor, action.path) };
    case 'hover':
      return on('Hovered over', action.target, (node) => actor.try({ do: 'hover', node }));
    case 'tick':
    case 'untick':
      return on(action.op === 'tick' ? 'Ticked' : 'Unticked', action.target, (node) =>
        toggle(actor, node, action.op === 'tick'),
      );
    case 'fill':
      return typeInto(actor, action, inputs);
    case 'select':
      return select(actor, action.target, action.value);
    case 'press': {
      const located = await press(actor, action.key, action.target);
      const isRestored = action.key === 'Enter' && !action.target && (await restoreFilter(actor));
      const undone = isRestored ? ', which cleared the filter, so that was typed again' : '';
      return { sentence: `Pressed ${action.key}${undone}`, located };
    }
    case 'scroll':
      return {
        sentence: `Scrolled ${action.to ?? ''} ${describeTarget(action.target)}`.replace('  ', ' to '),
        located: await scroll(actor, action.target, action.to),
      };
    case 'drag':
      return drag(actor, action.target, action.onto);
    case 'upload': {
      const located = await upload(actor, action.target, await Promise.all(action.files.map(inputs.file)));
      return { sentence: `Uploaded ${action.files.join(', ')}`, located };
    }
    case 'dialog':
      return { sentence: await answerDialog(actor, action, inputs) };
    case 'switch-tab':
      return { sentence: `Switched to the tab at ${await switchTab(actor, action.tab)}` };
    case 'close-tab':
      await closeTab(actor);
      return { sentence: 'Closed the tab' };
    case 'long-press':
    case 'swipe':
    case 'hide-keyboard':
    case 'restart':
      return onDevice(actor, action);
    case 'viewport':
      await actor.send({ do: 'resize', width: action.width, height: action.height });
      return { sentence: `Set the window to ${action.width} by ${action.height}` };
    case 'wait': {
      if (!action.seconds) {
        await driver.look('settled');
        return { sentence: 'Waited for the page to settle' };
      }
      const startedAt = performance.now();
      await actor.send({ do: 'wait', ms: action.seconds * 1000, signal: inputs.signal });
      return { sentence: `Waited ${((performance.now() - startedAt) / 1000).toFixed(1)} s` };
    }
  }
}

/** An alert is closed as it opens, so "Click OK" has nothing left to do. */
async function closesAlert(actor: Actor, target: Target): Promise<boolean> {
  if (target.name?.toLowerCase() !== 'ok') return false;
  const { driver } = actor;
  const sight = await driver.sight();
  const closes =
    !sight.dialog && driver.dialogs.lastMessage !== undefined && pickOne(sight, target) instanceof ActionError;
  if (closes) await actor.send({ do: 'answer', accept: true });
  return closes;
}

async function press(actor: Actor, key: string, target: Target | undefined): Promise<Located | undefined> {
  const { dialog } = await actor.driver.sight();
  if (dialog && key !== 'Enter' && key !== 'Escape')
    throw new ActionError('blocked', 'A browser dialog is open. Accept or dismiss it first.', { obstacle: 'dialog' });
  const pressIn = (node?: PageNode): Promise<Obstacle | undefined> =>
    actor.try(dialog ? { do: 'answer', accept: key === 'Enter' } : { do: 'press', key, node });
  if (target) return actor.use(target, pressIn);
  // The key is meant for the field that was typed into, though that was left for a check.
  const typed = actor.typed.at(-1);
  const obstacle = await pressIn(typed?.isLeft ? typed.node : undefined);
  if (obstacle && typed) {
    const message = `"${nameOf(typed.node)}" was left for a check, and then ${obstacle.why}. Press ${key} before the check.`;
    throw new ActionError('ambiguous', message, { acted: true });
  }
  return undefined;
}

function pickFileInput(sight: Sight, target: Target | undefined): PageNode | ActionError {
  if (!target) return pickOne(sight, { role: 'file' });
  const tries = [{ ...target, role: 'file' }, target, { ...target, role: undefined }].map((attempt) =>
    pickOne(sight, attempt),
  );
  return tries.find((found) => !(found instanceof ActionError)) ?? pickOne(sight, target);
}

function upload(actor: Actor, target: Target | undefined, files: UploadFile[]): Promise<Located> {
  return actor.use(
    (sight) => pickFileInput(sight, target),
    (node) => {
      const holder = lineage(node).find((link) => is(link, 'label')) ?? node;
      return actor.try({ do: 'upload', node: descendants(holder).find(({ role }) => role === 'file') ?? node, files });
    },
  );
}

async function answerDialog(
  actor: Actor,
  { accept, value, asks }: Extract<Action, { op: 'dialog' }>,
  inputs: ActionInputs,
): Promise<string> {
  const { driver } = actor;
  const { dialogs } = driver;
  const sight = await driver.until((seen) => (seen.dialog || dialogs.alert !== undefined ? seen : undefined));
  // The words may mean a dialog drawn by the page, which a model can find.
  if (!sight) {
    const drawn = descendants((await driver.sight()).root).some(({ role }) => role === 'dialog');
    throw new ActionError('missing', 'No alert, confirm or prompt opened.', {
      target: { role: 'dialog', quoted: !drawn },
    });
  }
  const sentence = `${accept ? 'Accepted' : 'Dismissed'} the dialog "${dialogs.lastMessage}"`;
  if (!sight.dialog && (asks || value !== undefined)) {
    const message = `Only an alert opened, saying "${dialogs.lastMessage}", and it asked nothing. If it is meant, say "the alert".`;
    throw new ActionError('ambiguous', message);
  }
  const field = sight.dialog ? descendants(sight.root).find(isField) : undefined;
  if (value !== undefined && field) inputs.admit(value, field);
  await actor.send({ do: 'answer', accept, text: value });
  return sentence;
}
