import { elementAt, elementOf, handles, lineage } from './elements.ts';
import { expectInput, hasFocus } from './guard.ts';
import { coveredBy } from './pointer.ts';
import type { Probe } from './protocol.ts';
import { DISABLED, SEGMENTED_INPUT, tidy } from './semantics.ts';

const TAKES_NO_KEYS = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'range', 'color']);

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

function assign(element: HTMLInputElement, value: string): ReturnType<Probe['enter']> {
  // The prototype's setter gets past frameworks that shadow `value` to detect changes.
  const set = (text: string): boolean => Reflect.set(HTMLInputElement.prototype, 'value', text, element);
  const before = element.value;
  set(value);
  if (element.value.toLowerCase() !== value.toLowerCase()) {
    set(before);
    return { obstacle: `a ${element.type} field does not take that value` };
  }
  announce(element);
  return 'assigned';
}

export const enter: Probe['enter'] = (key, value) => {
  const element = elementOf(key);
  if (!(element instanceof HTMLElement)) return { obstacle: 'it left the page' };
  if (element.matches(DISABLED)) return { obstacle: 'it is disabled' };
  if (value !== undefined && element.matches('[readonly]')) return { obstacle: 'it is read-only' };
  const backdrop = hasFocus(element) ? undefined : backdropOver(element);
  if (backdrop) return { obstacle: coveredBy(backdrop) };
  if (value !== undefined && element instanceof HTMLInputElement && element.matches(SEGMENTED_INPUT))
    return assign(element, value);
  element.focus();
  if (!hasFocus(element)) return { obstacle: 'it does not take the focus' };
  if (value === undefined) return 'focused';

  if (element instanceof HTMLInputElement && TAKES_NO_KEYS.has(element.type)) return assign(element, value);
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
  else if (element.isContentEditable) getSelection()?.selectAllChildren(element);
  else return { obstacle: 'it is not a text field' };
  expectInput(element, 'keys');
  // A mask or a filter that works on keys would never see text that is put in whole.
  return element instanceof HTMLInputElement && handles(element, 'keys') ? 'focused-keywise' : 'focused';
};

export function choose(key: number, label: string): boolean {
  const element = elementOf(key);
  if (!(element instanceof HTMLSelectElement)) return false;
  const option = [...element.options].find(
    (candidate) => !candidate.matches(':disabled') && (label ? tidy(candidate.label) === label : !candidate.value),
  );
  if (!option) return false;
  element.focus();
  option.selected = true;
  announce(element);
  return true;
}
