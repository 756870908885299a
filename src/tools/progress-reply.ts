import { runUrl, workUrl } from '../reports/view-urls.ts';
import { isUnderWay } from '../reports/wording.ts';
import type { Work } from '../runner/work.ts';
import { withQuestions } from './question-batch.ts';
import { type Content, fill, type ToolReply } from './reply.ts';
import { type Pages, runPages, workPages } from './results-page.ts';
import { awaitSession } from './session-reply.ts';
import type { ToolContext } from './tool.ts';

/** Every round repeats the tests that have ended, so until the end only the worst few are shown. */
const INTERIM_BYTES = 2000;
const PROGRESS_MS = 1000;

interface ProgressOptions {
  offset?: number;
  /** A run's id, or `previous`. */
  compareWith?: string;
  /** Instructions that the caller has just followed. */
  known?: string;
  /** For a caller that only watches: no wait, and no questions. */
  peek?: boolean;
  notes?: string[];
}

/** Waits for a run or other long work to end or to have questions, then says how it stands and what to call next. */
export async function awaitProgress(
  id: string,
  context: ToolContext,
  options: ProgressOptions = {},
): Promise<ToolReply> {
  const { offset = 0, compareWith, known, peek, notes } = options;
  const { service, room } = context;
  const session = service.sessions.find(id);
  if (session) return awaitSession(session, context, options);
  const work = service.find(id);
  const isRun = !work || work.kind === 'run';
  const linking = service.linkTo(isRun ? runUrl(id) : workUrl(id));
  if (!peek) await wait(id, work, context);

  const additions: Content[] = [];
  if (compareWith) {
    const { describeComparison } = await import('./comparison.ts');
    additions.push(await describeComparison(service, await service.result(id), compareWith));
  }
  const link = await linking;
  if (link) additions.push({ text: `View: ${link}`, data: { link } });
  const pages: Pages = isRun ? runPages(await service.result(id), offset) : workPages(work, offset);
  const build = (count: number): ToolReply => {
    const page = pages.build(count);
    const all = [page, ...additions];
    const data = Object.assign({}, ...all.map((each) => each.data));
    return { next: page.next, notes, text: all.map((each) => each.text).join('\n'), data };
  };

  const standing = fill(pages.isUnderWay && !peek ? INTERIM_BYTES : room, pages.total, build);
  const [first, ...others] = work && isUnderWay(work) && !peek ? work.questions.open : [];
  if (!first) return standing;
  return withQuestions([first, ...others], { runId: id, room, known, standing, briefly: build(0) });
}

async function wait(id: string, work: Work | undefined, { service, until, room, progress }: ToolContext) {
  const waiting = work?.questions.open.reduce((sum, { text }) => sum + text.length, 0) ?? 0;
  // Another question would not fit beside these, so none is waited for.
  if (waiting > room / 2 && !work?.signal.aborted) return;
  const tell = () => progress(work?.progress ?? 'Running in another process');
  tell();
  const ticking = setInterval(tell, PROGRESS_MS);
  await service.waitForProgress(id, until).finally(() => clearInterval(ticking));
}
