import { LIMITS } from './limits.ts';

export interface Item {
  text: string;
  number?: number;
  /** How many lines below the start of the text it begins. */
  offset: number;
  /** Labelled "Expected:", among steps. */
  isResult?: boolean;
}

const NUMBERED = /^(?:step\s*)?(\d{1,3})(?:[.)](?!\d)|:(?=\s|$))\s*/i;
const BULLET = /^[-*•]\s+/;
/** After one of these, "2." ends a sentence; it does not start the second step. */
const WANTS_VALUE = /(\b(to|is|of|be|as|by|at|than|equals|shows|type|enter|select)|[=:])$/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };
const RESULT = /^(?:expected(?: results?| outcome| behaviou?r)?|expect)\s*:\s*/i;
/** A line that ends so goes on in the next. */
const UNFINISHED = /(\s(to|the|an?|into|and|or|of|with|that|is|are)|,)$/;

/** The steps or expectations in a cell or a block of text: one to a line, or to a number. */
export function itemsIn(cell: string): Item[] {
  const lines = withoutMarkup(cell)
    .split('\n')
    .map((line, offset) => ({ line: line.trim(), offset }))
    .filter(({ line }) => line);
  const [only] = lines.length === 1 ? lines : [];
  const items: Item[] = [];
  for (const { line, offset } of only ? splitRunOn(only.line).map((line) => ({ ...only, line })) : lines) {
    const numbered = NUMBERED.exec(line);
    const text = numbered ? line.slice(numbered[0].length) : line.replace(BULLET, '');
    const last = items.at(-1);
    if (RESULT.test(text)) items.push({ text: text.replace(RESULT, ''), offset, isResult: true });
    else if (last && !last.text && (last.isResult || !numbered)) last.text = text;
    else if (numbered) items.push({ text, number: Number(numbered[1]), offset });
    else if (last && (last.number !== undefined || (text === line && UNFINISHED.test(last.text))))
      last.text += ` ${line}`;
    else items.push({ text, offset, isResult: last?.isResult && text !== line });
  }
  return items.filter(({ text }) => !saysNothing(text));
}

export function saysNothing(text: string): boolean {
  return /^(n\/a|none|[-–—]*)$/i.test(text);
}

/** Rich-text editors export cells as HTML. */
export function withoutMarkup(cell: string): string {
  if (!/^<(p|ol|ul|div)[ >]|\S<br ?\/>\S/i.test(cell)) return cell;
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
