import { labelledValues } from '../../sight/labels.ts';
import { headerName, tablesIn } from '../../sight/tables.ts';
import { humanise } from '../../sight/text.ts';
import { type PageNode, textOf } from '../../sight/tree.ts';

const MAX_LENGTH = 40;
const IDENTIFIES = /^(id|number|no|num|nr)$/;

/** Three letters of each word, so that "Acct No" meets "Account number". */
function stems(label: string): string[] {
  const words =
    humanise(label)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.map((word) => (IDENTIFIES.test(word) ? '#' : word.slice(0, 3)));
}

/** Real values that pages have shown, by the label or column that they stood under. */
export class Examples {
  private readonly values = new Map<string, string>();

  collect(root: PageNode): void {
    for (const { headers, rows, cells } of tablesIn(root)) {
      const first = rows[0] && cells.get(rows[0]);
      headers.forEach((header, column) => {
        if (header && first?.[column]) this.add(headerName(header), textOf(first[column]));
      });
    }
    for (const { label, value, explicit } of labelledValues(root)) if (explicit) this.add(label, textOf(value));
  }

  /** The value whose label says nothing that the field's name does not, and the most of what it does. */
  for(fieldName: string): string | undefined {
    const wanted = stems(fieldName);
    const fitting = [...this.values]
      .map(([label, value]) => ({ words: stems(label), value }))
      .filter(({ words }) => words.some((word) => word !== '#') && words.every((word) => wanted.includes(word)));
    return fitting.sort((a, b) => b.words.length - a.words.length)[0]?.value;
  }

  private add(label: string, value: string): void {
    if (value && value.length <= MAX_LENGTH && !/["\n]|[*•]{2}/.test(value) && !this.values.has(label)) {
      this.values.set(label, value);
    }
  }
}
