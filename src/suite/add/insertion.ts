/** Text to put in at a place in a file. Lines count from 0, and a column past the line's end means its end. */
export interface Insertion {
  line: number;
  column: number;
  text: string;
}

/** Nothing that was there is changed or moved out of order. New lines end as the file's do. */
export function withInsertions(text: string, insertions: Insertion[]): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const parts = text.slice(mark.length).split(/(\r\n?|\n)/);
  // From the end, so that columns hold; of two at one place, the first comes first.
  const ordered = insertions.toReversed().toSorted((a, b) => b.line - a.line || b.column - a.column);
  const lengths = parts.map((part) => part.length);
  for (const { line, column, text: added } of ordered) {
    const part = parts[line * 2] ?? '';
    const at = Math.min(column, lengths[line * 2] ?? 0);
    parts[line * 2] = part.slice(0, at) + added.replaceAll('\n', lineEnd) + part.slice(at);
  }
  return mark + parts.join('');
}

export const LINE_END = Number.MAX_SAFE_INTEGER;

/** New lines after a line. */
export function linesAfter(line: number, lines: string[]): Insertion {
  return { line, column: LINE_END, text: lines.map((each) => `\n${each}`).join('') };
}
