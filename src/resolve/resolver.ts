import type { Driver } from '../drivers/driver.ts';
import type { Line } from '../program/job.ts';
import type { Op, Program } from '../program/program.ts';
import type { RecordedLine } from '../program/recording.ts';
import type { LineEvidence } from '../program/result.ts';
import { parsePhrase } from './phrases/parse.ts';

/** An op that could not be carried out or decided, and that changed nothing. */
export interface Unresolved {
  op: Op;
  by: Proposal['by'];
  message: string;
}

/** A line, and how far it has got. */
export interface Request {
  line: Line;
  driver: Driver;
  recorded?: RecordedLine;
  /** The ops of this line that have run. */
  done: Program;
  /** What the engine did for them. */
  sentences: string[];
  /** What is left of the program in hand. */
  rest: Program;
  unresolved?: Unresolved;
}

export interface Proposal {
  by: NonNullable<LineEvidence['resolvedBy']>;
  program: Program;
  /** The line is not finished when the program ends. */
  more?: boolean;
  reason?: string;
}

/** One way to turn a line into a program. It gives one or declines. */
export type Resolver = (request: Request) => Promise<Proposal | undefined>;

export const fromSuite: Resolver = async ({ line }) => line.program && { by: 'suite', program: line.program };

export const fromRecording: Resolver = async ({ recorded }) =>
  recorded && { by: 'recording', program: recorded.program };

export const fromPhrases: Resolver = async ({ line }) => {
  const program = parsePhrase(line.text, line.role);
  const captures = line.captures === undefined || program?.some((op) => 'as' in op && op.as === line.captures);
  return program && captures ? { by: 'phrases', program } : undefined;
};
