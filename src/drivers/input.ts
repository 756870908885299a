import type { PageNode } from '../sight/tree.ts';
import type { Obstacle } from './obstacle.ts';

export interface UploadFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export type ScrollDirection = 'top' | 'bottom' | 'up' | 'down';

/** One thing that a person does. The actions in `actions/` are made of these, on any driver. */
export type Input =
  | { do: 'open'; address: string }
  | { do: 'back' | 'forward' | 'reload' }
  /** `at` is in fractions of the element's width and height. */
  | { do: 'click'; node: PageNode; how?: 'double' | 'right'; at?: { x: number; y: number } }
  | { do: 'hover'; node: PageNode }
  /** Drops it on the first of these places that the pointer reaches. */
  | { do: 'drag'; node: PageNode; onto: PageNode[] }
  /** Replaces a field's content. A secret goes in at once, so no part of it can follow the focus elsewhere. */
  | { do: 'type'; node: PageNode; text: string; isSecret?: boolean; append?: boolean }
  /** Presses a key for each character, wherever the focus is. */
  | { do: 'keys'; text: string }
  /** With a node, that gets the focus first. */
  | { do: 'press'; key: string; node?: PageNode }
  /** Takes the focus from a field. It finishes the typing, and is no new action. */
  | { do: 'leave'; node: PageNode }
  /** In a dropdown that has `options`, which the platform draws. */
  | { do: 'choose'; node: PageNode; option: string }
  | { do: 'slide'; node: PageNode; to: number }
  /**
   * Scrolls a pane or a document's root, or brings any node into view. It is no new action unless it says so, since
   * checks scroll too.
   */
  | { do: 'scroll'; node: PageNode | PageNode[]; to: ScrollDirection | 'view'; isAction?: boolean }
  /** The node is a file input, or whatever opens a file chooser. */
  | { do: 'upload'; node: PageNode; files: UploadFile[] }
  /** Answers the open confirm or prompt, or else accepts the last alert. */
  | { do: 'answer'; accept: boolean; text?: string }
  | { do: 'switch-tab'; index: number }
  | { do: 'close-tab' }
  | { do: 'resize'; width: number; height: number }
  /** Lets time pass, and with it the messages that a line has had its chance to read. */
  | { do: 'wait'; ms: number; signal: AbortSignal };

/** What there is to say of an input that was sent. */
export interface Sent {
  obstacle?: undefined;
  /** What a field or slider holds now, when that is not what was put in. */
  holds?: string;
  /** No script listened to the typing, so the page may not have started yet. */
  isUnheard?: boolean;
  /** Whether a scroll got anywhere. */
  moved?: boolean;
}

export type Receipt = Sent | Obstacle;

export const obstacleIn = (receipt: Receipt): Obstacle | undefined => (receipt.obstacle ? receipt : undefined);

export type InputOf<Name extends Input['do']> = Extract<Input, { do: Name }>;
