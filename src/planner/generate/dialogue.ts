import { z } from 'zod';
import { describeIssues } from '../../config/setting-values.ts';
import { clip } from '../../program/clip.ts';
import { SECRET_PREFIX } from '../../program/expression.ts';
import { ModelError } from '../../program/question.ts';
import { linesSchema } from './draft.ts';
import type { Generation } from './generation.ts';
import { describeUnvisited } from './unvisited.ts';

/** A host's questions travel in a tool result, which hosts cut short. */
const QUESTION_CHARACTERS = { host: 13_500, api: 40_000 };
const MAX_LOOKS = 5;
const MAX_OPENED = 6;
const MAX_TRIES = 8;
const MAX_REFUSALS = 2;
const MAX_OUTPUT_TOKENS = 8000;

const trySchema = z.object({ as: z.string().optional(), start: z.string().optional(), steps: linesSchema.default([]) });
const lookingSchema = z.object({
  look: z.array(z.string()).optional(),
  open: z.array(z.string()).optional(),
  try: z.array(trySchema).optional(),
});

export interface Topic<Shape extends z.ZodRawShape> {
  instructions: string;
  /** The keys of a final answer, all of them optional. */
  shape: Shape;
  /** The question's own text, given how many characters it may take. */
  text(room: number): string;
  documents(): string[];
  /** Takes what it can use of an answer, and says what was wrong with the rest. */
  accept(answer: z.infer<z.ZodObject<Shape>>): Promise<string | undefined> | string | undefined;
}

/** Asks until an answer is accepted, showing what the model asks to see. Gives the last fault if none was. */
export async function converse<Shape extends z.ZodRawShape>(
  generation: Generation,
  topic: Topic<Shape>,
): Promise<string | undefined> {
  const { work, request, library } = generation;
  const schema = z.object(topic.shape);
  const answerSchema = z.toJSONSchema(lookingSchema.extend(topic.shape), { io: 'input' });
  const size = QUESTION_CHARACTERS[work.model === 'host' ? 'host' : 'api'];
  let asked: string[] = [];
  let earlier: string[] = [];
  let fault: string | undefined;
  for (let looks = 0, refusals = 0; work.ask && refusals <= MAX_REFUSALS; ) {
    const head = [
      describeApp(generation),
      topic.text(size / 2),
      looks < MAX_LOOKS &&
        describeUnvisited(generation.explorer?.unvisited ?? [], library, request.secrets.redact, size / 8),
      fault && `Your last answer was not enough: ${clip(fault, 1200)}`,
      looks >= MAX_LOOKS && 'You may not look, open or try any more: answer now.',
    ];
    const opening = head.filter(Boolean).join('\n');
    const shown = library.show([...earlier, ...topic.documents()], size - opening.length, asked);
    const text = request.secrets.redact(`${opening}\n${shown}`);
    const question = { instructions: topic.instructions, text, answerSchema, maxOutputTokens: MAX_OUTPUT_TOKENS };
    const reply = await work.ask(question, work.signal).catch((error: unknown) => {
      if (error instanceof ModelError) generation.spend(error.usage);
      throw error;
    });
    generation.spend(reply.usage);
    const answer = request.secrets.redactAll(withoutNulls(reply.answer));
    const { look = [], open = [], try: tries = [] } = lookingSchema.safeParse(answer).data ?? {};
    const parsed = schema.safeParse(answer);
    const isFinal = Object.values(parsed.data ?? {}).some((value) => Array.isArray(value) && value.length);
    if (!isFinal && look.length + open.length + tries.length && looks++ < MAX_LOOKS) {
      const opened = await openPages(generation, open.slice(0, MAX_OPENED));
      const tried: string[] = [];
      for (const each of tries.slice(0, MAX_TRIES)) tried.push(await tryOut(generation, each));
      earlier = [...asked.filter((id) => !id.startsWith('s')), ...earlier];
      asked = [...tried, ...look, ...opened];
      continue;
    }
    fault = parsed.success ? await topic.accept(parsed.data) : describeIssues(parsed.error);
    if (!fault) return undefined;
    refusals++;
  }
  return fault;
}

/** Some models write null for what they mean to leave out. */
function withoutNulls(answer: unknown): unknown {
  return JSON.parse(JSON.stringify(answer ?? {}), (_, value: unknown) => value ?? undefined);
}

function describeApp({ request, accounts, work }: Generation): string {
  const { url, focus, spec, variables, secrets, allowWrites } = request;
  const values = [
    ...Object.entries(variables).map(([name, value]) => `{{${name}}} = ${JSON.stringify(clip(value, 60))}`),
    ...Object.keys(secrets.values).map((name) => `{{${SECRET_PREFIX}${name}}}`),
  ];
  const signedIn = accounts.map(({ name, steps }) => `${name} (${steps.join('; ')})`);
  const facts = [
    url ? `App: ${url}` : 'The app is not running. Use goals in your own words where you do not know its controls.',
    focus && `Focus: ${focus}`,
    !spec && 'There is no specification.',
    `Variables: ${clip(values.join(', '), 800) || 'none'}`,
    `Accounts signed in: ${clip(signedIn.join(', '), 1000) || 'none'}`,
    url && !allowWrites && 'Tests and tries that change data will not be run.',
    work.settings.app?.reset && "The app's data is reset before each run of the suite.",
  ];
  return facts.filter(Boolean).join('\n');
}

/** Gives the ids of the pages that were new. */
async function openPages({ explorer, library }: Generation, ids: string[]): Promise<string[]> {
  const { length } = library.pages;
  await explorer?.open(explorer.unvisited.filter(({ id, mayOpen }) => mayOpen && ids.includes(id)));
  return library.variedPages.filter((page) => library.pages.indexOf(page) >= length).map(({ id }) => id);
}

async function tryOut(generation: Generation, { as, start, steps }: z.infer<typeof trySchema>): Promise<string> {
  const { explorer, library, request, safety } = generation;
  const title = `tried ${[start, ...steps].filter(Boolean).join(' > ')}, as ${as ?? 'a visitor'}`;
  if (!explorer) return library.addTry(title, 'Not run: the app is not running.');
  if (!request.allowWrites && safety.mayWrite({ start, steps })) {
    return library.addTry(title, 'Not run: it may change data, or presses something that was not visited.');
  }
  generation.tell(`Trying steps: ${clip([start, ...steps].filter(Boolean).join(' > '), 120)}`);
  const { verdict, evidence, heldBack, hidden } = await explorer.attempt(as, start, [
    ...steps,
    'Wait for the page to load',
  ]);
  request.passwords.learnFrom(hidden);
  const held = safety.blamed(heldBack);
  const last = evidence.lines.findLast(({ url }) => url)?.url;
  const facts = [
    verdict.status !== 'passed' && `Stopped at ${verdict.line ?? 'the start'}: ${verdict.reason}`,
    held && `Held back, as it may change data: ${held.method} ${library.pathOf(held.url)}`,
    last && `Now at ${library.pathOf(last)}`,
    evidence.lines.findLast(({ page }) => page)?.page,
  ];
  return library.addTry(title, facts.filter(Boolean).join('\n'));
}
