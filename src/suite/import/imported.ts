import { webAddress } from '../address.ts';
import type { Draft } from '../build-suite.ts';
import { lineOf } from '../places.ts';
import type { Step } from '../schema.ts';
import { quoted, refuse } from '../suite-error.ts';

export interface Imported {
  draft: Draft;
  /** What could not be carried over. */
  notes: string[];
}

/** Other tools let an empty test pass. Here it is inconclusive. */
export const NO_STEPS: Step = { do: '(no steps)', unsupported: 'The test has no steps' };

/** Names the keys that a loose schema let through. One that holds a check is refused. */
export function unknownKeys(value: object, shape: object, where: string): string[] {
  const keys = Object.keys(value).filter((key) => !Object.hasOwn(shape, key));
  const check = keys.find((key) => /^(expect|assert|verif)/i.test(key));
  if (check) {
    const cause = `${where}: this format has no key ${quoted(check)}, so nothing in it would be checked.`;
    refuse(cause, 'Write the check as a step, or remove the key.', lineOf(value));
  }
  return keys.length > 0 ? [`${where}: not carried over: ${keys.join(', ')}.`] : [];
}

/** For formats with no base address: the origin of the first one that a step opens. */
export function firstOrigin(lines: string[]): string | undefined {
  const opening = /\b(?:go(?:es)? to|navigates? to|browse to|opens?|visits?|am on)\s+["'`<]?([^\s"'`>]+)/i;
  for (const line of lines) {
    const written = opening.exec(line)?.[1]?.replace(/[.,;)]$/, '');
    // "Open report.pdf" names a file, so a bare name needs a port or a well-known ending.
    const isAddress =
      written && /^https?:|^www\.|^localhost\b|:\d+|\.(com|org|net|io|dev|app|ai|co|test)(\/|$)/i.test(written);
    const address = isAddress ? webAddress(written) : undefined;
    if (address) return new URL(address).origin;
  }
  return undefined;
}
