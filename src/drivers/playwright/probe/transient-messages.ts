import { PROGRESS_TEXT } from '../../../sight/progress.ts';
import { hasTimedOut, nextFrame, noteFigure, noteMessage } from './activity.ts';
import { noteChanges, WORK_ATTRIBUTES } from './during-work.ts';
import { keyOf, lineage } from './elements.ts';
import { atOneMoment } from './moment.ts';
import { MESSAGE_MARK, type TransientMessage } from './protocol.ts';
import { isNativeField } from './semantics.ts';
import { rawText, snapshot } from './snapshot.ts';
import { MESSAGE_HINT } from './traits.ts';

const MAX_MESSAGE_LENGTH = 400;
const MAX_CHANGES_A_FRAME = 60;
const MAX_WATCH_MS = 3000;
const LIVE = '[role=alert], [role=status], [aria-live], output';
const LIKELY_MESSAGES = `${LIVE}, [class*=toast], [class*=flash], [class*=alert], [class*=message], [class*=error]`;
const NOT_A_MESSAGE =
  'tr, [role=row], [role=option], [role=listbox], select, a[href], button, label, nav, [contenteditable]';

// The console reaches the engine in order and outlives a navigation, with nothing to set up.
const send = console.debug.bind(console);
const report = (transientMessages: TransientMessage[]): void => send(MESSAGE_MARK + JSON.stringify(transientMessages));
const changed = new Set<Element>();
/** Texts that nothing marks as messages, with when they appeared. */
const plain = new Map<Element, number>();
/** Elements whose text has just been put there, even if it is the same as before. */
const written = new WeakSet<Element>();
const lastText = new WeakMap<Element, string>();
/** They showed no words when they last changed, and may come to without another change of their own. */
const unseen = new Set<Element>();

const observer = new MutationObserver((records) => {
  noteChanges(records);
  if (!changed.size) reportNextFrame();
  for (const { type, target, addedNodes, removedNodes } of records) {
    const replaced = type !== 'childList' || removedNodes.length > 0;
    for (const node of replaced ? [target, ...addedNodes] : addedNodes) {
      const element = node instanceof Element ? node : node.parentElement;
      // What took another's place is told as its parent's new text, so that the old text stops counting.
      const successor = replaced && node !== target && element !== target;
      if (element && (!successor || isMessage(element))) changed.add(element);
      if (element && (node !== target || type === 'characterData')) written.add(element);
      if (node !== target && element?.firstElementChild) addMessagesIn(element);
    }
  }
});

function addMessagesIn(container: ParentNode): void {
  for (const element of container.querySelectorAll(LIKELY_MESSAGES)) {
    changed.add(element);
    written.add(element);
  }
}

function isMessage(element: Element): boolean {
  return lineage(element)
    .slice(0, 3)
    .some(
      (link) =>
        link !== document.body &&
        (link.matches(LIVE) ||
          MESSAGE_HINT.test(`${link.id} ${link.getAttribute('class')}`) ||
          (link === element && getComputedStyle(link).position === 'fixed')),
    );
}

/** "No orders yet" before the data came, or an entry that was rolled back, is taken back with an empty text. */
function withdrawn(): TransientMessage[] {
  return [...plain].flatMap(([element, shownAt]) => {
    const isGone = !element.isConnected || !element.textContent.includes(lastText.get(element)?.slice(0, 3) ?? '');
    if (isGone || performance.now() - shownAt > MAX_WATCH_MS) plain.delete(element);
    return isGone && !hasTimedOut(shownAt) ? { key: keyOf(element), text: '', message: false } : [];
  });
}

/** A word that is set in bold is told with the words around it, which may deny it. */
function sentenceOf(element: Element): Element {
  const parent = element.parentElement;
  const isPart =
    parent && element.matches('b, strong, em, i, u, mark, code, span') && !element.matches(LIKELY_MESSAGES);
  const hasWords = isPart && [...parent.childNodes].some((part) => part instanceof Text && /\p{L}/u.test(part.data));
  return hasWords ? sentenceOf(parent) : element;
}

function shownText(element: Element): string {
  const { node } = snapshot(element);
  return node ? rawText(node).trim() : '';
}

/** What an animation has brought into sight was there before this input. Restyled as it closes, it would seem new. */
function catchUp(): void {
  for (const element of unseen) if (element.isConnected) lastText.set(element, shownText(element));
  unseen.clear();
}

const reportNextFrame = (): void => void nextFrame().then(() => atOneMoment(reportChanges));

function reportChanges(): void {
  for (const element of [...changed].slice(-MAX_CHANGES_A_FRAME))
    if (!element.firstElementChild && /^[^\d:]{0,20}\d[^:]{0,30}$/.test(element.textContent)) noteFigure(element);
  const candidates = [...new Set([...changed].slice(-MAX_CHANGES_A_FRAME * 10).map(sentenceOf))].filter(
    (element) =>
      element.isConnected &&
      !element.closest(NOT_A_MESSAGE) &&
      (element.matches(LIVE) || !element.querySelector('tr, input, script, [role=option]')),
  );
  changed.clear();
  const transientMessages = withdrawn();
  for (const element of candidates.slice(-MAX_CHANGES_A_FRAME)) {
    if (element.textContent.length > MAX_MESSAGE_LENGTH * 2) continue;
    const text = shownText(element);
    if (!text && (element.textContent.trim() || isMessage(element))) unseen.add(element);
    // The latest are kept, since a page's many hidden parts would leave no room for a dialog that opens.
    for (const oldest of unseen) if (unseen.size > MAX_CHANGES_A_FRAME) unseen.delete(oldest);
    const anew = written.delete(element) || lastText.get(element) === '';
    if (text === lastText.get(element)) {
      if (text && anew && isMessage(element))
        transientMessages.push({ key: keyOf(element), text, message: true, anew, unchanged: true });
      continue;
    }
    lastText.set(element, text);
    if (!text || text.length > MAX_MESSAGE_LENGTH) continue;
    const message = isMessage(element);
    // An item that joined a list and left it again is data that did not last.
    if (!message && (element.closest('li, article') || element.querySelector('li, article'))) continue;
    if (message && !PROGRESS_TEXT.test(text)) noteMessage();
    if (!message && plain.size < MAX_CHANGES_A_FRAME) plain.set(element, performance.now());
    transientMessages.push({ key: keyOf(element), text, message, anew });
  }
  if (transientMessages.length) report(transientMessages);
}

export function observe(root: Node): void {
  const attributeFilter = ['class', 'style', 'hidden', 'open', 'data-state', ...WORK_ATTRIBUTES];
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter });
}

/** Tells the engine of short texts as they appear, since a toast can be gone before anyone looks. */
export function watchMessages(): void {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => atOneMoment(catchUp), true);
  // The browser's own "Please fill out this field" bubble is in no DOM.
  addEventListener(
    'invalid',
    ({ target }) => {
      if (!(target instanceof Element) || !isNativeField(target)) return;
      setTimeout(() => {
        if (target.matches(':focus')) report([{ key: keyOf(target), text: target.validationMessage, message: true }]);
      });
    },
    true,
  );
  addEventListener(
    'DOMContentLoaded',
    () => {
      observe(document);
      addMessagesIn(document);
      if (changed.size) reportNextFrame();
    },
    true,
  );
}
