import type { Op, Program } from '../../../program/program.ts';
import { formsOf, type Readers, type Slots, shaped } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readAddress } from '../parts/addresses.ts';
import * as literals from '../parts/literals.ts';
import { readSubject } from '../parts/subjects.ts';
import * as targets from '../parts/targets.ts';
import { readBound, readThings } from '../parts/things.ts';
import { combine, MOODS, type Mood } from '../parts/verbs.ts';

const readIdentifier = shaped(/^(?:\{\{\s*)?(?<value>[\p{L}_][\p{L}\p{N}_]*)(?:\s*\}\})?$/u);
const SECRET = /^((a|the) )?secret( variable| called| named)? \S+$/i;

/** The slots that every table has. */
export const SLOTS = {
  ...MOODS,
  quotation: literals.readQuotation,
  words: literals.readWords,
  quoted: literals.readQuoted,
  name: literals.readName,
  value: literals.readValue,
  number: literals.readNumber,
  count: literals.readCount,
  nth: literals.readOrdinal,
  duration: literals.readDuration,
  target: targets.readTarget,
  field: targets.readField,
  row: targets.readRow,
  container: targets.readContainer,
  scope: targets.readScope,
  subject: readSubject,
  things: readThings,
  bound: readBound,
  address: readAddress,
  /** In "as the secret key", the agent reads the mark from the line, so that it holds for a model's lines too. */
  variable: (span: Span) => (SECRET.test(span.text) ? span.slice(-1) : span).read(readIdentifier),
};

/** What a builder gets: its slots, and in `mood` all the verbs among them as one. */
export type Read<Own extends Readers> = Slots<typeof SLOTS & Own> & { mood: Mood };
/** An op or several. If anything else is among them, the line is declined. */
export type Built = Op | undefined | false | '' | 0 | Built[];

export function programOf(built: Built): Program | undefined {
  if (!Array.isArray(built)) return built ? [built] : undefined;
  const parts = built.map(programOf);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Gives the function that defines a table's forms. They decline a double negative, and a "not" that no op keeps. */
export function tableOf<Own extends Readers>(own: Own) {
  const form = formsOf<Program>()({ ...SLOTS, ...own });
  return (pattern: string, example: string, build: (read: Read<Own>, span: Span) => Built) =>
    form(pattern, example, (slots, span) => {
      const mood = combine(...(Object.keys(MOODS) as (keyof typeof MOODS)[]).map((name) => slots[name]));
      // "Are not both shown" denies neither of the two.
      const program = mood && !/\bnot (be )?(both|all)\b/.test(span.keys) && programOf(build({ ...slots, mood }, span));
      return program && (!mood.not || program.some((op) => 'not' in op && op.not)) && program;
    });
}
