import { vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';

/** The nouns for single elements, and the role that each stands for. */
const readRoleNoun = vocabulary({
  'button|btn|icon button': 'button',
  'link|hyperlink': 'link',
  tab: 'tab',
  option: 'option',
  'menu (item|option|entry)|menuitem': 'menuitem',
  'checkbox|check box|check-box|tickbox|tick box': 'checkbox',
  'radio [button|option]': 'radio',
  'toggle [switch]|switch': 'switch',
  'slider [control]': 'slider',
  '[text|input|form|entry] (field|box)|[text] input|textbox|textarea|text area|textfield|(rich text|rich-text) (area|field|box)|[rich text|rich-text] editor|[date] picker|datepicker|calendar (field|picker)':
    'field',
  '(dropdown|drop-down|drop down) [list|menu|box|field]|select [box|list|menu|field]|combobox|combo box|selector':
    'dropdown',
  'heading|headline': 'heading',
  'column (header|heading)': 'columnheader',
  'image|picture': 'img',
  canvas: 'canvas',
  'list item': 'listitem',
});

/** In "Alt Text field" the capital keeps Text in the name. */
export const readRole = Object.assign(
  (span: Span) => (/^\p{Lu}.* \p{Ll}+$/u.test(span.text) && !span.tokens[0]?.opens ? undefined : readRoleNoun(span)),
  { longest: readRoleNoun.longest },
);

/** The nouns for parts of a page. An empty role means any container of that name. */
export const readContainerRole = vocabulary({
  '[confirmation] (dialog [box|window]|modal [dialog|window]|popup|pop-up)': 'dialog',
  'table|grid': 'table',
  form: 'form',
  list: 'list',
  '(navigation|nav) [bar|menu]|navbar': 'navigation',
  'sidebar|side bar': 'complementary',
  '[page] header': 'banner',
  '[page] footer': 'contentinfo',
  toolbar: 'toolbar',
  tooltip: 'tooltip',
  'section|panel|area|region|pane|group|fieldset|widget|menu|frame': '',
  iframe: 'frame',
});

export const readPluralRole = vocabulary({
  '[table|data] (row|rows)': 'row',
  'list (item|items)': 'listitem',
  'button|buttons': 'button',
  'link|links': 'link',
  'tab|tabs': 'tab',
  'checkbox|checkboxes': 'checkbox',
  'radio (button|buttons)': 'radio',
  'heading|headings': 'heading',
  'image|images': 'img',
  'column|columns': 'columnheader',
  '[input] (field|fields)': 'field',
});

const FIELD_ROLES = ['field', 'dropdown', 'searchbox', 'slider'];

/** It holds a value that a user can change. */
export function isFieldRole(role: string | undefined): boolean {
  return role !== undefined && FIELD_ROLES.includes(role);
}
