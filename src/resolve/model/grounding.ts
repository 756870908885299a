import { expectedValues } from '../../checks/relation.ts';
import { type ComputedCheck, STATES } from '../../program/check.ts';
import { expressionsIn, sumIn } from '../../program/expression.ts';
import { find } from '../../sight/find.ts';
import { parseNumber } from '../../sight/quantities.ts';
import { piecesOf, rowAround, rowsResembling } from '../../sight/rows.ts';
import { tableAround, tablesIn } from '../../sight/tables.ts';
import { mentions, normalise, wordsOf } from '../../sight/text.ts';
import { namesIn, termsOf } from './coverage.ts';
import { faultInFormat } from './formats.ts';
import { clausesFor, type Ground, isBareNumber, isOfClosedDialog } from './ground.ts';
import { faultInStrength } from './strength.ts';
import {
  alludesTo,
  COMPARISON,
  contentWords,
  DENIAL,
  exactTerms,
  impliesNumber,
  LOSS,
  ownWords,
  POSITION,
  speaksOf,
  stem,
} from './wording.ts';

const SOME = /\b(populated|filled|listed|some|several|existing|rows|entries|results|records|items)\b/i;

/** Why a model's check is not what the line says. It is asked before the check is run, so never about its result. */
export function faultInCheck(check: ComputedCheck, ground: Ground): string | undefined {
  return (
    faultInValue(check, ground) ??
    faultInPolarity(check, ground) ??
    faultInPlace(check, ground) ??
    faultInStrength(check, ground)
  );
}

const DIRECTIONS: Record<string, RegExp> = {
  '+': /\b(more|higher|greater|up|plus|increas\w+|r[io]s\w+|gr[eo]w\w*|gain\w*|add\w*|credited)\b|\+/i,
  '-': /\b(less|lower|fewer|down|minus|off|decreas\w+|drop\w*|f[ae]ll\w*|reduc\w+|shr[iau]nk\w*|deduct\w*|debited)\b| - /i,
  '*': /\b(times|twice|doubl\w+|multipl\w+)\b|[*×]/i,
};

/** The words give both the direction and the amount. Dates and other expressions are no sums. */
function isStatedSum(expression: string, covers: string): boolean {
  const sum = sumIn(expression);
  if (!sum || covers.includes(expression) || /^(today|tomorrow|yesterday)$/i.test(sum.left)) return true;
  const hasAmount = !/^\p{Sc}?\d/u.test(sum.right) || speaksOf(covers, sum.right) || impliesNumber(covers, sum.right);
  return hasAmount && Boolean(DIRECTIONS[sum.sign]?.test(covers));
}

function faultInValue(check: ComputedCheck, { line, testWords, knowsVariable }: Ground): string | undefined {
  const { read, is, covers = '', target } = check;
  const values = expectedValues(check);
  if (check.wait) return `"wait" is for a suite's author only.`;
  if (is === 'matches') return faultInFormat(check);
  if (read === 'state')
    return STATES.some((state) => state === check.value) && is === 'equals' && target
      ? undefined
      : `A state check needs a target, "is":"equals" and one of ${STATES.join(', ')}.`;
  if (
    !['empty', 'ascending', 'descending'].includes(is) &&
    (!values.length || values.some((value) => !wordsOf(value).length))
  )
    return 'The check has no value to compare.';
  const meansSome = read === 'count' && `${is} ${check.value}`.match(/^(greater 0|at-least 1)$/);
  if (meansSome && SOME.test(covers) && !DENIAL.test(covers)) return undefined;
  const isGiven = (value: string): boolean => {
    const fixed = value
      .replace(/\{\{\s*([^{}]+?)\s*\}\}/g, (whole, name: string) => (knowsVariable(name) ? '' : whole))
      .trim();
    const bare = read === 'url' ? wordsOf(fixed).join(' ') : fixed;
    const source = parseNumber(value) && exactTerms(covers).some((term) => parseNumber(term)) ? covers : testWords;
    const isReworded =
      wordsOf(fixed).length > 2 && mentions(contentWords(covers).join(' '), contentWords(fixed).join(' '));
    return (
      !wordsOf(fixed).length ||
      isReworded ||
      speaksOf(source, value) ||
      speaksOf(source, fixed) ||
      speaksOf(source, bare) ||
      impliesNumber(covers, value)
    );
  };
  const wrongSum = expressionsIn(values.join()).find((expression) => !isStatedSum(expression, covers));
  if (wrongSum) return `"${covers}" does not state the sum {{${wrongSum}}}.`;
  const foreign = values.find((value) => !isGiven(value));
  if (foreign !== undefined)
    return `The value "${foreign}" is not in the test's words. Use the line's own words, or pin a paraphrase.`;
  if (['greater', 'less', 'at-least', 'at-most'].includes(is)) {
    const alwaysTrue = read === 'count' && is === 'at-least' && Number(values[0]) <= 0;
    const compares = COMPARISON.test(covers) || (/^and /i.test(covers) && /\bbetween\b/i.test(line));
    if (alwaysTrue || !(compares || (read === 'count' && !exactTerms(covers).length)))
      return `"${covers}" does not say "${is}".`;
  }
  return undefined;
}

function faultInPolarity(check: ComputedCheck, ground: Ground): string | undefined {
  const compared = ground.program.flatMap((op) =>
    op.op === 'check' && op.read !== 'state' && !op.not ? expectedValues(op) : [],
  );
  const own = (text: string): string =>
    compared.reduce(
      (rest, value) => (DENIAL.test(value) ? rest.replace(normalise(value), ' ') : rest),
      normalise(ownWords(text)),
    );
  const terms = termsOf(check).flatMap(wordsOf).map(stem);
  // "A" in "A and B are gone" takes its sense from its neighbours.
  const isFragment = (clause: string): boolean =>
    contentWords(clause).every((word) => terms.includes(stem(word))) && !/\b(is|are)\b/i.test(clause);
  const clauses = clausesFor(check, ground).map((clause) => own(isFragment(clause) ? (check.covers ?? '') : clause));
  if (check.not && check.is === 'empty' && SOME.test(check.covers ?? '') && !DENIAL.test(check.covers ?? ''))
    return undefined;
  if (check.not) {
    // The absence of the word "cleared" does not show that anything has cleared.
    const denies = (clause: string): boolean =>
      DENIAL.test(clause) ||
      wordsOf(clause).some((word) => LOSS.test(word) && !terms.includes(stem(word))) ||
      /other than|in place of/.test(clause);
    if (!clauses.some(denies) && !/\bonly\b/i.test(check.covers ?? ''))
      return `"not" is set, but "${check.covers}" denies nothing.`;
    const vacuous =
      check.read === 'text' &&
      expectedValues(check).find((value) => !speaksOf(ground.line, value) && !ground.wasShown(value));
    return vacuous ? `"${vacuous}" was never on a page, so its absence shows nothing.` : undefined;
  }
  const deniesAnyway =
    ['empty', 'only', 'at-most', 'at-least', 'less'].includes(check.is) ||
    check.value === 'disabled' ||
    parseNumber(String(check.value))?.amount === 0;
  return !deniesAnyway &&
    clauses.every((clause) => DENIAL.test(clause) && !/\bno (more|less|fewer)\b|not changed?/.test(clause))
    ? `"${check.covers}" denies something, but the check affirms it. Set "not", or quote fewer words.`
    : undefined;
}

/** "The Mastercard" may be listed as "Mastercard •••• 4444". */
const withoutFigures = (text: string): string => text.replace(/(?<=\p{L}) [^\p{L}]+$/u, '');

function faultInPlace(check: ComputedCheck, ground: Ground): string | undefined {
  const { target, read, not, covers = '' } = check;
  const { root, testWords } = ground;
  const values = read === 'state' || read === 'count' ? [] : expectedValues(check);
  const keys = Array.isArray(target?.row) ? target.row : [];
  const locators = [
    ...keys,
    target?.name,
    target?.within?.name,
    ...(Array.isArray(target?.within?.row) ? target.within.row : []),
  ].filter((text) => text !== undefined);
  // That a record with these words is there is all that such a check claims.
  const onlyFindsRow = check.is === 'contains' && keys.length > 0 && !target?.column && !values.some(isBareNumber);
  if (!not && !onlyFindsRow && values.some((value) => locators.some((locator) => mentions(locator, value)))) {
    return 'The target is found by the value expected in it. Name it by its row and column, or its label; to check that it is there, use the state "visible".';
  }
  if ((keys.length > 1 && keys.some(isBareNumber)) || isBareNumber(target?.name ?? ''))
    return 'A number is a value to compare, not a way to find an element.';
  const foreign = keys.find(
    (key) => ![key, withoutFigures(key)].some((words) => speaksOf(testWords, words)) && !key.includes('{{'),
  );
  if (foreign) return `The test does not speak of a "${foreign}" row. Name the row by the test's own words.`;
  if (
    read === 'state' &&
    check.value === 'visible' &&
    target?.name &&
    !wordsOf(target.name).some((word) => alludesTo(testWords, word)) &&
    !isOfClosedDialog(check, ground)
  )
    return `The test does not speak of "${target.name}".`;
  if (!target) return undefined;

  const { nodes, missingScope } = find(root, target, { withOptions: true });
  // With no table at all, it is the app that lacks what the line speaks of.
  if (
    (missingScope?.role === 'table' || missingScope?.column) &&
    !tablesIn(root).length &&
    /\b(table|column|row)/i.test(covers)
  )
    return undefined;
  if (read === 'count' && keys.length && !nodes.length && check.value !== '0' && rowsResembling(root, keys).length)
    return 'A row is named by a whole cell, not by a part of one. Count {"role":"row","within":<the table or list>}.';
  const numbered =
    nodes.length || !keys.length
      ? undefined
      : rowsResembling(root, keys)
          .flatMap(piecesOf)
          .find((piece) => keys.some((key) => piece !== key && withoutFigures(piece) === key));
  if (numbered && !not)
    return `A row is named by a whole piece. If "${numbered}" is the one meant, name it so; if not, use "missing".`;
  const [node] = nodes;
  const row = node && rowAround(node);
  const rows = (row && tableAround(row)?.rows) ?? [];
  if (typeof target.row === 'number' && rows.length > 1 && !POSITION.test(covers))
    return 'The line gives no position. Name the row by its words.';
  if (row && keys.length && values.length) {
    const ours = new Set(piecesOf(row));
    const clauses = clausesFor(check, ground);
    const other = rows
      .slice(0, 500)
      .flatMap(piecesOf)
      .find(
        (piece) =>
          !ours.has(piece) &&
          /\p{L}{3}/u.test(piece) &&
          !values.some((value) => mentions(value, piece)) &&
          clauses.every((clause) => mentions(clause, piece)),
      );
    if (other && !clauses.some((clause) => keys.some((key) => speaksOf(clause, key))))
      return `That clause is about the "${other}" row.`;
  }
  // Nothing has been read yet, so this is a fault in the answer and not in the app.
  const unfound = missingScope ?? (nodes.length || read === 'count' || check.value === 'visible' ? undefined : target);
  if (
    unfound &&
    !(Array.isArray(unfound.row) && (missingScope || namesIn(unfound).length === keys.length)) &&
    unfound.role !== 'message'
  ) {
    return 'The engine can\'t find that target. Use a ref or the page\'s exact words; if the app lacks it, use "missing".';
  }
  return undefined;
}
