import type { PageNode, Sight } from '../sight/tree.ts';

/** The innermost element under a pointer or with the focus, on the page as it was before the app reacted. */
export interface Spot {
  sight: Sight;
  node: PageNode;
}

export type ElementAct =
  | { do: 'click'; how?: 'double' | 'right' }
  | { do: 'hover' }
  /** `text` is all that the field holds. */
  | { do: 'type'; text: string }
  | { do: 'choose'; option: string }
  | { do: 'set'; isOn: boolean }
  | { do: 'upload'; files: string[] }
  | { do: 'drag'; onto: PageNode }
  | { do: 'press'; key: string };

export type PageAct =
  | { do: 'open'; address: string }
  | { do: 'back' | 'forward' | 'reload' }
  | { do: 'answer'; accept: boolean; text?: string };

/** Something that a person did in the browser. `element` is the same for as long as the element lasts. */
export type Gesture =
  | ((ElementAct | { do: 'point' }) & Spot & { element: string })
  | PageAct
  | { do: 'switch-tab'; title: string }
  /** The last window was closed. */
  | { do: 'leave' };

/** For a person who uses the app, in its own window or through pictures of it. */
export interface Person {
  /** `x` and `y` are fractions of the window's width and height. */
  spotAt(point: { x: number; y: number }): Promise<Spot | undefined>;
  /** Tells of all input from now on, in order. It can't tell a person's from the driver's own. */
  watch(listener: (gesture: Gesture) => void): Promise<void>;
  /** Shows a menu in the page, and gives what was chosen. */
  offer(choices: string[]): Promise<string | undefined>;
}
