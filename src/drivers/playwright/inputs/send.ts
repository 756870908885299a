import { setTimeout as sleep } from 'node:timers/promises';
import { FAILURE } from '../../../sight/text.ts';
import { has } from '../../../sight/tree.ts';
import type { Input, Receipt } from '../../input.ts';
import { DISABLED_CONTROL, GONE } from '../../obstacle.ts';
import type { Session } from '../session.ts';
import { leave, press, type } from './keyboard.ts';
import { goTo, travel } from './navigate.ts';
import { click, drag, hover } from './pointer.ts';
import { askProbe, input, painted } from './probe.ts';
import { slide } from './slider.ts';
import { upload } from './upload.ts';

type InputOf<Name extends Input['do']> = Extract<Input, { do: Name }>;

export async function send(session: Session, given: Input): Promise<Receipt> {
  switch (given.do) {
    case 'click':
      return click(session, given.node, given);
    case 'hover':
      return hover(session, given.node);
    case 'drag':
      return drag(session, given.node, given.onto);
    case 'type':
      return type(session, given);
    case 'press':
      return press(session, given.key, given.node);
    case 'leave':
      return leave(session, given.node);
    case 'choose':
      return choose(session, given);
    case 'slide':
      return slide(session, given.node, given.to);
    case 'scroll':
      return scroll(session, given);
    case 'upload':
      return upload(session, given.node, given.files);
    case 'open':
      await goTo(session, given.address);
      break;
    case 'back':
    case 'forward':
    case 'reload':
      await travel(session, given.do);
      break;
    case 'keys':
      session.beginAction();
      await input(session, session.page.keyboard.type(given.text));
      break;
    case 'answer':
      if (session.dialogs.isOpen) {
        session.beginAction();
        await session.dialogs.answer(given.accept, given.text);
      } else session.dialogs.acknowledged = true;
      break;
    case 'switch-tab': {
      const tab = session.tabs.all[given.index];
      if (!tab) return GONE;
      session.beginAction();
      session.tabs.choose(tab);
      await tab.bringToFront();
      break;
    }
    case 'close-tab':
      session.beginAction();
      await session.page.close();
      break;
    case 'resize':
      session.beginAction();
      await session.page.setViewportSize({ width: given.width, height: given.height });
      break;
    case 'wait':
      await wait(session, given);
  }
  return {};
}

async function choose(session: Session, { node, option }: InputOf<'choose'>): Promise<Receipt> {
  if (has(node, 'disabled')) return DISABLED_CONTROL;
  const reachable = (await askProbe(session, node, 'aim', node.key, { press: false })) ?? GONE;
  if ('obstacle' in reachable) return reachable;
  session.beginAction();
  const chosen = await askProbe(session, node, 'choose', node.key, option);
  return chosen === false ? { obstacle: 'refuses', why: 'that option is disabled or has left the page' } : {};
}

async function scroll(session: Session, { node, to, isAction }: InputOf<'scroll'>): Promise<Receipt> {
  if (isAction) session.beginAction();
  session.latest = undefined;
  // The root of a document may be a pane as well.
  const moves = [node]
    .flat()
    .flatMap((pane) => [
      ...(pane.document && to !== 'view' ? [askProbe(session, pane, 'scroll', undefined, to)] : []),
      ...(!pane.document || pane.scrolls || to === 'view' ? [askProbe(session, pane, 'scroll', pane.key, to)] : []),
    ]);
  const moved = (await Promise.all(moves)).includes(true);
  // Lists and feeds hear of a scroll only as the next frame is drawn.
  await painted(session);
  return { moved };
}

async function wait(session: Session, { ms, signal }: InputOf<'wait'>): Promise<void> {
  // An alert that the last action raised is still the next line's to read or accept.
  const { messages, acknowledged } = session.dialogs;
  const { before } = session;
  // A test may wait for a message to go, but an error that no line has seen still happened.
  session.beginAction((text) => session.transientMessages.wereRead || !FAILURE.test(text));
  session.before = before;
  Object.assign(session.dialogs, { messages, acknowledged });
  await sleep(ms, undefined, { signal });
}
