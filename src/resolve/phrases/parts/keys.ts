import { vocabulary } from '../grammar/form.ts';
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

const MODIFIERS = new Map(
  Object.entries({
    ctrl: 'Control',
    control: 'Control',
    shift: 'Shift',
    alt: 'Alt',
    option: 'Alt',
    cmd: 'Meta',
    command: 'Meta',
    meta: 'Meta',
  }),
);

/** Playwright's name for a key or chord. */
export function readKey(span: Span): string | undefined {
  const parts = (span.quotation ?? span.text).split(/\s*\+\s*|(?<=\w)-(?=\w)/);
  const last = parts.pop() ?? '';
  const modifiers = parts.map((part) => MODIFIERS.get(part.toLowerCase()));
  if (modifiers.includes(undefined) || last.startsWith('"')) return undefined;
  // A capital would add Shift to the chord.
  const character = /^[!-~]$/.test(last)
    ? parts.length > 0 && !modifiers.includes('Shift')
      ? last.toLowerCase()
      : last
    : undefined;
  const key = /^f([1-9]|1[0-2])$/i.test(last) ? last.toUpperCase() : (character ?? Span.of(last).read(readNamedKey));
  return key && [...modifiers, key].join('+');
}

/** A key that is not also a likely name for a button, as Delete and 7 are. */
export function readObviousKey(span: Span): string | undefined {
  return /^(delete|insert|home|end|up|down|left|right|.)$/i.test(span.quotation ?? span.text)
    ? undefined
    : readKey(span);
}
