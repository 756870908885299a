export type ObstacleKind =
  /** It has left the page, or moved from under the pointer. */
  | 'gone'
  | 'covered'
  /** A browser dialog is open. */
  | 'dialog'
  /** It is disabled or read-only, or turns the input down. */
  | 'refuses'
  /** It has no size, lies outside the window or keeps moving. */
  | 'unreachable'
  | 'no-option'
  /** It is not the kind of control that the action is for, so the line may have been misread. */
  | 'wrong-kind';

/** Why an input was not sent. Nothing was done, so it can be tried again. */
export interface Obstacle {
  obstacle: ObstacleKind;
  /** It follows "Could not use the Save button:". */
  why: string;
}

export const GONE: Obstacle = { obstacle: 'gone', why: 'it left the page' };
export const DISABLED_CONTROL: Obstacle = { obstacle: 'refuses', why: 'it is disabled' };
