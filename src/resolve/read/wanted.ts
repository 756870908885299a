import type { Line } from '../../program/job.ts';
import type { Program } from '../../program/program.ts';
import { namesIn } from '../../program/target.ts';
import { parsePhrase } from '../phrases/parse.ts';
import { isQuoted } from '../words.ts';

/** The line's program by the grammar, if that reads all of it. */
export function phraseOf({ text, role, captures }: Line): Program | undefined {
  const program = parsePhrase(text, role);
  return captures === undefined || program?.some((op) => 'as' in op && op.as === captures) ? program : undefined;
}

/** The grammar took unquoted words for a name or a text, and the page may not bear that out. */
export function isDoubtful(program: Program, { text }: Line): boolean {
  const names = program.flatMap((op) => ('target' in op ? namesIn(op.target) : []));
  return program.some((op) => op.op === 'check' && op.tentative) || names.some((name) => !isQuoted(text, name));
}
