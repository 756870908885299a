import { DISABLED_CONTROL, GONE, type Obstacle } from '../../obstacle.ts';
import { elementAt, elementOf, handles, lineage } from './elements.ts';
import { expectInput, hasFocus } from './guard.ts';
import { coveredBy } from './pointer.ts';
import type { Entry, Probe } from './protocol.ts';
import { DISABLED, tidy } from './semantics.ts';
import { isUnheard, untilStarted } from './start-up.ts';

const TAKES_NO_KEYS = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'color']);

function announce(element: Element): void {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

/** The backdrop of a modal or a paywall. A list of suggestions or a floating label keeps nobody out of a field. */
function backdropOver(element: Element): Element | undefined {
  const box = element.getBoundingClientRect();
  const hit = elementAt(box.x + box.width / 2, box.y + box.height / 2) ?? elementAt(innerWidth / 2, innerHeight / 2);
  const around = lineage(element);
  return (hit ? lineage(hit) : []).find((link) => {
    if (around.includes(link) || getComputedStyle(link).position !== 'fixed') return false;
    const { width, height } = link.getBoundingClientRect();
    return width > innerWidth * 0.9 && height > innerHeight * 0.9;
  });
}

function assign(element: HTMLInputElement, value: string): Entry | Obstacle {
  // The prototype's setter gets past frameworks that shadow `value` to detect changes.
  const set = (text: string): boolean => Reflect.set(HTMLInputElement.prototype, 'value', text, element);
  const before = element.value;
  set(value);
  if (element.value.toLowerCase() !== value.toLowerCase()) {
    set(before);
    return { obstacle: 'refuses', why: `a ${element.type} field does not take that value` };
  }
  announce(element);
  return { by: 'assigned', isUnheard: isUnheard(element, 'typing') };
}

export const enter: Probe['enter'] = async (key, value, isEditor) => {
  const element = elementOf(key);
  const canFocus = element instanceof HTMLElement || element instanceof SVGElement;
  if (!canFocus || (value !== undefined && (await untilStarted(element, 'typing')))) return GONE;
  if (element.matches(DISABLED)) return DISABLED_CONTROL;
  if (value !== undefined && element.matches('[readonly]')) return { obstacle: 'refuses', why: 'it is read-only' };
  const backdrop = hasFocus(element) ? undefined : backdropOver(element);
  if (backdrop) return coveredBy(backdrop);
  const isText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  if (value !== undefined && !isText && !isEditor && !(element instanceof HTMLElement && element.isContentEditable))
    return { obstacle: 'wrong-kind', why: 'it is not a text field' };
  element.focus();
  if (!hasFocus(element)) return { obstacle: 'refuses', why: 'it does not take the focus' };
  if (value === undefined) return { by: 'text' };

  if (element instanceof HTMLInputElement && TAKES_NO_KEYS.has(element.type)) return assign(element, value);
  expectInput(element, 'keys', () => hasFocus(element));
  if (isEditor || !isText) return { by: 'editor' };
  element.select();
  // A mask or a filter that works on keys would never see text that is put in whole.
  const by = element instanceof HTMLInputElement && handles(element, 'keys') ? 'keys' : 'text';
  return { by, isUnheard: isUnheard(element, 'typing') };
};

export const paste: Probe['paste'] = (key, text) => {
  const element = elementOf(key);
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true });
  return element !== undefined && hasFocus(element) && !element.dispatchEvent(event);
};

export function leave(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function choose(key: number, label: string): boolean {
  const element = elementOf(key);
  if (!(element instanceof HTMLSelectElement)) return false;
  const option = [...element.options].find(
    (candidate) => !candidate.matches(':disabled') && (label ? tidy(candidate.label) === label : !candidate.value),
  );
  const clears = element.multiple && !label;
  if (!option && !clears) return false;
  element.focus();
  if (clears) element.selectedIndex = -1;
  else if (option) option.selected = true;
  announce(element);
  return true;
}
