import type { LiveSession, StepResult } from '../runner/live/live-session.ts';
import type { Look } from '../runner/live/page-watch.ts';
import { withQuestions } from './question-batch.ts';
import { jsonBytes, type ToolReply } from './reply.ts';
import type { ToolContext } from './tool.ts';

/** A page that was asked for whole may come in parts. */
const WHOLE_PAGE_LENGTH = 30_000;
const LEAST_PAGE_LENGTH = 1500;
/** What a reply needs besides its steps and its page. */
const FRAME_BYTES = 2000;
const PROGRESS_MS = 1000;

export interface Wishes {
  /** `short`: as much of the page as fits in the reply. */
  page?: 'short' | 'whole';
  picture?: boolean;
  close?: boolean;
}

/** A call of try_steps, which may take several replies when it has questions or is slow. */
interface Call extends Wishes {
  /** Those that no reply has closed yet. */
  steps: StepResult[];
  /** Rejects with what the caller should hear. */
  done: Promise<void>;
}

const calls = new WeakMap<LiveSession, Call>();

/** Starts a call's work. What an unfinished call before it gives goes into the same reply. */
export function beginCall(session: LiveSession, wishes: Wishes, work: (steps: StepResult[]) => Promise<void>): void {
  const earlier = calls.get(session);
  const steps = earlier?.steps ?? [];
  const done = (earlier?.done ?? Promise.resolve()).then(() => work(steps));
  // The next reply tells of it, if anyone asks for one.
  done.catch(() => {});
  calls.set(session, { ...wishes, steps, done });
}

/** Waits for the session's steps to end or to have questions, then says how they went and what the page shows. */
export async function awaitSession(
  session: LiveSession,
  { until, room, progress }: ToolContext,
  { known, notes }: { known?: string; notes?: string[] } = {},
): Promise<ToolReply> {
  const call: Call = calls.get(session) ?? { steps: [], done: Promise.resolve() };
  const finished = new AbortController();
  const finish = (): void => finished.abort();
  call.done.then(finish, finish);
  const ticking = setInterval(() => progress('Running steps'), PROGRESS_MS);
  await session.work.nextProgress(AbortSignal.any([until, finished.signal]));
  clearInterval(ticking);
  if (!finished.signal.aborted && session.isOpen) return { ...underWay(session, call, room, known), notes };

  if (calls.get(session) === call) calls.delete(session);
  await call.done;
  const maxLength =
    call.page === 'whole' ? WHOLE_PAGE_LENGTH : Math.max(LEAST_PAGE_LENGTH, room - FRAME_BYTES - jsonBytes(call.steps));
  const isWanted = !call.close || (session.isOpen && (call.steps.length > 0 || call.page !== undefined));
  const look = isWanted ? await session.look({ whole: call.page !== undefined, maxLength }) : undefined;
  const jpeg = call.picture ? await session.picture() : undefined;
  if (call.close) await session.close();
  return {
    ...settled(session, call.steps, look),
    notes: [
      ...(notes ?? []),
      ...session.warnings.splice(0),
      ...(call.picture && !jpeg ? ['The page could not be pictured.'] : []),
    ],
    images: jpeg ? [{ data: jpeg, mimeType: 'image/jpeg' }] : undefined,
  };
}

function underWay({ id, work }: LiveSession, { steps }: Call, room: number, known: string | undefined): ToolReply {
  const [first, ...others] = work.questions.open;
  const reply = (shown: StepResult[]): ToolReply => ({
    next: `Steps are still running. Call try_steps with {"sessionId":"${id}"} to wait for them.`,
    text: [`Session ${id}`, ...shown.map(stepText)].join('\n'),
    data: { sessionId: id, runId: id, state: first ? 'waiting' : 'running', steps: shown.map(stepData), page: '' },
  });
  if (!first) return reply(steps);
  return withQuestions([first, ...others], { runId: id, room, known, standing: reply(steps), briefly: reply([]) });
}

function settled(session: LiveSession, steps: StepResult[], look: Look | undefined): ToolReply {
  const { id: sessionId, isOpen, lines } = session;
  const { url, title, page: shown = '', isWhole, hasMoved, ...news } = look ?? {};
  const lists = Object.entries(news).filter(([, list]) => list.length);
  const isPlaceNew = url !== undefined && (hasMoved || isWhole);
  // A caller that is going on has just given the id.
  const isNamed = isWhole || !isOpen;
  const text = [
    ...steps.map(stepText),
    ...lists.flatMap(([kind, list]) => list.map((entry) => `${HEADINGS[kind]}: ${entry}`)),
    ...(isPlaceNew ? [`Page: ${url} ${JSON.stringify(title)}`] : []),
    shown,
  ];
  return {
    next: nextFor(session, steps),
    text: [`${isNamed ? `Session ${sessionId}${isOpen ? '' : ' is closed'}. ` : ''}Kept: ${lines.length}`, ...text]
      .join('\n')
      .trim(),
    data: {
      sessionId,
      ...(!isOpen && { state: 'closed' }),
      kept: lines.length,
      steps: steps.map(stepData),
      ...Object.fromEntries(lists),
      ...(isPlaceNew && { url, title }),
      page: shown,
    },
  };
}

const HEADINGS: Record<string, string> = {
  messages: 'Message',
  consoleErrors: 'Console error',
  failedRequests: 'Failed request',
};

function nextFor({ isOpen, hasCheck, lines }: LiveSession, steps: StepResult[]): string {
  if (!isOpen) return lines.length ? 'Nothing. save_test can still save the kept steps.' : 'Nothing.';
  if (steps.some(({ status }) => status !== 'passed' && status !== 'skipped'))
    return 'A step did not pass and is not kept. If the app is at fault, say so. If the step is, call try_steps with sessionId, the mended step and those after it.';
  if (!lines.length) return 'Call try_steps with sessionId and steps: actions, then a check.';
  return hasCheck ? 'save_test, or try_steps.' : 'try_steps, to a check.';
}

const stepText = ({ line, status, reason, isRead }: StepResult): string =>
  status === 'passed' && !isRead ? `passed: ${line}` : `${status}: ${line}\n  ${reason}`;

const stepData = ({ line, status, reason }: StepResult) => ({ line, status, reason });
