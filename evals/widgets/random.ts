import { createHash } from 'node:crypto';

export interface Random {
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Each item with that chance. */
  some<Item>(items: readonly Item[], share: number): Item[];
  shuffled<Item>(items: readonly Item[]): Item[];
}

export function randomFrom(seed: string): Random {
  let drawn = 0;
  const next = (): number => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (share) => next() < share,
    pick(items) {
      const item = items[Math.floor(next() * items.length)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
    some: (items, share) => items.filter(() => next() < share),
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
