import { evaluate } from '../../checks/evaluate.ts';
import type { Spot } from '../../drivers/person.ts';
import { isPasswordField } from '../../evidence/mask-page.ts';
import { isCommon } from '../../evidence/secret-pattern.ts';
import type { Secrets } from '../../evidence/secrets.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { labelOf } from '../../sight/labels.ts';
import { rowAround } from '../../sight/rows.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import {
  contains,
  contentOf,
  has,
  isControl,
  isField,
  isMessage,
  isToggle,
  lineage,
  type PageNode,
  textOf,
} from '../../sight/tree.ts';
import { printTarget, quote } from './print-step.ts';
import { rowKeysFor, subjectOf, targetsFor } from './targets.ts';

const MAX_TEXT_LENGTH = 200;
const MAX_WORDINGS = 40;

const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Each entry is one thing to check, in its wordings, best first. */
function claimsAbout({ sight, node: hit }: Spot, secrets: Secrets): string[][] {
  const node = subjectOf(hit);
  const names = isControl(node) ? [...targetsFor(node, sight.root, hit)].slice(0, MAX_WORDINGS).map(printTarget) : [];
  const it = (predicate: string): string[] => names.map((name) => `${name} ${predicate}`);
  const claims: string[][] = [];
  if (isToggle(node)) claims.push(it(has(node, 'checked') ? 'is checked' : 'is unchecked'));
  else if (isField(node) && !node.value) claims.push(it('is empty'));
  else if (node.options) claims.push(names.map((name) => `${quote(node.value ?? '')} is selected in ${name}`));
  else if (isField(node) && !isPasswordField(node, secrets))
    claims.push(it(`has the value ${quote(node.value ?? '')}`));

  const cell = lineage(node).find(({ role }) => role === 'cell');
  const column = cell && headerAbove(cell);
  const rows = rowKeysFor(cell ?? node).map((key) => `the ${quote(key)} row`);
  const [text = ''] = isField(node)
    ? []
    : [flat(textOf(lineage(node).find(isMessage) ?? node)), ...textOf(hit).split('\n')].filter(
        (each) => each.length <= MAX_TEXT_LENGTH,
      );
  if (cell && column && !isField(node)) {
    const holds = contentOf(cell) ? quote(flat(contentOf(cell))) : 'empty';
    claims.push(rows.map((row) => `the ${quote(column)} column of ${row} is ${holds}`));
  }
  const label = text && !column && node.role !== 'heading' ? labelOf(node, sight.root) : undefined;
  if (label) claims.push([`the ${quote(label.replace(/\s*:$/, ''))} is ${quote(text)}`]);
  if (text && lineage(node).some(({ role }) => role === 'heading')) claims.push([`the heading is ${quote(text)}`]);
  if (text) claims.push([`${quote(text)} is shown`]);
  if (text && !column && rowAround(node)?.role) claims.push(rows.map((row) => `${row} contains ${quote(text)}`));
  claims.push(it('is visible'), it(has(node, 'disabled') ? 'is disabled' : 'is enabled'));
  const count = cell && tableAround(cell)?.rows.length;
  if (count) claims.push([`the table has ${count} ${count > 1 ? 'rows' : 'row'}`]);
  return claims;
}

/** Whether the grammar reads the line as checks that hold, and that are about the node if they name an element. */
function holds(line: string, { sight, node }: Spot): boolean {
  const isNear = (read: PageNode): boolean =>
    contains(read, node) ||
    contains(node, read) ||
    (read.role === 'row' && tableAround(read)?.node === tableAround(node)?.node);
  const program = parsePhrase(line, 'step') ?? [];
  return (
    program.length > 0 &&
    program.every((op) => {
      const result = op.op === 'check' ? evaluate(op, sight) : undefined;
      return result?.status === 'holds' && (!('target' in op && op.target) || result.nodes.some(isNear));
    })
  );
}

/** Lines that check an element, each of which holds on the page as it is. None gives a secret away. */
export function checksFor(spot: Spot, secrets: Secrets): string[] {
  const { pathname } = new URL(spot.sight.url);
  const ofPage = pathname.length > 1 ? [[`the URL contains ${quote(pathname)}`]] : [];
  const isSafe = (line: string): boolean =>
    !line.includes('{{') && secrets.matchesIn(line).every(({ secret }) => isCommon(secret.value));
  return [...claimsAbout(spot, secrets), ...ofPage].flatMap(
    (wordings) => wordings.map((words) => `Verify ${words}`).find((line) => isSafe(line) && holds(line, spot)) ?? [],
  );
}
