import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../../program/action.ts';
import { describeTarget, type Target } from '../../../program/target.ts';
import { isTitle } from '../../../sight/sections.ts';
import { FAILURE } from '../../../sight/text.ts';
import { descendants, has, isControl, isField, lineage, type PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { isFault } from '../errors.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { toggle } from './choices.ts';
import { hasChanged, type Located, pickOne, withElement } from './locate.ts';
import { closeTab, goTo, switchTab, travel } from './navigate.ts';
import { click, drag, hover, input, type Obstacle } from './pointer.ts';
import { scroll } from './scroll.ts';
import { select } from './select.ts';
import { typeInto } from './type-into.ts';
import { type UploadFile, upload } from './upload.ts';

export type PageAction = Exclude<Action, { op: 'remember' }>;

/** What an action needs from the test that it belongs to. */
export interface ActionInputs {
  signal: AbortSignal;
  address(url: string): string;
  file(name: string): Promise<UploadFile>;
  /** Throws unless the value may go into this field. Says whether it holds a secret. */
  admit(value: string, field: PageNode): boolean;
}

export interface Performed {
  /** What was done, for the evidence. */
  sentence: string;
  /** The element that the action's target found. */
  located?: Located;
}

/** Carries out one action whose expressions have been filled in. */
export async function perform(session: Session, action: PageAction, inputs: ActionInputs): Promise<Performed> {
  const on = async (verb: string, target: Target, use: (node: PageNode) => Promise<Obstacle>): Promise<Performed> => ({
    sentence: `${verb} ${describeTarget(target)}`,
    located: await withElement(session, target, use),
  });
  switch (action.op) {
    case 'goto': {
      const address = inputs.address(action.url);
      await goTo(session, address);
      return { sentence: `Opened ${address}` };
    }
    case 'back':
    case 'forward':
    case 'reload':
      await travel(session, action.op);
      return { sentence: action.op === 'reload' ? 'Reloaded the page' : `Went ${action.op}` };
    case 'click': {
      if (await closesAlert(session, action.target)) return { sentence: 'Closed the alert' };
      const verb = { double: 'Double-clicked', right: 'Right-clicked', left: 'Clicked' }[action.how ?? 'left'];
      const clicked = await on(verb, action.target, (node) => click(session, node, action));
      if (clicked.located) await refuseIdleHeading(session, action.target, clicked.located);
      return clicked;
    }
    case 'hover':
      return on('Hovered over', action.target, (node) => hover(session, node));
    case 'tick':
    case 'untick':
      return on(action.op === 'tick' ? 'Ticked' : 'Unticked', action.target, (node) =>
        toggle(session, node, action.op === 'tick'),
      );
    case 'fill':
      return typeInto(session, action.target, action.value, inputs.admit);
    case 'select': {
      const located = await select(session, action.target, action.value);
      return {
        sentence: `Chose "${action.value}"${action.target ? ` in ${describeTarget(action.target)}` : ''}`,
        located,
      };
    }
    case 'press':
      return press(session, action.key, action.target);
    case 'scroll':
      return {
        sentence: `Scrolled ${action.to ?? ''} ${describeTarget(action.target)}`.replace('  ', ' to '),
        located: await scroll(session, action.target, action.to),
      };
    case 'drag': {
      await withElement(session, action.onto, async () => undefined);
      const dragged = await on('Dragged', action.target, async (node) => {
        const onto = pickOne(session.latest ?? (await session.sight()), action.onto);
        return onto instanceof ActionError ? { obstacle: onto.message } : drag(session, node, onto);
      });
      // A canvas shows nothing of a drag, and a test may mean it to be refused, so this is told, not failed.
      const isIdle = dragged.located && !hasChanged(dragged.located.sight, await session.look('ready'));
      const outcome = isIdle ? ', which changed no element' : '';
      return { ...dragged, sentence: `${dragged.sentence} onto ${describeTarget(action.onto)}${outcome}` };
    }
    case 'upload': {
      const located = await upload(session, action.target, await Promise.all(action.files.map(inputs.file)));
      return { sentence: `Uploaded ${action.files.join(', ')}`, located };
    }
    case 'dialog':
      return answerDialog(session, action, inputs);
    case 'switch-tab':
      await switchTab(session, action.tab);
      return { sentence: `Switched to the tab at ${session.page.url()}` };
    case 'close-tab':
      await closeTab(session);
      return { sentence: 'Closed the tab' };
    case 'viewport':
      session.beginAction();
      await session.page.setViewportSize(action);
      return { sentence: `Set the window to ${action.width} by ${action.height}` };
    case 'wait': {
      if (!action.seconds) {
        await session.look('settled');
        return { sentence: 'Waited for the page to settle' };
      }
      const startedAt = performance.now();
      // An alert that the last action raised is still the next line's to read or accept.
      const { messages, acknowledged } = session.dialogs;
      const { before } = session;
      // A test may wait for a message to go, but an error that no line has seen still happened.
      session.beginAction((text) => session.transientMessages.wereRead || !FAILURE.test(text));
      session.before = before;
      Object.assign(session.dialogs, { messages, acknowledged });
      await sleep(action.seconds * 1000, undefined, { signal: inputs.signal });
      return { sentence: `Waited ${((performance.now() - startedAt) / 1000).toFixed(1)} s` };
    }
  }
}

/** With its button gone, "Click Sign in" finds the heading of that name, and nothing is tested. */
async function refuseIdleHeading(session: Session, target: Target, { node, sight }: Located): Promise<void> {
  const isHeading =
    lineage(node).slice(0, 2).some(isTitle) &&
    !target.role &&
    !lineage(node).some((link) => link.clickable || isControl(link));
  if (!isHeading || hasChanged(sight, await session.look('ready'))) return;
  const mayBlur = descendants(sight.root).some((part) => has(part, 'focused'));
  const message = `Only a heading is called ${describeTarget(target)}, and a click on it does nothing.`;
  throw new ActionError(mayBlur ? 'ambiguous' : 'missing', message, { target, node, acted: true });
}

/** An alert is closed as it opens, so "Click OK" has nothing left to do. */
async function closesAlert(session: Session, target: Target): Promise<boolean> {
  if (target.name?.toLowerCase() !== 'ok') return false;
  const { dialogs } = session;
  const sight = await session.sight();
  const closes = !sight.dialog && dialogs.lastMessage !== undefined && pickOne(sight, target) instanceof ActionError;
  dialogs.acknowledged ||= closes;
  return closes;
}

async function press(session: Session, key: string, target: Target | undefined): Promise<Performed> {
  const located =
    target &&
    (await withElement(session, target, async (node) => {
      const frame = frameOf(node);
      const entered = frame && (await session.responsive(callProbe(frame, 'enter', node.key)));
      return typeof entered === 'object' ? entered : undefined;
    }));
  const { dialog } = located?.sight ?? (await session.sight());
  if (dialog && key !== 'Enter' && key !== 'Escape')
    throw new ActionError('blocked', 'A browser dialog is open. Accept or dismiss it first.');
  session.beginAction();
  await input(session, dialog ? session.dialogs.answer(key === 'Enter') : session.page.keyboard.press(key)).catch(
    (error: unknown) => {
      throw isFault(error, 'unknown-key') ? new ActionError('missing', `There is no key called "${key}".`) : error;
    },
  );
  return { sentence: `Pressed ${key}`, located };
}

async function answerDialog(
  session: Session,
  { accept, value, asks }: Extract<Action, { op: 'dialog' }>,
  inputs: ActionInputs,
): Promise<Performed> {
  const { dialogs } = session;
  const sight = await session.until((seen) => (seen.dialog || !dialogs.acknowledged ? seen : undefined));
  // The words may mean a dialog drawn by the page, which a model can find.
  if (!sight) {
    const drawn = descendants((await session.sight()).root).some(({ role }) => role === 'dialog');
    throw new ActionError('missing', 'No alert, confirm or prompt opened.', {
      target: { role: 'dialog', quoted: !drawn },
    });
  }
  const sentence = `${accept ? 'Accepted' : 'Dismissed'} the dialog "${dialogs.lastMessage}"`;
  if (!sight.dialog && (asks || value !== undefined)) {
    const message = `Only an alert opened, saying "${dialogs.lastMessage}", and it asked nothing. If it is meant, say "the alert".`;
    throw new ActionError('ambiguous', message);
  }
  if (!sight.dialog) {
    dialogs.acknowledged = true;
    return { sentence };
  }
  const field = descendants(sight.root).find(isField);
  if (value !== undefined && field) inputs.admit(value, field);
  session.beginAction();
  await dialogs.answer(accept, value);
  return { sentence };
}
