/** A page as it was at one look, from which its picture can be drawn later. */

export interface CopiedState {
  svg?: true;
  value?: string;
  /** Of a box, or of an option. */
  on?: boolean;
  scroll?: [left: number, top: number];
  focused?: true;
  /** It is in the top layer. */
  lifted?: 'modal' | 'popover';
  shadow?: CopiedNode[];
  /** The numbers of the texts that make up a style sheet. */
  css?: number[];
}

/** The key is 0 for an element that no look has reported. Attributes are names and values in turn. */
export type CopiedElement = [
  tag: string,
  key: number,
  attributes: string[],
  children: CopiedNode[],
  state?: CopiedState,
];
export type CopiedNode = CopiedElement | string;

export interface CopiedPage {
  base: string;
  hasQuirks: boolean;
  root: CopiedElement;
}

/** What has changed since the document's last copy. */
export interface CopyUpdate {
  documentId: number;
  /** A CopiedPage as JSON. Empty for a page that is too large, and left out when it is as before. */
  page?: string;
  /** Style texts, numbered on from those that were sent before. */
  styles: string[];
}

export interface Drawing {
  page: string;
  styles: string[];
  outlined: number[];
  /** By the key of each frame's element. */
  frames: Record<number, Drawing>;
}
