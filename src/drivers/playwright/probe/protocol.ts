/** What the probe, inside the page, and the engine, in Node, say to each other. */

export const PROBE_KEY = '__plainproof';
export const MESSAGE_MARK = '__plainproof flash ';

export const MESSAGE_HINT = /toast|snack|flash|alert|notif|message|msg|error|success|warning|notice|feedback/i;
/** Text that says the page is still working. */
export const PROGRESS_TEXT =
  /^\W*((load|sav|search|process|submitt|updat|upload|send|delet|remov|import|export|creat|fetch|generat|verify)ing|(sign|logg)ing in|please wait)\b.{0,40}(\.\.\.|…)$|^\W*(loading|please wait)\W*$/im;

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

/** An element's own text is on the page, but nobody could read it. */
export interface Unreadable {
  why: 'covered' | 'camouflaged' | 'blurred' | 'masked' | 'reversed' | 'cut off';
  /** What is cut off. */
  tails?: string[];
}

/** A shown element. Hidden elements and hidden text never leave the page. */
export interface RawNode {
  key: number;
  tag: string;
  role?: string;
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
  inputType?: string;
  href?: string;
  value?: string;
  options?: string[];
  /** What a dropdown shows as chosen, where that may be several things or is not in its input. */
  chosen?: string[];
  /** The key of the box that is drawn around a dropdown's input, and takes its clicks. */
  box?: number;
  states?: NodeState[];
  clickable?: boolean;
  live?: boolean;
  scrolls?: boolean;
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
  colSpan?: number;
  rowSpan?: number;
  children: (RawNode | string)[];
}

export interface RawSnapshot {
  url: string;
  title: string;
  root: RawNode;
  /** Its HTML, or a script that holds that up, is still on the way. */
  parsing: boolean;
  /** The page has begun to navigate away. */
  leaving: boolean;
  /** The page has asked for a new tab since the last look. */
  opening: boolean;
  /** It has more elements than a snapshot may hold. */
  oversized: boolean;
}

export const MAX_ELEMENTS = 200_000;

/** `none` takes the page as it is; `ready` lets it react to the last action; `settled` also waits out slow timers. */
export type Readiness = 'none' | 'ready' | 'settled';

export interface TransientMessage {
  key: number;
  text: string;
  /** It is marked up or placed as a message, so it counts even after other text has replaced it. */
  message: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** `obstacle` says why the element can't be acted on yet. */
export type Aim = (Point & { scrolled?: boolean }) | { obstacle: string };

/** What became of input: it reached its element, was stopped on its way to another, or never came to this frame. */
export type Delivery = 'arrived' | 'stopped' | 'unseen';

export interface Probe {
  /** A RawSnapshot as JSON, which crosses to Node far faster than an object. */
  look(readiness: Readiness): Promise<string>;
  keyOf(element: Node): number;
  element(key: number): Element | undefined;
  aim(key: number, options: { at?: Point; press: boolean }): Promise<Aim>;
  /** Of the input that followed `aim` or `enter`. Nothing, in a document that has loaded since. */
  delivery(): Delivery | undefined;
  /** The delivery of typed keys, and what the field holds now. */
  typed(key: number): { delivery?: Delivery; value?: string };
  /** Waits until what has changed is on the screen. */
  painted(): Promise<void>;
  /** Focuses a field with its content selected. `assigned`: it takes no keys, so the value was set directly. */
  enter(key: number, value?: string): 'focused' | 'focused-keywise' | 'assigned' | { obstacle: string };
  choose(key: number, option: string): boolean;
  valueOf(key: number): string | undefined;
  attribute(key: number, name: string): string | undefined;
  colours(key: number): { colour: number[]; background: number[] } | undefined;
  parseColour(css: string): number[] | undefined;
  /** Whether anything moved. */
  scroll(key: number | undefined, to: 'top' | 'bottom' | 'up' | 'down' | 'view'): boolean;
  /** Paints over secrets and outlines an element for a screenshot, without touching the DOM. */
  decorate(masked: number[], outlined: number[]): void;
}
