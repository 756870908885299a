import { normalise } from '../../../sight/text.ts';
import type { PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { InputOf, Receipt } from '../../input.ts';
import { GONE } from '../../obstacle.ts';
import { isFault } from '../errors.ts';
import { insertInFirefox } from '../firefox/insert-text.ts';
import { firefoxRules } from '../firefox/rules.ts';
import type { Delivery } from '../probe/protocol.ts';
import { frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { isScriptless } from './pointer.ts';
import { askProbe, input, painted } from './probe.ts';

const MAX_KEYS = 60;

export async function type(session: Session, typing: InputOf<'type'>): Promise<Receipt> {
  const { node, text, isSecret = false, append } = typing;
  if (!frameOf(node)) {
    session.dialogs.typed = text;
    return {};
  }
  session.beginAction();
  const entered = await askProbe(session, node, 'enter', node.key, text, node.entry === 'code');
  // A dialog that opened meanwhile is the page's answer to a value that was set, but has kept any keys out.
  if (!entered) return session.dialogs.isOpen && /date|time|month|week|color/.test(node.inputType ?? '') ? {} : GONE;
  if ('obstacle' in entered) return entered;
  const { by, isUnheard } = entered;
  if (by === 'assigned') return { isUnheard };
  if (by === 'editor') await selectAll(session);
  // All is selected by now, and an arrow key goes to the end of that.
  if (append) await input(session, session.page.keyboard.press('ArrowRight'));
  const inserted = await (by === 'editor'
    ? typeInEditor(session, typing)
    : sendKeys(session, node, text, node.oneCharacter || (by === 'keys' && !isSecret), isSecret));
  const { delivery: seen, value: holds } = (await askProbe(session, node, 'typed', node.key)) ?? {};
  const delivery = seen === 'stopped' ? seen : (inserted ?? seen);
  if (delivery === 'stopped' || (delivery === 'unseen' && !isScriptless(node)))
    return { obstacle: 'refuses', why: 'it does not keep the focus' };
  const isUntold = isSecret || node.inputType === 'password' || node.entry === 'code';
  return {
    isUnheard,
    holds: holds === undefined || isUntold || normalise(holds) === normalise(text) ? undefined : holds,
  };
}

/** An editor keeps its own text and selection, and learns of changes only by the keys. */
async function selectAll(session: Session): Promise<void> {
  await input(session, session.page.keyboard.press('ControlOrMeta+a'));
  await painted(session);
}

async function typeInEditor(session: Session, typing: InputOf<'type'>): Promise<Delivery | undefined> {
  const { node, text, isSecret = false, append } = typing;
  if (!append) await input(session, session.page.keyboard.press('Backspace'));
  if (!text) return undefined;
  await painted(session);
  if (node.entry === 'code') {
    // Typed code gets closing brackets and indents that the test did not write. Pasted code does not.
    return (await askProbe(session, node, 'paste', node.key, text)) ? undefined : insert(session, node, text);
  }
  // Enter sends a message in some editors, so a line break is never pressed.
  if (text.includes('\n') && (await askProbe(session, node, 'paste', node.key, text))) return undefined;
  const inserted = await sendKeys(session, node, text, false, isSecret);
  await painted(session);
  return inserted;
}

/** Puts text in whole. It says what became of it only where the probe can't see that. */
async function insert(session: Session, node: PageNode, text: string): Promise<Delivery | undefined> {
  if (firefoxRules(session.context))
    return (await session.responsive(insertInFirefox(node, text))) === false ? 'stopped' : 'arrived';
  await input(session, session.page.keyboard.insertText(text));
  return undefined;
}

async function sendKeys(
  session: Session,
  node: PageNode,
  text: string,
  keywise: boolean,
  isSecret: boolean,
): Promise<Delivery | undefined> {
  const { keyboard } = session.page;
  const characters = [...text];
  const last = characters.pop();
  // Firefox takes a character that has no key only by `insert`.
  const hasKeys = (part: string): boolean => !firefoxRules(session.context) || /^[ -~]*$/.test(part);
  if (last === undefined) await input(session, keyboard.press('Delete'));
  else if (keywise && hasKeys(text) && text.length <= MAX_KEYS && !/[\n\t]/.test(text)) {
    await input(session, keyboard.type(characters.join('')));
    // What the page said of a half-typed value is not what it says of the value.
    session.transientMessages.forget();
    await input(session, keyboard.type(last));
  } else if (isSecret || /\s/.test(last) || !hasKeys(last)) return insert(session, node, text);
  else {
    // The last character is a real key press, which is what autocompletes and live filters listen for.
    if (characters.length && (await insert(session, node, characters.join(''))) === 'stopped') return 'stopped';
    await input(session, keyboard.type(last));
  }
  return undefined;
}

export async function press(session: Session, key: string, node?: PageNode): Promise<Receipt> {
  const entered = node && ((await askProbe(session, node, 'enter', node.key)) ?? GONE);
  if (entered && 'obstacle' in entered) return entered;
  await session.responsive(session.clipboard.beforePress(session.page, key));
  session.beginAction();
  await input(session, session.page.keyboard.press(key)).catch((error: unknown) => {
    throw isFault(error, 'unknown-key') ? new ActionError('ambiguous', `There is no key called "${key}".`) : error;
  });
  return {};
}

export async function leave(session: Session, node: PageNode): Promise<Receipt> {
  session.latest = undefined;
  await askProbe(session, node, 'leave');
  return {};
}
