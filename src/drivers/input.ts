import type { PageNode } from '../sight/tree.ts';

/** One thing that a person does. */
export type Input =
  | { do: 'open'; address: string }
  | { do: 'click'; node: PageNode }
  | { do: 'type'; node: PageNode; text: string }
  | { do: 'press'; key: string };

/** Nothing, when the input went as meant. An obstacle means that nothing was done. */
export type Receipt = { obstacle: string } | { holds: string } | undefined;
