import { clip } from '../../program/clip.ts';
import type { Unvisited } from '../explore/explorer.ts';
import type { Library } from './library.ts';

type Redact = (text: string) => string;

/** Such as `"Refund" (/orders/7/refund)`. */
export function nameUnvisited({ route: { move, url } }: Unvisited, library: Library, redact: Redact): string {
  const place = move.href ? library.pathOf(move.href) : `on ${library.pathOf(url)}`;
  return `"${clip(redact(move.name).replace(/\s+/g, ' '), 50)}" (${clip(redact(place), 80)})`;
}

/** For a model: what it may have opened, and then what only a test can press. Nearest the focus first. */
export function describeUnvisited(all: Unvisited[], library: Library, redact: Redact, characters: number): string {
  const open = all.filter(({ mayOpen }) => mayOpen).map((each) => `${each.id} ${nameUnvisited(each, library, redact)}`);
  const actions = all.filter(({ mayOpen }) => !mayOpen).map((each) => nameUnvisited(each, library, redact));
  const parts = [
    open.length && clip(`Not visited (ask with "open"): ${open.join('; ')}`, Math.floor(characters * 0.8)),
    actions.length && clip(`Taken for actions: ${actions.join('; ')}`, Math.floor(characters * 0.2)),
  ];
  return parts.filter(Boolean).join('\n');
}
