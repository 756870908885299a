import { printable } from '../reports/printable.ts';

/** Text from suites and pages can't drive the terminal through these. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these controls as they are, and some terminals obey them.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${escaped}\n`);
}
