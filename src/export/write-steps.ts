import { claimOf } from '../checks/evaluate.ts';
import type { Line } from '../program/job.ts';
import { changesPage, isCheck, type Op, type Program } from '../program/program.ts';
import { block, call, type Names, NotExportable, quote } from './code.ts';
import { deniesDialog } from './write-check.ts';
import { addressOf, writeOp } from './write-op.ts';
import { locatorOf } from './write-target.ts';

const LOADS = new Set(['goto', 'reload', 'back', 'forward']);
const SETTLE = 'await settled(page);';

/** A test or a routine, as far as it is known without a browser. */
export interface Script {
  lines: Line[];
  programs: (Program | undefined)[];
  names: Names;
  start?: string;
  /** The name of its login in the code. */
  login?: string;
  mustCheck?: boolean;
  /** Hears of each line that will fail for want of a Playwright form. */
  onLoss: (what: string) => void;
}

/** Playwright waits for elements by itself, but not for the app to answer before a check or a new address. */
function mustSettle(previous: Op | undefined, op: Op, isOptional: boolean): boolean {
  if (previous && !changesPage(previous)) return false;
  const wasLoad = !previous || LOADS.has(previous.op);
  if (isOptional || op.op === 'remember' || (op.op === 'check' && claimOf(op).rulesOut)) return true;
  return !wasLoad && (isCheck(op) || LOADS.has(op.op) || (op.op === 'press' && !op.target && previous.op !== 'fill'));
}

/** The body of a test: its first page, then a step for each English line. */
export function writeSteps({ lines, programs, names, start, login, mustCheck, onLoss }: Script): string[] {
  const ops = programs.flatMap((program) => program ?? []);
  const open = (address: string | undefined): string =>
    login ? `await ${call('openAs', 'page', login, address)};` : `await page.goto(${address ?? "''"});`;
  const fail = (what: string, reason: string): string[] => {
    onLoss(`${what}: ${reason}`);
    return [`notExported(${quote(reason)});`];
  };
  const attempt = (what: string, write: () => string[]): string[] => {
    try {
      return write();
    } catch (error) {
      if (error instanceof NotExportable) return fail(what, error.message);
      throw error;
    }
  };
  // A test that begins by going to a path has no use for the page before it.
  const [first] = programs[0] ?? [];
  const opener = !start && first?.op === 'goto' && login && !ops.some(({ op }) => op === 'back') ? first : undefined;
  const hearsDialogs = ops.some((op) => op.op === 'check' && (op.read === 'dialog' || deniesDialog(op)));
  let position = 0;
  let previous: Op | undefined;

  const statements = (op: Op, line: Line): string[] => {
    const target = 'target' in op ? op.target : undefined;
    const isOptional = Boolean(target && changesPage(op) && (line.optional || ('optional' in op && op.optional)));
    const dialog = ops.slice(++position).find((later) => changesPage(later));
    const answer =
      changesPage(op) && dialog?.op === 'dialog'
        ? [
            `${call('answerNextDialog', 'page', String(dialog.accept), dialog.value !== undefined && names.text(dialog.value))};`,
          ]
        : [];
    // A key pressed on its field waits for the page that it opens, as one sent to the keyboard does not.
    const aimed = op.op === 'press' && previous?.op === 'fill' ? { ...op, target: op.target ?? previous.target } : op;
    const own = op === opener ? [open(addressOf(opener.url, names))] : writeOp(aimed, names);
    const settle = mustSettle(previous, op, isOptional) || (previous && isOptional) ? [SETTLE] : [];
    // It stays the last action until the page has been waited for.
    if (changesPage(op) || settle.length) previous = op;
    const forget =
      hearsDialogs && changesPage(op) && op.op !== 'dialog' && !answer.length ? ['forgetDialog(page);'] : [];
    const body = [...forget, ...answer, ...own];
    return [
      ...settle,
      ...(target && isOptional ? block(`if (await ${locatorOf(target, names)}.isVisible()) {`, body, '}') : body),
    ];
  };

  const opening = opener ? [] : attempt('Its start', () => [open(start && addressOf(start, names))]);
  const steps = lines.flatMap((line, index) => {
    names.local = line.variables ?? {};
    const title = names.fill(line.text);
    const program = programs[index];
    const end = position + (program?.length ?? 0);
    const body = attempt(`"${line.text}"`, () => {
      if (line.unsupported) throw new NotExportable(line.unsupported);
      if (line.waive) return writeOp({ op: 'waive', why: 'author', covers: `${title} (${line.waive})` }, names);
      if (!program) throw new NotExportable('It has no recording. Run the suite once with a model, and export again.');
      return program.flatMap((op) => {
        const code = statements(op, line);
        if (op.op === 'remember') names.captured.add(op.as);
        return code;
      });
    });
    position = end;
    return block(`await test.step(${quote(title)}, async () => {`, body, '});');
  });

  const checks = lines.some(({ role }, index) => role !== 'precondition' && (programs[index]?.some(isCheck) ?? true));
  const closing = mustCheck && !checks ? fail('The test', 'It checks nothing.') : [];
  return [...opening, ...steps, ...(previous && changesPage(previous) && !mustCheck ? [SETTLE] : []), ...closing];
}
