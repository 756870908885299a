import { descendants, elementsOf, type Sight } from './tree.ts';

const REBUILT = new Set(['parent', 'shownText']);

export function sightToJson(sight: Sight): string {
  return JSON.stringify(sight, function (this: object, key, value: unknown) {
    return REBUILT.has(key) && 'children' in this ? undefined : value;
  });
}

export function sightFromJson(json: string): Sight {
  const sight: Sight = JSON.parse(json);
  for (const node of descendants(sight.root)) for (const child of elementsOf(node)) child.parent = node;
  return sight;
}
