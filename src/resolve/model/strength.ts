import { expectedValues } from '../../checks/relation.ts';
import type { ComputedCheck } from '../../program/check.ts';
import { expressionsIn, sumIn } from '../../program/expression.ts';
import { find } from '../../sight/find.ts';
import { labelledValues } from '../../sight/labels.ts';
import { nameOf } from '../../sight/names.ts';
import { headerName, tablesIn } from '../../sight/tables.ts';
import { mentions, wordsOf } from '../../sight/text.ts';
import { contentOf, descendants, isField, type PageNode, textOf } from '../../sight/tree.ts';
import { namesIn, termsOf } from './coverage.ts';
import { clausesFor, type Ground, hasLiteral, isBareNumber, isOfClosedDialog, literalsIn } from './ground.ts';
import { alludesTo, claimWords, DENIAL, hasPredicate, LOSS, ownWords, speaksOf, stem } from './wording.ts';

/** The columns and labels that the page has and that a clause speaks of. */
function fieldsNamed(clause: string, root: PageNode): string[] {
  const columns = tablesIn(root).flatMap(({ headers }) =>
    headers.flatMap((header) => (header ? headerName(header) : [])),
  );
  const labels = labelledValues(root).flatMap(({ label, explicit }) => (explicit ? label.replace(/\W+$/u, '') : []));
  const all = [...columns, ...labels, ...descendants(root).filter(isField).map(nameOf)];
  return [...new Set(all)].filter((name) => claimWords(name).length > 0 && mentions(ownWords(clause), name));
}

/** Why a check would hold whether or not its clause is true. */
export function faultInStrength(check: ComputedCheck, ground: Ground): string | undefined {
  const { read, is, target, not, covers = '' } = check;
  const { root, program, testWords } = ground;
  const values = expectedValues(check);
  const isPresence =
    (read === 'state' && check.value === 'visible') || (is === 'contains' && !target?.label && !target?.column);
  // With no Delete button at all, there is none for the document.
  const deniesControl =
    not && read === 'state' && ['button', 'link'].includes(target?.role ?? '') && DENIAL.test(covers);
  const terms = termsOf(check);
  if (
    isPresence &&
    !isOfClosedDialog(check, ground) &&
    !deniesControl &&
    !hasLiteral(covers) &&
    !terms.some((term) => literalsIn(testWords).some((given) => mentions(term, given)))
  ) {
    const used = program
      .filter((op) => 'covers' in op && op.covers === covers)
      .flatMap((op) => (op.op === 'pin' ? [covers] : termsOf(op)))
      .flatMap(wordsOf)
      .map(stem);
    // Words before those looked for say where to look. Words after them say what must be true of them.
    const words = claimWords(not && !target ? covers.replace(/\banywhere\b.*/i, '') : covers);
    const first = words.findIndex((word) => used.includes(stem(word)));
    const claimed = first < 0 && !hasPredicate(covers) && read === 'state' ? [] : words.slice(Math.max(first, 0));
    const namesControl = (word: string): boolean => read === 'state' && used.some((own) => alludesTo(word, own));
    const left = claimed.filter(
      (word) => !used.includes(stem(word)) && !namesControl(word) && !(not && LOSS.test(word)),
    );
    if (left.length)
      return `The check leaves out these words: ${left.join(', ')}. Compare more of the line's words, read the field itself, or pin the text that says so.`;
  }
  if (read !== 'text' && read !== 'value') return undefined;
  const nodes = target ? find(root, target).nodes : [];
  const isWide = !target || nodes.some((node) => node.role === 'table' || textOf(node).length > 200);
  if (is === 'contains' && !not && isWide && values.some(isBareNumber))
    return 'A bare number could be anywhere. Read its own cell, label or element.';
  if (!values.length) return undefined;

  // "The Aspen room" names its row by the Room column.
  const keys = Array.isArray(target?.row) ? target.row : [];
  const namesRow = (field: string): boolean =>
    find(root, { ...target, column: field, label: undefined, seen: undefined }).nodes.some((cell) =>
      keys.some((key) => mentions(contentOf(cell), key)),
    );
  // In a table of two columns, the first labels the second.
  const headsLabel = (field: string): boolean =>
    find(root, { column: field }).nodes.some((cell) => mentions(contentOf(cell), target?.label ?? ''));
  const readsIt = (field: string): boolean =>
    (keys.length > 0 && namesRow(field)) ||
    headsLabel(field) ||
    // "Every flight" is every row, and a sum holds what was read earlier.
    (Boolean(check.every) && ['every', 'each', 'all'].some((word) => speaksOf(covers, `${word} ${field}`))) ||
    expressionsIn(values.join()).some(sumIn) ||
    values.some((value) => speaksOf(value, field)) ||
    program.some((op) => op.op === 'check' && namesIn(op.target).some((name) => speaksOf(name, field))) ||
    nodes.some((node) => node.role !== 'row' && textOf(node).length < 120 && mentions(textOf(node), field));
  // A clause with no value of its own is about the field that it begins with.
  const isAbout = (clause: string, field: string): boolean =>
    (hasLiteral(clause) && !not) || claimWords(clause)[0] === claimWords(field)[0];
  const skipped = clausesFor(check, ground)
    .flatMap((clause) => fieldsNamed(clause, root).filter((field) => isAbout(clause, field)))
    .find((field) => !readsIt(field));
  return skipped && `The line names "${skipped}", which the page has as a column or label. Read the value there.`;
}
