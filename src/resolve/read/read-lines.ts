import { z } from 'zod';
import { clip } from '../../program/clip.ts';
import type { Line } from '../../program/job.ts';
import { ModelError, type Question, type Reply } from '../../program/question.ts';
import type { Reading } from '../../program/reading.ts';
import { jsonSchemaOf, MAX_REFUSALS, Malformed, parseAnswer, Refusal, Unresolved } from '../dialogue.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { readingOf } from './rules.ts';

/** A test's lines as a model may see them, and which of them to read. */
export interface Script {
  title: string;
  lines: Line[];
  wanted: number[];
}

/** A line's reading, or why it has none. */
export type Read = Reading | Unresolved | ModelError;

interface Wanted {
  script: Script;
  index: number;
  line: Line;
  refusal?: Refusal;
  read?: Read;
}

const answerSchema = z.object({
  lines: z.array(
    z.object({ n: z.number(), clauses: z.array(z.looseObject({})).optional(), unclear: z.string().optional() }),
  ),
});
const ANSWER_SCHEMA = jsonSchemaOf(answerSchema);
const EARLIER_LINES = 12;
const ROLES = { precondition: 'precondition: make it so, or check it', step: 'step', expect: 'expectation' };

/** Reads lines with no page in view, all in one question. Only those whose readings are refused are asked again. */
export async function readLines(
  scripts: Script[],
  ask: (question: Question) => Promise<Reply>,
): Promise<Map<number, Read>[]> {
  const byScript = scripts.map((script) =>
    script.lines.flatMap((line, index): Wanted[] => (script.wanted.includes(index) ? [{ script, index, line }] : [])),
  );
  for (let round = 0, open = byScript.flat(); open.length && round < MAX_REFUSALS; round++) {
    const text = scripts.flatMap((script) => describe(script, open)).join('\n');
    const maxOutputTokens = Math.max(4096, open.length * 300);
    const { answer } = await ask({ instructions: INSTRUCTIONS, text, answerSchema: ANSWER_SCHEMA, maxOutputTokens });
    for (const [at, wanted] of open.entries()) {
      try {
        wanted.read = take(wanted, answer, at + 1);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        wanted.refusal = error;
      }
    }
    open = open.filter(({ read }) => !read);
  }
  const outcome = ({ read, refusal }: Wanted): Read =>
    read ??
    (refusal instanceof Malformed
      ? new ModelError(`The model's answers were malformed: ${refusal.message}`)
      : new Unresolved(`The model's readings of the line were refused. The last time: ${refusal?.message}`));
  return byScript.map((own) => new Map(own.map((one) => [one.index, outcome(one)])));
}

function take({ script, index, line }: Wanted, answer: unknown, number: number): Read {
  const { clauses, unclear } = parseAnswer(answerSchema, answer).lines.find(({ n }) => n === number) ?? {};
  if (unclear) return new Unresolved(`The model found the line unclear: ${clip(unclear, 300)}`);
  if (!clauses?.length) throw new Refusal('It had no clauses.');
  const earlier = script.lines.slice(0, index).map(({ text }) => text);
  return readingOf(clauses, line, earlier.join('\n'));
}

function describe(script: Script, open: Wanted[]): string[] {
  const own = open.filter((wanted) => wanted.script === script);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return [];
  const lines = script.lines.flatMap(({ text, role, captures }, index) => {
    const wanted = own.find((one) => one.index === index);
    if (index < first.index - EARLIER_LINES || index > last.index + 1) return [];
    if (!wanted) return `- ${text}`;
    const remembers = captures ? `; remember the value as "${captures}"` : '';
    const note = wanted.refusal ? `\n   Your last reading was refused. ${wanted.refusal.message}` : '';
    return `${open.indexOf(wanted) + 1}. (${ROLES[role]}${remembers}) ${text}${note}`;
  });
  return [`Test: ${script.title}`, ...lines];
}
