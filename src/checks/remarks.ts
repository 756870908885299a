import type { PageRemarks } from '../program/check.ts';
import { PROGRESS_TEXT } from '../sight/progress.ts';
import { FAILURE, normalise } from '../sight/text.ts';
import { isControl, messagesIn, type PageNode, textOf, textWithout } from '../sight/tree.ts';

// A model that reads "no error is reported" off a healthy page can't know how an error would be worded.
// So its denial is trusted only while the page remarks on nothing else.

/** More than this is a new page, not a reaction. */
const MAX_CHANGED_LINES = 8;
const MAX_LENGTH = 200;
const DATE_WORD =
  /\b(mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?=[.,]? #)|\b[ap]m\b/g;

const linesIn = (text: string): string[] => text.split('\n').filter((line) => line && line.length <= MAX_LENGTH);

/** Figures, codes and dates differ from run to run. */
const gistOf = (line: string): string =>
  normalise(line)
    .replace(/[a-z\d]+/g, (word) => (/\d/.test(word) ? '#' : word))
    .replace(DATE_WORD, '#');

function beyond(lines: string[], known: string[]): string[] {
  const gists = new Set(known.map(gistOf));
  return lines.filter((line) => !gists.has(gistOf(line)));
}

function changed(from: PageNode | undefined, to: PageNode | undefined): string[] {
  const lines = from && to ? beyond(linesIn(textOf(to)), linesIn(textOf(from))) : [];
  return lines.length > MAX_CHANGED_LINES ? [] : lines;
}

interface Seen {
  appeared(): { text: string; message: boolean }[];
  before?: { root: PageNode };
}

/** Messages, words of failure outside data, and the few lines that the last action brought. */
function remarksOn(root: PageNode, driver: Seen): string[] {
  const prose = textWithout(root, (part) => isControl(part) || part.role === 'row' || part.role === 'navigation');
  const messages = [
    ...messagesIn(root).map(textOf),
    ...driver.appeared().flatMap(({ message, text }) => (message ? text : [])),
  ];
  const remarks = [
    ...messages.flatMap(linesIn),
    ...linesIn(prose).filter((line) => FAILURE.test(line)),
    ...changed(driver.before?.root, root),
  ];
  return [...new Set(remarks)].filter((line) => !PROGRESS_TEXT.test(line));
}

export const remarksOf = (root: PageNode, driver: Seen): PageRemarks => ({
  said: remarksOn(root, driver),
  gone: changed(root, driver.before?.root),
});

/** The first line of this page that the opinion did not reckon with. */
export function newRemark({ said, gone }: PageRemarks, root: PageNode, driver: Seen): string | undefined {
  const shown = new Set(linesIn(textOf(root)).map(gistOf));
  return beyond(remarksOn(root, driver), said)[0] ?? gone.find((line) => shown.has(gistOf(line)));
}
