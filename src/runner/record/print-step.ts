import type { Action } from '../../program/action.ts';
import type { Target } from '../../program/target.ts';

const QUOTES = ['""', '``', '“”', '「」'];
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export const ROLE_NOUNS: Record<string, string> = {
  button: 'button',
  link: 'link',
  tab: 'tab',
  option: 'option',
  checkbox: 'checkbox',
  radio: 'radio button',
  switch: 'switch',
  slider: 'slider',
  field: 'field',
  dropdown: 'dropdown',
  heading: 'heading',
  columnheader: 'column header',
  img: 'image',
  canvas: 'canvas',
};

export const CONTAINER_NOUNS: Record<string, string> = {
  dialog: 'dialog',
  navigation: 'navigation',
  complementary: 'sidebar',
  banner: 'header',
  contentinfo: 'footer',
  menu: 'menu',
  toolbar: 'toolbar',
  table: 'table',
  form: 'form',
};

/** In the first kind of quotes that the text does not close. */
export function quote(text: string): string {
  const [open, close] = QUOTES.find(([, closing = '']) => !text.includes(closing)) ?? '""';
  return `${open}${text}${close}`;
}

function ordinal(position: number): string {
  const ending = position % 100 > 10 && position % 100 < 14 ? 'th' : (['th', 'st', 'nd', 'rd'][position % 10] ?? 'th');
  return position === -1 ? 'last' : (ORDINALS[position - 1] ?? `${position}${ending}`);
}

function printRow(row: NonNullable<Target['row']>): string {
  return `the ${typeof row === 'number' ? ordinal(row) : quote(row[0] ?? '')} row`;
}

export function printTarget({ role = '', name, nth, row, column, within }: Target): string {
  const words = [nth && ordinal(nth), name !== undefined && quote(name), ROLE_NOUNS[role]].filter(Boolean).join(' ');
  const element = nth || role ? `the ${words}` : words;
  const record = row && printRow(row);
  const cell = column === undefined ? record : `the ${quote(column)} column of ${record}`;
  const noun = CONTAINER_NOUNS[within?.role ?? ''] ?? 'section';
  const container = within && (within.name === undefined ? `the ${noun}` : `the ${quote(within.name)} ${noun}`);
  return [element, cell, container].filter(Boolean).join(' in ');
}

/** An action in the words that the grammar reads back as that action. Nothing, where it has none. */
export function printStep(action: Action): string | undefined {
  const target = 'target' in action && action.target ? printTarget(action.target) : undefined;
  const at = (word: string): string => (target ? ` ${word} ${target}` : '');
  switch (action.op) {
    case 'click':
      return `${{ double: 'Double-click', right: 'Right-click', once: 'Click' }[action.how ?? 'once']} ${target}`;
    case 'hover':
      return `Hover over ${target}`;
    case 'fill':
      return action.value || !target ? `Type ${quote(action.value)}${at('into')}` : `Clear ${target}`;
    case 'tick':
    case 'untick':
      // The grammar has no words for this in a cell, where a click does the same.
      if (action.target.column !== undefined) return undefined;
      return `${action.op === 'untick' ? 'Untick' : action.target.role === 'radio' ? 'Select' : 'Tick'} ${target}`;
    case 'select':
      return `Select ${quote(action.value)}${at('from')}`;
    case 'press':
      return `Press ${/^(Enter|Escape|F\d+|Arrow\w+|\w+\+.+)$/.test(action.key) ? action.key : `the ${action.key.length > 1 ? action.key : quote(action.key)} key`}${at('in')}`;
    case 'drag':
      return `Drag ${target} onto ${printTarget(action.onto)}`;
    case 'upload':
      return `Upload ${action.files.map(quote).join(' and ')}${at('to')}`;
    case 'goto':
      return `Go to ${/^[^\s"'`,;]*[\w/]$|^\/$/.test(action.url) ? action.url : quote(action.url)}`;
    case 'back':
    case 'forward':
      return `Go ${action.op}`;
    case 'reload':
      return 'Reload the page';
    case 'dialog':
      if (action.value !== undefined) return `Answer the prompt with ${quote(action.value)}`;
      return `${action.accept ? 'Accept' : 'Dismiss'} the confirmation`;
    case 'switch-tab':
      return `Switch to the ${quote(String(action.tab))} browser tab`;
    default:
      return undefined;
  }
}
