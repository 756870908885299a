import { LIMITS } from '../limits.ts';

export interface Item {
  text: string;
  number?: number;
}

const NUMBERED = /^(?:step\s*)?(\d{1,3})(?:[.)](?!\d)|:(?=\s|$))\s*/i;
const BULLET = /^[-*•]\s+/;
/** After one of these, "2." ends a sentence; it does not start the second step. */
const WANTS_VALUE = /(\b(to|is|of|be|as|by|at|than|equals|shows|type|enter|select)|[=:])$/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** The steps or expectations in one cell: one to a line, or to a number. */
export function itemsIn(cell: string): Item[] {
  const written = withoutMarkup(cell)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const items: Item[] = [];
  for (const line of written.length === 1 ? splitRunOn(written[0] ?? '') : written) {
    const numbered = NUMBERED.exec(line);
    const last = items.at(-1);
    if (numbered) items.push({ text: line.slice(numbered[0].length), number: Number(numbered[1]) });
    else if (last?.number !== undefined) last.text += last.text ? ` ${line}` : line;
    else items.push({ text: line.replace(BULLET, '') });
  }
  return items.filter(({ text }) => text && !/^(n\/a|none|-+)$/i.test(text));
}

/** TestRail's rich-text editor exports cells as HTML. */
function withoutMarkup(cell: string): string {
  if (!/^<(p|ol|ul|div)[ >]/i.test(cell)) return cell;
  return cell
    .replace(/<(br|\/p|\/li|\/div)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(\w+|#39);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity);
}

/** "1. Open the cart 2. Click Pay" */
function splitRunOn(line: string): string[] {
  if (NUMBERED.exec(line)?.[1] !== '1' || line.length > LIMITS.lineLength) return [line];
  const parts: string[] = [];
  let start = 0;
  for (const match of line.matchAll(/\s(\d{1,3})[.)](?=\s)/g)) {
    const before = line.slice(start, match.index);
    const isValue = WANTS_VALUE.test(before.slice(-10)) || line.startsWith(match[0], match.index + match[0].length);
    if (Number(match[1]) !== parts.length + 2 || isValue || before.split('"').length % 2 === 0) continue;
    parts.push(before.trim());
    start = match.index + 1;
  }
  return [...parts, line.slice(start)];
}
