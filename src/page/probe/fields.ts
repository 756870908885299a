import { elementOf } from './elements.ts';
import type { Probe } from './protocol.ts';
import { DISABLED, tidy } from './semantics.ts';

const TAKES_NO_KEYS = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'range', 'color']);

function announce(element: Element): void {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

export const enter: Probe['enter'] = (key, value) => {
  const element = elementOf(key);
  if (!(element instanceof HTMLElement)) return { obstacle: 'it left the page' };
  if (element.matches(DISABLED)) return { obstacle: 'it is disabled' };
  if (value !== undefined && element.matches('[readonly]')) return { obstacle: 'it is read-only' };
  element.focus();
  if (!element.matches(':focus') && document.activeElement !== element)
    return { obstacle: 'it does not take the focus' };
  if (value === undefined) return 'focused';

  if (element instanceof HTMLInputElement && TAKES_NO_KEYS.has(element.type)) {
    // The prototype's setter gets past frameworks that shadow `value` to detect changes.
    Reflect.set(HTMLInputElement.prototype, 'value', value, element);
    if (element.value.toLowerCase() !== value.toLowerCase())
      return { obstacle: `a ${element.type} field does not take that value` };
    announce(element);
    return 'assigned';
  }
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.select();
    // Boxes for one digit each pass the focus on as keys arrive.
    return element.maxLength === 1 ? 'focused-keywise' : 'focused';
  }
  if (!element.isContentEditable) return { obstacle: 'it is not a text field' };
  getSelection()?.selectAllChildren(element);
  return 'focused';
};

export function choose(key: number, label: string): void {
  const element = elementOf(key);
  if (!(element instanceof HTMLSelectElement)) return;
  const option = [...element.options].find((candidate) => !candidate.disabled && tidy(candidate.label) === label);
  if (!option) return;
  element.focus();
  option.selected = true;
  announce(element);
}
