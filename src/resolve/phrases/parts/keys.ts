import { refine, vocabulary } from '../grammar/form.ts';
import { Span } from '../grammar/span.ts';

const readNamedKey = vocabulary({
  'enter|return': 'Enter',
  tab: 'Tab',
  'esc|escape': 'Escape',
  'space|spacebar|space bar': 'Space',
  backspace: 'Backspace',
  'delete|del': 'Delete',
  insert: 'Insert',
  home: 'Home',
  end: 'End',
  'pageup|page up': 'PageUp',
  'pagedown|page down': 'PageDown',
  'up|arrowup|arrow up|up arrow': 'ArrowUp',
  'down|arrowdown|arrow down|down arrow': 'ArrowDown',
  'left|arrowleft|arrow left|left arrow': 'ArrowLeft',
  'right|arrowright|arrow right|right arrow': 'ArrowRight',
});

const readModifier = vocabulary({
  'ctrl|control': 'Control',
  shift: 'Shift',
  'alt|option': 'Alt',
  'cmd|command|meta': 'Meta',
});

/** Playwright's name for a key or chord. */
export function readKey(span: Span): string | undefined {
  const parts = (span.quotation ?? span.text).split(/\s*\+\s*|(?<=\w)-(?=\w)/);
  const last = parts.pop() ?? '';
  const modifiers = parts.map((part) => Span.of(part).read(readModifier));
  if (modifiers.includes(undefined) || last.startsWith('"')) return undefined;
  // A capital would add Shift to the chord.
  const character = parts.length > 0 && !modifiers.includes('Shift') ? last.toLowerCase() : last;
  const named = /^f([1-9]|1[0-2])$/i.test(last) ? last.toUpperCase() : Span.of(last).read(readNamedKey);
  const key = /^[!-~]$/.test(last) ? character : named;
  return key && [...modifiers, key].join('+');
}

/** Delete and 7 are also likely names for a button. */
const BUTTON_NAME = /^(delete|insert|home|end|up|down|left|right|.)$/i;
export const readObviousKey = refine(readKey, (key, { word }) => !BUTTON_NAME.test(word) && key);
