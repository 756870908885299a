import type { Obstacle } from '../../obstacle.ts';
/** What the probe, inside the page, and the engine, in Node, say to each other. */

import type { Detail, PendingWork, RawNode } from '../../../sight/node.ts';
import type { CopyUpdate, Drawing } from './copy-format.ts';

export const PROBE_KEY = '__plainproof';
export const MESSAGE_MARK = '__plainproof flash ';
export const COPY_MARK = '__plainproof copy ';
export const LASTING_MARK = '__plainproof lasting ';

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
  copy?: CopyUpdate;
  work?: PendingWork;
}

export const MAX_ELEMENTS = 200_000;

/** `none` takes the page as it is; `ready` lets it react to the last action; `settled` also waits out slow timers. */
export type Readiness = 'none' | 'ready' | 'settled';

export interface TransientMessage {
  key: number;
  text: string;
  /** It is marked up or placed as a message, so it counts even after other text has replaced it. */
  message: boolean;
  /** The app has just put it up, and not only moved it or changed what is around it. */
  anew?: boolean;
  /** Its element had the same text just before. */
  unchanged?: boolean;
}

/** What a test has copied, by media type. An image is in base64. */
export type Copied = Record<string, string>;

export interface Point {
  x: number;
  y: number;
}

export type Aim = (Point & { scrolled?: boolean }) | Obstacle;

/** How a field that has been entered takes its text. */
export interface Entry {
  /** `keys`: one at a time. `editor`: it keeps its own selection. `assigned`: it takes no keys, so the value was set. */
  by: 'text' | 'keys' | 'editor' | 'assigned';
  isUnheard?: boolean;
}

/** What became of input: it reached its element, was stopped on its way to another, or never came to this frame. */
export type Delivery = 'arrived' | 'stopped' | 'unseen';

export interface Probe {
  /** A RawSnapshot as JSON, which crosses to Node far faster than an object. */
  look(readiness: Readiness, detail?: Detail, wantsCopy?: boolean): Promise<string>;
  /** Nothing, while work is queued or due within that time. Between two equal marks, the page has done nothing. */
  restMark(withinMs: number): Promise<string | undefined>;
  promisesIfIdle(objects: object[]): object[] | undefined;
  /** The next paste brings this, whatever is on the browser's clipboard. */
  expectPaste(own: Copied): void;
  keyOf(element: Node): number;
  element(key: number): Element | undefined;
  /** Those of the element at a point of the window, and of its ancestors. */
  keysAt(x: number, y: number): number[];
  watchPerson(isNewDocument: boolean): void;
  offer(choices: string[]): Promise<string | undefined>;
  aim(key: number, options: { at?: Point; press: boolean }): Promise<Aim>;
  /** Of the input that followed `aim` or `enter`. Nothing, in a document that has loaded since. */
  delivery(): Delivery | undefined;
  /** The delivery of typed keys, and what the field holds now. */
  typed(key: number): { delivery?: Delivery; value?: string };
  /** Waits until what has changed is on the screen. */
  painted(): Promise<void>;
  /** Focuses an element. With a value, it is a field, whose content is selected. */
  enter(key: number, value?: string, isEditor?: boolean): Promise<Entry | Obstacle>;
  /** Whether the element took the text as if from the clipboard. */
  paste(key: number, text: string): boolean;
  /** Takes the focus from whatever has it. */
  leave(): void;
  /** The element by which a slider is held. */
  thumb(key: number): { key: number; isUpright: boolean } | undefined;
  choose(key: number, option: string): boolean;
  valueOf(key: number): string | undefined;
  /** Whether anything moved. */
  scroll(key: number | undefined, to: 'top' | 'bottom' | 'up' | 'down' | 'view'): boolean;
  /** Paints over secrets and outlines an element for a screenshot, without touching the DOM. */
  decorate(masked: number[], outlined: number[], colour?: string): void;
  /** Makes this tab show a copy of another page, and says whether it could. */
  draw(drawing: Drawing, colour: string): Promise<boolean>;
}
