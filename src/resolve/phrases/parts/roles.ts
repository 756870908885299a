import type { Target } from '../../../program/target.ts';
import { refine, vocabulary } from '../grammar/form.ts';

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
export const readRole = refine(
  readRoleNoun,
  (role, span) => !(/^\p{Lu}.* \p{Ll}+$/u.test(span.text) && !span.tokens[0]?.opens) && role,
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

/** These hold a value that a user can change. */
export const FIELDS = ['field', 'dropdown', 'searchbox', 'slider'];
export const TOGGLES = ['checkbox', 'switch', 'radio'];

/** The empty role is that of a target which has none. */
export const hasRole = (target: Target | undefined, ...roles: string[]): boolean => roles.includes(target?.role ?? '');
