// What the form knows of a suite's shape.

import { removeItem, removeKey, withTestsKey } from '../../../suite/edit/edits.ts';
import { type Path, SuiteText } from '../../../suite/edit/suite-text.ts';

/** An item of a list of tests, modules or steps. */
export interface Item {
  list: Path;
  index: number;
  path: Path;
}

export const keyOf = (path: Path): string => JSON.stringify(path);

export const itemsOf = (suite: SuiteText, list: Path): Item[] =>
  suite.itemsAt(list).map((path, index) => ({ list, index, path }));

/** In the order in which they run. */
export function testsOf(suite: SuiteText): Item[] {
  return [[], ...suite.itemsAt(['modules'])].flatMap((owner) => itemsOf(suite, [...owner, 'tests']));
}

export const titleOf = (suite: SuiteText, path: Path): string =>
  suite.textAt([...path, 'title']) || suite.textAt([...path, 'id']) || 'Untitled';

/** The test or module that a line of the file, from 0, is a part of. Otherwise the suite. */
export function partAt(suite: SuiteText, line: number): Path {
  const paths = [...testsOf(suite).map(({ path }) => path), ...suite.itemsAt(['modules'])];
  const holds = (path: Path): boolean => {
    const entry = suite.at(path);
    return entry !== undefined && entry.line <= line && line < suite.endOf(entry);
  };
  return paths.find(holds) ?? [];
}

/** The form sees a file that is only a list of tests as if they stood under `tests`. */
export const forForm = (text: string): SuiteText => withTestsKey(new SuiteText(text));

/** Such a file stays a list for as long as it has nothing else. */
export function textAfterEdit(before: string, edited: SuiteText): string {
  const key = edited.at(['tests']);
  const staysList = key && new SuiteText(before).at([0]) && edited.keysAt([]).length === 1;
  return staysList ? edited.lines.toSpliced(key.line, 1).join('\n') : edited.text;
}

/** The form has empty lines to type in. They are not saved. */
export function withoutEmptyLines(text: string): string {
  let suite = forForm(text);
  if (!suite.isYaml) return text;
  const given = suite;
  const lists = testsOf(suite).flatMap(({ path }) =>
    ['preconditions', 'steps', 'expected'].map((key) => [...path, key]),
  );
  for (const list of lists) {
    const items = itemsOf(suite, list);
    const empty = items.filter(({ path }) => suite.textAt(path)?.trim() === '');
    if (empty.length && empty.length === items.length) suite = removeKey(suite, list);
    else for (const { index } of empty.toReversed()) suite = removeItem(suite, list, index);
  }
  return suite === given ? text : textAfterEdit(text, suite);
}
