import type { CallToolResult } from '@modelcontextprotocol/client';
import { App, applyDocumentTheme, applyHostStyleVariables } from '@modelcontextprotocol/ext-apps';
import { messageOf } from '../../program/user-error.ts';
import { isUnderWay } from '../../reports/wording.ts';
import { type Actions, type Standing, standingSchema, stepsSchema } from './run-state.ts';
import { RunView } from './run-view.ts';

const POLL_MS = 1000;
const MAX_MISSES = 5;
/** A host may open the App this long after it has made the call. */
const LATE_OPENING_MS = 5000;

const app = new App({ name: 'plainproof', version: '1' });
const actions: Actions = { evidenceOf, showMore: () => void showMore().catch(warn) };
const view = new RunView(document.body, actions);

let shown: Standing | undefined;
/** Ends the watching that is going on. */
let watching = new AbortController();

function watchAnew(): AbortSignal {
  watching.abort();
  watching = new AbortController();
  return watching.signal;
}

function textOf({ content }: CallToolResult): string {
  return content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}

/** A reply's text without its first line, which is for the assistant. */
function reportOf(result: CallToolResult): string {
  return textOf(result).split('\n').slice(1).join('\n');
}

function warn(error: unknown): void {
  view.warn(`This may be out of date: ${messageOf(error)}`);
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

async function call(name: string, args: Record<string, unknown>): Promise<CallToolResult> {
  const result = await app.callServerTool({ name, arguments: args });
  if (result.isError) throw new Error(textOf(result));
  return result;
}

async function peek(runId?: string, offset?: number): Promise<Standing & { report: string }> {
  const result = await call('get_results', { runId, offset, peek: true });
  return { ...standingSchema.parse(result.structuredContent), report: reportOf(result) };
}

async function evidenceOf(runId: string, testId: string) {
  const { content, structuredContent } = await call('get_evidence', { runId, testId });
  const image = content.find((part) => part.type === 'image');
  return { ...stepsSchema.parse(structuredContent), picture: image && `data:${image.mimeType};base64,${image.data}` };
}

async function showMore(): Promise<void> {
  const before = shown;
  if (!before) return;
  const more = await peek(before.runId, before.nextOffset);
  if (shown === before) show({ ...more, tests: [...before.tests, ...more.tests], warnings: before.warnings });
}

function show(standing: Standing, report?: string): void {
  shown = standing;
  view.show(standing, report);
}

/** The call gives its run's id only when it returns. Until then, the run that began with it is the latest. */
async function watchLatest(signal: AbortSignal): Promise<void> {
  const openedAt = Date.now() - LATE_OPENING_MS;
  for (await pause(); !signal.aborted; await pause()) {
    // There may be no run yet.
    const latest = await peek().catch(() => undefined);
    const isOurs = latest && isUnderWay(latest) && (latest.durationMs ?? 0) <= Date.now() - openedAt;
    if (isOurs && !signal.aborted) show(latest);
  }
}

/** Follows work to its end. A generation ends in the last run of the tests that it wrote. */
async function follow(first: Standing, signal: AbortSignal): Promise<void> {
  let standing = first;
  for (let misses = 0; (isUnderWay(standing) || standing.lastRun) && misses < MAX_MISSES; ) {
    if (isUnderWay(standing) || misses > 0) await pause();
    if (signal.aborted) return;
    try {
      const latest = await peek(standing.lastRun?.runId ?? standing.runId);
      if (signal.aborted) return;
      show(latest, latest.report);
      [standing, misses] = [latest, 0];
    } catch (error) {
      misses++;
      warn(error);
    }
  }
}

function adoptLook(): void {
  const { theme, styles } = app.getHostContext() ?? {};
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
}

app.ontoolinput = () => void watchLatest(watchAnew());
app.ontoolresult = (result) => {
  const signal = watchAnew();
  const standing = standingSchema.safeParse(result.structuredContent).data;
  if (!standing) return view.say(result.isError ? 'Nothing was run' : 'plainproof', textOf(result));
  show(standing, isUnderWay(standing) ? undefined : reportOf(result));
  void follow(standing, signal);
};
app.ontoolcancelled = () => {
  const signal = watchAnew();
  // Cancelling a call leaves its run going.
  if (shown) void follow(shown, signal);
  else view.say('The call was cancelled');
};
app.onhostcontextchanged = adoptLook;
app.onteardown = () => {
  watching.abort();
  return {};
};

view.say('Starting…');
void app.connect().then(() => {
  adoptLook();
  if (app.getHostCapabilities()?.openLinks) actions.openLink = (url) => void app.openLink({ url }).catch(warn);
});
