import { Variables } from '../agent/variables.ts';
import type { Settings } from '../config/settings.ts';
import { Secrets } from '../evidence/secrets.ts';
import { expressionsIn, secretNameOf, secretNamesIn, sumIn } from '../program/expression.ts';
import { jobSchema, type Line } from '../program/job.ts';
import { isCheck, type Program } from '../program/program.ts';
import { hasPassed, type RecordedLine } from '../program/recording.ts';
import { UserError } from '../program/user-error.ts';
import { parsePhrase } from '../resolve/phrases/parse.ts';
import { sayProgram } from '../resolve/read/sentence.ts';
import { readRecordings } from '../store/recordings.ts';
import { type Draft, draftSchema } from '../suite/build-suite.ts';
import { fit } from '../suite/fit.ts';
import { slug } from '../suite/ids.ts';
import { LineWriter } from '../suite/line-writer.ts';
import { parseSuite, plainSource } from '../suite/parse-suite.ts';
import { lineOf, placedAt } from '../suite/places.ts';
import { readYaml } from '../suite/read-yaml.ts';
import type { Step } from '../suite/schema.ts';
import { nearest, type Problem, quoted, SuiteError } from '../suite/suite-error.ts';
import { loadSecrets } from './secrets.ts';

export interface Reading {
  text: string;
  /** `written`: the suite gives its program, or a reason not to run it. */
  by: 'phrases' | 'recording' | 'written' | 'model';
  says?: string;
}

/** What would keep a test from passing. The suite can be saved all the same. */
export interface Warning {
  line?: number;
  /** The step that it is about. Without one, it is about the test. */
  text?: string;
  message: string;
  secret?: string;
}

export interface Review {
  format?: string;
  /** What keeps the suite from loading. */
  problems: Problem[];
  warnings: Warning[];
  readings: (Reading & { line?: number })[];
  /** What may be written in {{ }}. */
  expressions: string[];
}

const BUILT_IN = ['unique', 'today', 'now', 'app.url'];

export function readingOf({ text, role, program, waive, unsupported }: Line, recorded?: RecordedLine): Reading {
  if (waive || unsupported) return { text, by: 'written', says: `Not run: ${waive ?? unsupported}` };
  const parsed = program ?? parsePhrase(text, role);
  if (parsed) return { text, by: program ? 'written' : 'phrases', says: sayProgram(parsed) };
  return recorded
    ? { text, by: 'recording', says: recorded.says ?? sayProgram(recorded.program) }
    : { text, by: 'model' };
}

/** What can be said of a suite's text before a run. It says what it can of one that does not load yet. */
export async function reviewSuite(text: string, file: string, settings: Settings): Promise<Review> {
  const review: Review = { problems: [], warnings: [], readings: [], expressions: [] };
  try {
    review.format = (await parseSuite(text, file, settings.columns)).format;
  } catch (error) {
    if (!(error instanceof SuiteError)) throw error;
    review.problems = error.problems;
  }
  const draft = unlessRefused(() => {
    const data = readYaml(plainSource(text), []);
    return fit(draftSchema, Array.isArray(data) ? { tests: data } : (data ?? {}), []);
  });
  if (!draft || (review.format && !['plainproof', 'adt'].includes(review.format))) return review;
  const recordings = await readRecordings(file).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    review.warnings.push({ message: error.message });
  });
  const recorded = [...(recordings?.values() ?? [])].flat().filter(hasPassed);
  const secrets = await loadSecrets(secretNamesIn([draft, settings.variables]), settings.awsSecretId).catch(
    // With Secrets Manager out of reach, nothing is known to be missing. The check in Settings says why.
    () => undefined,
  );
  new Reviewer(draft, review, new Map(recorded.map((entry) => [entry.line, entry])), secrets).read(settings.variables);
  return review;
}

/** The review's `problems` already say why a part can't be read. */
function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SuiteError) return undefined;
    throw error;
  }
}

type Values = Record<string, string>;

class Reviewer {
  private readonly writer: LineWriter;
  private readonly programs = new Map<string, Program | undefined>();
  private readonly said = new Set<string>();
  private readonly names = new Set(BUILT_IN);
  private readonly builtIn = new Variables(
    jobSchema.parse({ id: 'review', title: 'Review', url: 'http://localhost', lines: [] }),
    new Secrets({}, []),
  );

  constructor(
    private readonly draft: Draft,
    private readonly review: Review,
    private readonly recorded: Map<string, RecordedLine>,
    private readonly secrets: Values | undefined,
  ) {
    this.writer = new LineWriter(draft.flows);
  }

  read(given: Values): void {
    const { draft, review } = this;
    const shared = { ...draft.variables, ...given };
    const suiteSetup = this.linesOf(draft.setup);
    this.follow([...suiteSetup, ...this.linesOf(draft.teardown)], shared, []);
    const modules = [{ tests: draft.tests }, ...(draft.modules ?? [])];
    const others = modules.flatMap(({ tests = [] }) => tests.flatMap(({ steps }) => this.linesOf(steps)));
    for (const module of modules) {
      const setup = this.linesOf(module.setup);
      this.follow([...setup, ...this.linesOf(module.teardown)], { ...shared, ...module.variables }, suiteSetup);
      for (const test of module.tests ?? []) {
        const flow = test.login ?? module.login ?? draft.login;
        const login = flow ? this.linesOf([typeof flow === 'string' ? { use: flow } : flow]) : [];
        const expected = this.linesOf([placedAt(lineOf(test, 'expected'), { expect: test.expected })]);
        const body = [...this.linesOf(test.steps), ...expected];
        const values = { ...shared, ...module.variables, ...test.variables, ...test.data?.[0] };
        const earlier = [...suiteSetup, ...setup, ...(test.needs?.length ? others : [])];
        this.follow([...login, ...this.linesOf(test.preconditions, 'precondition'), ...body], values, earlier);
        if (test.skip || !body.length || body.some((line) => this.mayCheck(line))) continue;
        const title = quoted(test.title ?? test.id ?? slug(body[0]?.text ?? ''));
        this.warn({
          line: lineOf(test),
          message: `${title} checks nothing, so it can't pass. Add an expected result.`,
        });
      }
    }
    for (const steps of Object.values(draft.flows ?? {})) for (const line of this.linesOf(steps)) this.note(line);
    review.expressions = [...this.names];
  }

  private linesOf(steps: Step[] | undefined, role?: Line['role']): Line[] {
    return unlessRefused(() => this.writer.write(steps, role)) ?? [];
  }

  private programOf({ text, role, program }: Line): Program | undefined {
    const key = `${role} ${text}`;
    if (!this.programs.has(key)) this.programs.set(key, parsePhrase(text, role) ?? this.recorded.get(text)?.program);
    return program ?? this.programs.get(key);
  }

  /** A line that only a model can read may hold a check. */
  private mayCheck(line: Line): boolean {
    return !line.waive && (line.role === 'expect' || (this.programOf(line)?.some(isCheck) ?? true));
  }

  /** For a line that only a model can read, any of its words. */
  private namesRememberedBy(line: Line): string[] {
    const program = this.programOf(line);
    const names = program?.flatMap((op) => ('as' in op ? [op.as] : [])) ?? [];
    if (line.captures) names.push(line.captures);
    for (const name of names) this.names.add(name);
    return program ? names : [...names, ...line.text.replace(/\{\{[^{}]*\}\}/g, ' ').split(/[^\p{L}\p{N}_]+/u)];
  }

  private follow(lines: Line[], values: Values, earlier: Line[]): void {
    const remembered = new Set(earlier.flatMap((line) => this.namesRememberedBy(line)));
    for (const name of Object.keys(values)) this.names.add(name);
    for (const line of lines) {
      this.note(line);
      for (const name of this.namesRememberedBy(line)) remembered.add(name);
      if (line.waive) continue;
      const known = new Map(Object.entries({ ...values, ...line.variables }));
      const used = new Set(expressionsIn(line.text));
      for (const name of used) {
        const [secret, value, sum] = [secretNameOf(name), known.get(name), sumIn(name)];
        const about = { line: line.sourceLine, text: line.text };
        if (remembered.has(name) || (secret && remembered.has(secret) && name.startsWith('totp.'))) continue;
        if (secret) {
          if (this.secrets && !Object.hasOwn(this.secrets, secret))
            this.warn({ ...about, message: `The secret ${secret} is not set.`, secret });
        } else if (value !== undefined) for (const inner of expressionsIn(value)) used.add(inner);
        else if (this.builtIn.knows(name)) continue;
        else if (sum)
          for (const side of [sum.left, sum.right].filter((each) => /^[\p{L}_]/u.test(each))) used.add(side);
        else {
          const near = nearest(name, [...known.keys(), ...BUILT_IN]);
          const advice = near
            ? `Did you mean {{${near}}}?`
            : 'Add it under Variables, or remember it in an earlier step.';
          this.warn({ ...about, message: `{{${name}}} has no value. ${advice}` });
        }
      }
    }
  }

  private note(line: Line): void {
    if (this.isNew([line.sourceLine, line.text]))
      this.review.readings.push({ ...readingOf(line, this.recorded.get(line.text)), line: line.sourceLine });
  }

  private warn(warning: Warning): void {
    if (this.isNew(warning)) this.review.warnings.push(warning);
  }

  /** A flow's lines come up once for each test that uses it. */
  private isNew(item: unknown): boolean {
    const { size } = this.said;
    return this.said.add(JSON.stringify(item)).size > size;
  }
}
