import { closest, distance } from 'fastest-levenshtein';

export interface Problem {
  file?: string;
  line?: number;
  cause: string;
  fix: string;
}

const PROBLEMS_SHOWN = 50;

function describe({ file, line, cause, fix }: Problem): string {
  const place = file ? [file, line].filter(Boolean).join(':') : line && `line ${line}`;
  return `${place ? `${place}: ` : ''}${cause}\n  Fix: ${fix}`;
}

/** A suite that can't be run, with everything that is wrong with it. */
export class SuiteError extends Error {
  override readonly name = 'SuiteError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const shown = problems.slice(0, PROBLEMS_SHOWN).map(describe);
    if (problems.length > shown.length) shown.push(`…and ${problems.length - shown.length} more.`);
    super(shown.join('\n'));
    this.problems = problems;
  }

  inFile(file: string): SuiteError {
    return new SuiteError(this.problems.map((problem) => ({ ...problem, file: problem.file ?? file })));
  }
}

export function refuse(cause: string, fix: string, line?: number): never {
  throw new SuiteError([{ line, cause, fix }]);
}

/** A user's text, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The known name that `name` is probably a slip for. */
export function nearest(name: string, known: string[]): string | undefined {
  if (known.length === 0 || name.length > 200) return undefined;
  const lowered = known.map((each) => each.toLowerCase());
  const best = closest(name.toLowerCase(), lowered);
  return distance(name.toLowerCase(), best) <= Math.max(2, best.length / 3) ? known[lowered.indexOf(best)] : undefined;
}

export function suggest(name: string, known: string[]): string {
  const near = nearest(name, known);
  if (near) return `Did you mean ${quoted(near)}?`;
  return `Use one of: ${known.slice(0, 25).join(', ')}${known.length > 25 ? ', …' : '.'}`;
}
