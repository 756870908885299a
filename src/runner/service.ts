import type { Settings } from '../config/settings.ts';
import { originOf } from '../program/native-app.ts';
import type { RunResult } from '../program/result.ts';
import { messageOf, UserError } from '../program/user-error.ts';
import { poll } from '../program/waiting.ts';
import { openBucket } from '../store/open-bucket.ts';
import { isOver } from '../store/run-file.ts';
import { RunStore } from '../store/run-store.ts';
import { RunUploads } from '../store/run-uploads.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { App } from './app.ts';
import { LiveEvents } from './events.ts';
import { executeRun } from './execute-run.ts';
import { Sessions } from './live/sessions.ts';
import { planRun } from './plan-browsers.ts';
import { Run } from './run.ts';
import type { Selection } from './select.ts';
import { type CreateRuntime, WarmRuntimes } from './warm-runtimes.ts';
import { Work, type WorkReport } from './work.ts';
import { Workspace } from './workspace.ts';

/** Ended work stays in memory a while: a late answer gets a true reply, and a run that no disk took can be read. */
const ENDED_KEPT = 10;
const POLL_MS = 250;

export interface RunRequest extends Selection {
  suites: LoadedSuite[];
  /** For this run alone. Variables add to the service's. */
  settings?: Partial<Settings>;
  /** An earlier run's addresses, by suite file, and its variables. They replace the service's. */
  repeats?: { urls: Map<string, string>; variables: Record<string, string> };
  /** The generation or proof that this run is a part of. */
  within?: Work;
  /** Has the last word on how each test is run. */
  around?: Run['around'];
}

/** What the command line, the MCP tools and the web view share for as long as the process lives. */
export class Service {
  readonly store: RunStore;
  readonly workspace: Workspace;
  readonly events = new LiveEvents();
  readonly runtimes: WarmRuntimes;
  readonly app: App;
  readonly sessions: Sessions;
  /** Set by a server that has a web view. */
  viewOrigin: (() => Promise<string | undefined>) | undefined;
  /** Set once callers are remote. Whatever opens a browser must pass it on to its jobs. */
  onlyOrigins: string[] | undefined;
  private readonly works = new Map<string, Work>();
  private readonly halting = new AbortController();

  constructor(
    readonly settings: Settings,
    createRuntime: CreateRuntime,
  ) {
    this.store = new RunStore(settings.home);
    this.workspace = new Workspace(settings.workspace, settings.columns);
    this.runtimes = new WarmRuntimes(createRuntime);
    this.app = new App(settings.app, settings.workspace);
    this.sessions = new Sessions(this, this.halting.signal);
  }

  /** From now on callers are remote: they get only the workspace's files, and only the configured origins. */
  confine(): void {
    const { remoteOrigins, url } = this.settings;
    this.onlyOrigins = (remoteOrigins ?? (url ? [url] : [])).map(originOf);
    this.workspace.isConfined = true;
  }

  /** Throws a UserError for an address that callers may not open. */
  checkOrigin(url: string): void {
    const origin = URL.canParse(url) ? originOf(url) : url;
    if (!this.onlyOrigins || this.onlyOrigins.includes(origin)) return;
    const allowed = this.onlyOrigins.join(', ') || 'no origin yet';
    throw new UserError(`This server may not open ${origin}. Its remoteOrigins setting allows ${allowed}.`);
  }

  /** The address of a page of the web view, if there is one. */
  async linkTo(path: string): Promise<string | undefined> {
    const origin = await this.viewOrigin?.();
    return origin && origin + path;
  }

  /** Resolves once the run has begun; `run.done` resolves at its end. Throws a UserError when it can't begin. */
  async startRun(request: RunRequest): Promise<Run> {
    const { suites, within } = request;
    const settings = this.settingsWith(request.settings, within);
    if (request.repeats) settings.variables = request.repeats.variables;
    const tests = await planRun(suites, settings, request, request.repeats?.urls);
    for (const url of new Set(tests.map((test) => test.suite.url))) this.checkOrigin(url);
    const bucket = await openBucket(settings);
    const { events, store, runtimes, app, onlyOrigins } = this;
    const run = new Run(tests, settings, { suites, events, store, parent: within });
    for (const { file, notes } of suites) for (const note of notes) run.warn(file ? `${file}: ${note}` : note);
    if (request.around) run.around = request.around;
    run.uploads = bucket && new RunUploads(bucket, run.id);
    await run.writer.open();
    this.track(run);
    // The caller gets its turn first, so that it can subscribe before the first test ends.
    setImmediate(() => void executeRun(run, { store, runtimes, app, onlyOrigins, halt: this.halting.signal }));
    return run;
  }

  /** Begins other long work, such as a generation. `get_results`, `answer` and `cancel_run` then serve it by its id. */
  startWork(kind: string, settings: Partial<Settings>, perform: (work: Work) => Promise<WorkReport>): Work {
    const work = new Work(kind, this.settingsWith(settings), this.events);
    this.track(work);
    setImmediate(async () => {
      try {
        work.report = await perform(work);
      } catch (error) {
        if (!work.signal.aborted) work.failure = messageOf(error);
      }
      work.end();
    });
    return work;
  }

  /** Work of this process that is going on, or has just ended. */
  find(id: string): Work | undefined {
    return this.works.get(id);
  }

  get going(): Work[] {
    return [...this.works.values()].filter((work) => !isOver(work.state));
  }

  /** A run of any process, as it stands. */
  async result(runId: string): Promise<RunResult> {
    const work = this.works.get(runId);
    const result = work instanceof Run ? work.result() : await this.store.read(runId);
    if (result) return result;
    const [latest] = await this.store.ids();
    const hint = latest ? `The latest is ${latest}.` : 'Nothing has been run yet.';
    throw new UserError(`There is no run ${JSON.stringify(runId.slice(0, 80))} in ${this.settings.home}. ${hint}`);
  }

  /** Resolves when the work ends or has questions for the host, or else when `until` aborts. */
  async waitForProgress(id: string, until: AbortSignal): Promise<void> {
    const work = this.works.get(id);
    if (work) return work.nextProgress(until);
    const hasEnded = async (): Promise<true | undefined> =>
      until.aborted || isOver((await this.result(id)).state) || undefined;
    await poll(hasEnded, { timeoutMs: Number.POSITIVE_INFINITY, pauseMs: POLL_MS, longestPauseMs: POLL_MS });
  }

  /** Asks for the end of work that this or another process owns. False when it had already ended. */
  async cancel(id: string): Promise<boolean> {
    const work = this.works.get(id);
    if (isOver(work?.state ?? (await this.result(id)).state)) return false;
    if (work) work.cancel();
    else await this.store.requestCancel(id);
    return true;
  }

  /** Cancels all work and closes the browser. Teardowns get `graceMs` to finish. */
  async close(graceMs = 0): Promise<void> {
    const works = [...this.works.values()];
    for (const work of works) work.cancel();
    const grace = setTimeout(() => this.halting.abort(), graceMs);
    await Promise.all([this.sessions.close(), ...works.map((work) => work.done)]);
    clearTimeout(grace);
    await this.runtimes.close();
  }

  private settingsWith(changes: Partial<Settings> = {}, within?: Work): Settings {
    const base = within?.settings ?? this.settings;
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    return { ...base, ...given, variables: { ...base.variables, ...changes.variables } };
  }

  private track(work: Work): void {
    const ended = [...this.works.values()].filter(({ state }) => isOver(state));
    for (const { id } of ended.slice(0, -ENDED_KEPT)) this.works.delete(id);
    this.works.set(work.id, work);
    work.emit({ type: 'started' });
  }
}
