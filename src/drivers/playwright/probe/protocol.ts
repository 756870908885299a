/** What the probe, inside the page, and the engine, in Node, say to each other. */

import type { Detail, RawNode } from '../../../sight/node.ts';

export const PROBE_KEY = '__plainproof';
export const MESSAGE_MARK = '__plainproof flash ';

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
  look(readiness: Readiness, detail?: Detail): Promise<string>;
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
  /** Whether anything moved. */
  scroll(key: number | undefined, to: 'top' | 'bottom' | 'up' | 'down' | 'view'): boolean;
  /** Paints over secrets and outlines an element for a screenshot, without touching the DOM. */
  decorate(masked: number[], outlined: number[]): void;
}
