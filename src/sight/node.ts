// What a driver reports of a page. It is all plain JSON.

export type NodeState =
  | 'disabled'
  | 'checked'
  | 'selected'
  | 'focused'
  | 'expanded'
  | 'readonly'
  | 'required'
  | 'invalid'
  | 'busy'
  | 'modal'
  | 'inert'
  | 'multiple';

/** A state that is left out is not marked either way. Whether that means "no" or "unknown" depends on the state. */
export type States = { [State in NodeState]?: State extends 'checked' ? boolean | 'mixed' : boolean };

/** What an element is for, where its role does not say. A driver works these out from markup and style. */
export type Trait =
  // Words that name something else.
  | 'label'
  | 'term'
  | 'header cell'
  | 'caption'
  | 'title'
  | 'title bar'
  // Containers.
  | 'form'
  | 'fieldset'
  | 'table head'
  | 'table foot'
  | 'list'
  | 'item'
  | 'toolbar'
  | 'pager'
  /** A row whose one cell holds records of its own. */
  | 'wrapper'
  | 'dialog'
  /** It is fixed to the window. */
  | 'layer'
  /** A tinted layer over the whole window. */
  | 'backdrop'
  | 'menu'
  | 'navigation'
  | 'sidebar'
  | 'banner'
  | 'footer'
  // Things that the app says.
  | 'message'
  | 'toast'
  | 'error'
  | 'spinner'
  // Parts of a line.
  | 'raised'
  | 'highlight'
  | 'ornament'
  | 'drawing'
  /** It shows something other than text: an image, an icon, a coloured dot. */
  | 'picture'
  /** A part of a chart or a map. */
  | 'shape'
  /** A control that opens a menu, a list or a dialog. */
  | 'opener'
  // Controls that turn a page or a month.
  | 'next'
  | 'previous'
  // States that only a style kit's mark gives.
  | 'styled disabled'
  | 'styled selected'
  | 'styled invalid'
  | 'styled checked'
  /** It is the current one of its kind, if the others lack the mark. */
  | 'styled active'
  /** A field's label has a red icon, which is mostly an asterisk. */
  | 'red mark'
  /** Something in or around a control may show the state that the look's `signsOf` asked about. */
  | 'sign'
  /** It has no role, but takes the focus or is a custom element, so it may be a control of any kind. */
  | 'unmarked control'
  // A looser sign than that, good enough for not choosing something.
  | 'unavailable';

export type Rgb = [red: number, green: number, blue: number];

/** What would slow every look, and is sent only on request. */
export interface Detail {
  attributes?: string[];
  colours?: boolean;
  /** A state that controls may show by their looks alone. */
  signsOf?: 'required' | 'invalid' | 'disabled' | 'empty';
  /** Those that a test names elements by. */
  selectors?: string[];
  /** The page as it was while the last action's work went on, if it showed any. */
  duringWork?: boolean;
}

/** The timers that inputs set, or the page's opening if there has been none, and that have not run out. */
export interface PendingWork {
  /** When each that fires once is due, from the time of the input. */
  dueMs: number[];
  /** One of them is set again and again. */
  repeats: boolean;
  /** The page can learn of things by itself, as from a socket or a poll of its own. */
  listens?: boolean;
}

/** An element's own text is on the page, but nobody could read it. */
export interface Unreadable {
  /** `covered`: by a layer over the whole window, or with an edge still showing. `in doubt`: what lies over it may be opaque or not. */
  why:
    | 'covered'
    | 'painted over'
    | 'clipped'
    | 'in doubt'
    | 'camouflaged'
    | 'blurred'
    | 'masked'
    | 'reversed'
    | 'cut off';
  /** What is cut off, or the words that are hidden if not all are. */
  tails?: string[];
}

/** A shown element. Hidden elements and hidden text never leave the page. */
export interface RawNode {
  /** The driver's number for it, which lasts as long as the element does. */
  key: number;
  /** The kind of element. Like `id` and `classes`, it is an opaque mark: compare it, but read nothing into it. */
  tag: string;
  role?: string;
  traits?: Trait[];
  /** A heading's rank, from 1. */
  level?: number;
  /** What an icon set calls the picture, such as "trash". It helps to find an icon, but is never a name or a value. */
  icon?: string;
  /** A name given apart from its text: a label, aria-label or alt. */
  label?: string;
  /** Weaker names: a placeholder, a title, text for screen readers. */
  hints?: string[];
  /** What separates its text from its neighbours'. Nothing, for inline elements. */
  gap?: ' ' | '\n';
  id?: string;
  testId?: string;
  classes?: string;
  formName?: string;
  /** Set on every one-line field or button that is the platform's own. */
  inputType?: string;
  href?: string;
  /** Its markup says that pressing it does more than open a page, or only shows a part of this one. */
  effect?: 'acts' | 'reveals';
  value?: string;
  options?: string[];
  /** What a dropdown shows as chosen, where that may be several things or is not in its input. */
  chosen?: string[];
  /** The key of the box that is drawn around a dropdown's input, and takes its clicks. */
  box?: number;
  states?: States;
  clickable?: boolean;
  live?: boolean;
  scrolls?: boolean;
  /** A script hears when this pane or page is scrolled, or when parts of it come into view. It may then show more. */
  watched?: 'scrolling' | 'parts';
  unreadable?: Unreadable;
  /** It is placed by coordinates, so its place among its siblings says nothing. */
  floats?: boolean;
  /** A line is drawn through its text. */
  struck?: boolean;
  /** A file input that only a styled button stands for. */
  unseen?: boolean;
  /** A frame whose scripts are off, so no timer fires in it. */
  scriptless?: boolean;
  /** One box of a code that is typed a character to a box. */
  oneCharacter?: boolean;
  /** A field that is no plain box: a code editor, a rich-text editor, or a date in sections. */
  entry?: 'code' | 'rich' | 'sections';
  /** What it holds, where `value` can't say. It is not empty. */
  unknown?: string;
  /** Only the entries near the window are drawn. Scrolling brings the others. */
  virtual?: boolean;
  /** How many rows a table says it has, or how many entries an entry says its list has. -1, if the app doesn't know. */
  total?: number;
  /** An entry's own number among them, from 1. */
  position?: number;
  colSpan?: number;
  rowSpan?: number;
  /** Set on the root of the page and of each frame. */
  document?: { url: string /** Those that the look was asked for, and could apply. */; selectors?: string[] };
  /** The selectors that it answers to. */
  matches?: string[];
  /** Those that the look was asked for, and that it has. */
  attributes?: Record<string, string>;
  /** As painted, if the look was asked for them. */
  colours?: { colour: Rgb; background: Rgb };
  children: (RawNode | string)[];
}
