import { clip } from '../program/clip.ts';
import { mapStrings } from '../program/expression.ts';

export function clipStrings<Value>(value: Value, length: number): Value {
  return mapStrings(value, (text) => clip(text, length));
}

/** The first items whose JSON fits in so many characters. There is always one, so that paging moves on. */
export function takeWithin<Item>(items: Item[], characters: number): Item[] {
  let left = characters;
  const end = items.findIndex((item, index) => {
    left -= JSON.stringify(item).length;
    return left < 0 && index > 0;
  });
  return end < 0 ? items : items.slice(0, end);
}
