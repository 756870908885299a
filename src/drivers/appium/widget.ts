import type { RawNode } from '../../sight/node.ts';

/** In the platform's own units: pixels on Android, points on iOS. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An element of a page source. */
export interface SourceElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: SourceElement[];
}

/** What a platform's attributes say of one element, in words that both platforms share. */
export interface Widget {
  node: Omit<RawNode, 'key' | 'children'>;
  /** The words that it draws. */
  text?: string;
  /** Its words repeat its children's, and count only if those have none. */
  isSummary?: boolean;
  /** The complaint that a field shows about its value. */
  error?: string;
  box?: Box;
  isShown: boolean;
  part?: 'keyboard' | 'alert' | 'spinner' | 'system';
  /** `surely`: the platform says that it has more than it shows. `maybe`: it does not say. */
  overflows?: 'surely' | 'maybe';
  /** The app that it belongs to. */
  owner?: string;
  /** The attributes by which it is found again, and which differ once it has moved or been reused. */
  marks: string[];
}

export const centreOf = ({ x, y, width, height }: Box): { x: number; y: number } => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const holdsPoint = (box: Box, { x, y }: { x: number; y: number }): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

export function overlapOf(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** An empty field gives its hint as its text, and a password only dots. */
export function typedInto(shown: string, hint: string | undefined, isPassword: boolean): Partial<Widget['node']> {
  const value = shown === hint ? '' : shown;
  return {
    role: 'textbox',
    inputType: isPassword ? 'password' : 'text',
    hints: hint ? [hint] : undefined,
    value,
    unknown: isPassword && /^[•●*]+$/.test(value) ? 'hidden characters' : undefined,
  };
}
