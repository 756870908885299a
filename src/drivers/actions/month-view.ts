import { monthNumber } from '../../sight/languages/index.ts';
import { contentOf, descendants, innermost, is, lineage, type PageNode, type Sight, textOf } from '../../sight/tree.ts';

/** A calendar as it is drawn. */
export interface MonthView {
  node: PageNode;
  /** Counted from January of the year 0. */
  month: number;
  days: PageNode[];
}

type Way = 'next' | 'previous';

const ARROWS: Record<Way, RegExp> = { next: /^[>›→▶]$|\bnext/i, previous: /^[<‹←◀]$|\bprev/i };
const ICONS: Record<Way, RegExp> = {
  next: /^((chevron|angle|arrow|caret)-)?right$/,
  previous: /^((chevron|angle|arrow|caret)-)?left$/,
};

function monthIn(text: string): number | undefined {
  for (const [, name = '', year] of text.matchAll(/(\p{L}+)\W*(?:de )?(\d{4})/gu)) {
    const month = monthNumber(name);
    if (month) return Number(year) * 12 + month - 1;
  }
  const [, year, month] =
    /(\d{4}) ?[年년] ?(\d\d?) ?[月월]/.exec(text) ?? /(\d{4})\s*[-/]\s*(0\d|1[0-2])(?![-/\d])/.exec(text) ?? [];
  return year ? Number(year) * 12 + Number(month) - 1 : undefined;
}

/** The smallest part of the page, among those not seen before, that holds a month's name and its days. */
export function calendarIn({ root }: Sight, known: Set<string>): MonthView | undefined {
  const days = innermost(descendants(root).filter((node) => !known.has(node.ref) && /^\d\d?$/.test(textOf(node))));
  for (const node of days[15] ? lineage(days[15]) : []) {
    const month = monthIn(contentOf(node));
    if (month === undefined || !(turner(node, 'next') ?? turner(node, 'previous'))) continue;
    const inside = new Set(descendants(node));
    return { node, month, days: days.filter((day) => inside.has(day)) };
  }
  return undefined;
}

/** The control that turns it by a month. */
export function turner(calendar: PageNode, way: Way): PageNode | undefined {
  return descendants(calendar).find((node) => {
    const names = [node.label ?? '', ...(node.hints ?? []), textOf(node)];
    const turns = is(node, way) || ICONS[way].test(node.icon ?? '') || names.some((name) => ARROWS[way].test(name));
    return turns && textOf(node).length < 16 && !/\d/.test(textOf(node)) && !/year/i.test(names.join());
  });
}
