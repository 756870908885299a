// Wordings that run with no model. What stands in quotes is for the writer to replace.

const ACTIONS = [
  'Click "Save"',
  'Type "text" into the "Name" field',
  'Go to "/path"',
  'Select "France" from the "Country" dropdown',
  'Tick the "Terms" checkbox',
  'Press Enter',
  'Type {{secret.PASSWORD}} into the "Password" field',
  'Click the "Save" button',
  'Click the "Help" link',
  'Click "Edit" in the "Lamp" row',
  'Click "OK" in the dialog',
  'Double-click "Report"',
  'Right-click "Report"',
  'Hover over "Products"',
  'Drag "Task" onto "Done"',
  'Untick the "Terms" checkbox',
  'Clear the "Name" field',
  'Search for "lamp"',
  'Upload "photo.png" to the "Avatar" field',
  'Accept the alert',
  'Dismiss the confirmation',
  'Switch to the new tab',
  'Reload the page',
  'Go back',
  'Scroll to the bottom',
  'Wait for "Done"',
  'Remember the "Balance" as before',
];

export const CHECKS = [
  '"Welcome" is shown',
  '"Error" is not shown',
  'The heading is "Orders"',
  'The "Total" is "12"',
  'The "Name" field has the value "Sam"',
  'The URL ends with "/done"',
  'An error says "Required"',
  'The "Name" field is empty',
  'The "Save" button is disabled',
  'The "Terms" checkbox is checked',
  'The "Lamp" row contains "Active"',
  'There is no "Lamp" row',
  'There are 3 rows',
  'Every row contains "Paid"',
  'The "Price" column is sorted in ascending order',
  'The page title contains "Shop"',
  'The dialog is closed',
];

const MOST = 6;
export const STEPS = [
  ...ACTIONS,
  ...CHECKS.map((check) => `Verify ${check.replace(/^\w/, (first) => first.toLowerCase())}`),
];
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/"[^"]*"?|\{\{.*?\}\}/g, ' ')
    .match(/\p{L}+/gu) ?? [];

/** Whole lines that the typed text may be meant as. After `{{`, they finish the expression. */
export function suggestionsFor(typed: string, areChecks: boolean, expressions: string[]): string[] {
  const [, head, begun] = /^(.*\{\{)([^{}]*)$/s.exec(typed) ?? [];
  if (begun !== undefined) {
    const names = [...expressions, 'secret.PASSWORD'].filter((name) => name.startsWith(begun));
    return names.slice(0, MOST).map((name) => `${head}${name}}}`);
  }
  const words = wordsOf(typed).filter((word) => !['the', 'a', 'an', 'i'].includes(word));
  const scored = (areChecks ? CHECKS : STEPS).map((line) => {
    const own = wordsOf(line);
    const shared = words.filter((word) => own.some((each) => each.startsWith(word))).length;
    return { line, score: shared + (words[0] && own[0]?.startsWith(words[0]) ? 2 : 0) };
  });
  const fitting = scored.filter(({ score }) => score >= Math.min(words.length, 3));
  const quotations = typed.match(/"[^"]+"/g) ?? [];
  // What the writer has already quoted takes the place of the examples.
  const filled = (line: string, left = [...quotations]): string =>
    line.replace(/"[^"]*"/g, (own) => left.shift() ?? own);
  const lines = fitting.toSorted((a, b) => b.score - a.score).map(({ line }) => filled(line));
  return lines.filter((line) => line !== typed).slice(0, MOST);
}
