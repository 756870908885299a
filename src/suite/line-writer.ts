import { replaceExpressions } from '../program/expression.ts';
import type { Line } from '../program/job.ts';
import { LIMITS, limitText } from './limits.ts';
import { lineOf } from './places.ts';
import type { Step, Suite } from './schema.ts';
import { refuse } from './suite-error.ts';

export type Variables = Record<string, string>;
const SPLIT = 'Split it into several suites, or repeat less.';

/** Writes steps out as lines, flows included, and keeps the whole suite within the limits. */
export class LineWriter {
  private readonly flows: Map<string, Step[]>;
  private lineCount = 0;
  private characters = 0;

  constructor(flows: Suite['flows'] = {}) {
    this.flows = new Map(Object.entries(flows));
  }

  write(steps: Step[] = [], role: Line['role'] = 'step'): Line[] {
    return [...this.linesOf(steps, role, undefined, 0)];
  }

  /** Counts what a test or line carries with it toward the size of the suite. */
  charge(value: unknown, line?: number): void {
    this.characters += JSON.stringify(value).length;
    if (this.characters > LIMITS.characters) {
      refuse(`Written out, the suite has more than ${limitText('characters')} characters.`, SPLIT, line);
    }
  }

  /** Puts in the variables that are given, and leaves other expressions for the run. */
  fill(text: string, variables: Variables = {}): string {
    return replaceExpressions(text, (name) => {
      const value = (Object.hasOwn(variables, name) ? variables[name] : undefined) ?? `{{${name}}}`;
      this.charge(value);
      return value;
    });
  }

  private *linesOf(
    steps: Step[],
    role: Line['role'],
    variables: Variables | undefined,
    depth: number,
  ): Generator<Line> {
    for (const [index, step] of steps.entries()) {
      const sourceLine = lineOf(steps, index);
      if (typeof step === 'string') yield this.counted({ text: step, role, sourceLine, variables });
      else if ('use' in step) {
        if (depth >= LIMITS.nesting)
          refuse(`Flows use flows more than ${LIMITS.nesting} deep.`, 'Flatten them.', sourceLine);
        const flow = this.flows.get(step.use);
        if (!flow?.length) refuse(`The flow "${step.use}" has no steps.`, 'Define it under "flows".', sourceLine);
        yield* this.linesOf(flow, role, this.passOn(variables, step.with), depth + 1);
      } else {
        const { do: action, expect = [], optional, program, captures, ...shared } = step;
        if (action) {
          const line = lineOf(step, 'do') ?? sourceLine;
          yield this.counted({
            text: action,
            role,
            sourceLine: line,
            variables,
            optional,
            program,
            captures,
            ...shared,
          });
        }
        const expectations = typeof expect === 'string' ? [expect] : expect;
        for (const [position, text] of expectations.entries()) {
          yield this.counted({
            text,
            role: role === 'precondition' ? role : 'expect',
            sourceLine: lineOf(expectations, position) ?? lineOf(step, 'expect') ?? sourceLine,
            variables,
            ...(action ? {} : { program, captures }),
            ...shared,
          });
        }
      }
    }
  }

  /** `with: {user: "{{user}}"}` means the caller's value, so it must not end up referring to itself. */
  private passOn(outer: Variables | undefined, given: Variables | undefined): Variables | undefined {
    if (!given) return outer;
    const filled = Object.entries(given).map(([name, value]) => [name, this.fill(value, outer)]);
    return { ...outer, ...Object.fromEntries(filled.filter(([name, value]) => value !== `{{${name}}}`)) };
  }

  private counted(line: Line): Line {
    if (line.text.length > LIMITS.lineLength) {
      refuse(
        `This line is longer than ${limitText('lineLength')} characters.`,
        'Split it into steps.',
        line.sourceLine,
      );
    }
    if (++this.lineCount > LIMITS.lines) {
      const cause = `With its flows and data rows written out, the suite has more than ${limitText('lines')} lines.`;
      refuse(cause, SPLIT, line.sourceLine);
    }
    this.charge([line.text, line.variables, line.program], line.sourceLine);
    for (const key of Object.keys(line) as (keyof Line)[]) if (line[key] === undefined) delete line[key];
    return line;
  }
}
