import type { Exchange } from '../drivers/capabilities.ts';
import type { Driver } from '../drivers/driver.ts';
import type { Tone } from '../drivers/outlines.ts';
import { clip } from '../program/clip.ts';
import type { Attachment, Job } from '../program/job.ts';
import type { Evidence, LineEvidence, RequestEvidence, Verdict } from '../program/result.ts';
import { untilAborted } from '../program/waiting.ts';
import { isField, lineage, type PageNode } from '../sight/tree.ts';
import type { Pictures } from './pictures.ts';
import { describeExchange, hasFailed, isWorthListing } from './requests.ts';
import type { Secrets } from './secrets.ts';

const MAX_PICTURES = 50;
const MAX_EXCHANGES = 5000;
const REQUESTS_A_LINE = 30;
const MESSAGES_A_LINE = 10;
const TEXT_LENGTH = 1000;
const DRAWING_MS = 30_000;

/** A page that a line met, and the elements to outline on it. */
interface Scene {
  root: PageNode;
  outlined: PageNode[];
  tone: Tone;
  moment: NonNullable<LineEvidence['drawn']>;
}

interface Moment {
  exchanges: Exchange[];
  /** How many console errors came before it. */
  errorsBefore: number;
  messages: Set<string>;
  target?: PageNode;
  scene?: Scene;
}

interface Parts {
  job: Pick<Job, 'capture' | 'purpose'>;
  driver: Driver;
  secrets: Secrets;
  pictures: Pictures;
}

/**
 * Notes what each line meets, at almost no cost: it only holds on to sights and requests that exist anyway.
 * They become evidence at the end, if that is wanted, when all of the test's secrets are known.
 */
export class Timeline {
  private readonly moments = new Map<LineEvidence, Moment>();
  private readonly exchanges: Exchange[] = [];
  private current?: Moment;
  private lastToAct?: Moment;

  constructor(private readonly parts: Parts) {
    const { job, driver } = parts;
    if (!job.capture.timeline) return;
    if (!job.capture.stepScreenshots) driver.redrawing?.start();
    const note = (exchange: Exchange): void => {
      if (this.exchanges.length >= MAX_EXCHANGES) return;
      this.exchanges.push(exchange);
      this.current?.exchanges.push(exchange);
    };
    driver.network?.watch(note, { keepsFailures: true });
  }

  /** A driver that can't draw an earlier page has to take each picture as it goes. */
  get needsScreenshots(): boolean {
    const { job, driver } = this.parts;
    return Boolean(job.capture.stepScreenshots) || (job.capture.timeline === 'all' && !driver.redrawing);
  }

  beginLine(line: LineEvidence): void {
    if (!this.parts.job.capture.timeline) return;
    this.current = { exchanges: [], errorsBefore: this.parts.driver.console?.errors.length ?? 0, messages: new Set() };
    this.moments.set(line, this.current);
    const old = [...this.moments.values()].at(-MAX_PICTURES - 1);
    if (old) Object.assign(old, { scene: undefined, target: undefined });
  }

  /** The driver forgets its messages when it acts, so they are collected first. */
  beforeAction(): void {
    this.collectMessages();
    this.lastToAct = this.current;
  }

  actedOn(node: PageNode): void {
    if (this.current) this.current.target = node;
  }

  /** `checked` are the elements that its last check read. */
  endLine(checked: PageNode[]): void {
    if (!this.current) return;
    this.collectMessages();
    this.current.scene = this.sceneOf(this.current.target, checked);
  }

  /** Adds the timeline to the evidence of a test that has ended. The driver is good for nothing after it. */
  async addTo(evidence: Evidence, { status, cause }: Pick<Verdict, 'status' | 'cause'>, attachments: Attachment[]) {
    const { job, driver, secrets } = this.parts;
    const { timeline } = job.capture;
    const isWanted = status === 'passed' ? timeline === 'all' && job.purpose === 'test' : status !== 'skipped';
    if (!timeline || !isWanted) return;

    const described = new Map<Exchange, Promise<RequestEvidence>>();
    const describe = (exchange: Exchange): Promise<RequestEvidence> => {
      const request = described.get(exchange) ?? describeExchange(exchange, secrets);
      described.set(exchange, request);
      return request;
    };
    const short = (text: string): string => clip(secrets.redact(text), TEXT_LENGTH);
    const moments = [...this.moments];
    const errors = driver.console?.errors ?? [];
    const fill = async ([line, moment]: [LineEvidence, Moment], index: number): Promise<void> => {
      const own = errors.slice(moment.errorsBefore, moments[index + 1]?.[1].errorsBefore);
      line.consoleErrors = orNothing(own.map(({ text }) => short(text)));
      line.messages = orNothing([...moment.messages].slice(-MESSAGES_A_LINE).map(short));
      line.requests = orNothing(await Promise.all(chooseRequests(moment.exchanges).map(describe)));
    };
    const failures = this.exchanges.filter(hasFailed).slice(0, evidence.failedRequests.length);
    await Promise.all([...moments.map(fill), ...failures.map(describe)]);
    const all = await Promise.all(this.exchanges.flatMap((exchange) => described.get(exchange) ?? []));
    // Past the limit, only the driver's own list has every failure.
    if (this.exchanges.length < MAX_EXCHANGES)
      evidence.failedRequests = all.filter(({ failed }) => failed).slice(0, REQUESTS_A_LINE * 2);

    if (status === 'cancelled' || cause === 'browser' || this.needsScreenshots) return;
    const lacking = await this.drawLines(evidence, attachments);
    const note = `No picture could be drawn for ${lacking.length > 1 ? 'steps' : 'step'} ${lacking.join(', ')}.`;
    if (lacking.length) evidence.notes = [...(evidence.notes ?? []), note];
  }

  /** A message that comes late still belongs to the action that raised it. */
  private collectMessages(): void {
    const owner = this.lastToAct ?? this.current;
    for (const { text, message } of owner ? this.parts.driver.appeared() : [])
      if (message) owner?.messages.add(text.replace(/\s+/g, ' ').trim());
  }

  /** A field is shown with what was entered. Anything else that was acted on is shown as it was met, as it may be gone. */
  private sceneOf(target: PageNode | undefined, checked: PageNode[]): Scene | undefined {
    const { latest, before, redrawing } = this.parts.driver;
    const now = (latest?.dialog ? before : latest)?.root;
    const rootOf = (node: PageNode): PageNode => lineage(node).at(-1) ?? node;
    const [read] = checked;
    if (read) return { root: rootOf(read), outlined: checked, tone: 'held', moment: 'after' };
    if (!target || !rootOf(target).document) return now && { root: now, outlined: [], tone: 'acted', moment: 'after' };
    const acted = { outlined: [target], tone: 'acted' as const };
    return now && isField(target) && redrawing?.stillShows(now, target)
      ? { ...acted, root: now, moment: 'after' }
      : { ...acted, root: rootOf(target), moment: 'before' };
  }

  /** The last lines come first, in case time runs out. Gives the numbers of those that got no picture. */
  private async drawLines({ lines, screenshot }: Evidence, attachments: Attachment[]): Promise<number[]> {
    const { driver, pictures } = this.parts;
    const { redrawing } = driver;
    if (!redrawing) return [];
    const timeLimit = AbortSignal.timeout(DRAWING_MS);
    const draw = async ({ root, outlined, tone }: Scene): Promise<string | undefined> =>
      (await redrawing.show(root, outlined, tone)) ? pictures.take() : undefined;
    const lacking: number[] = [];
    for (const [index, line] of [...lines.entries()].reverse()) {
      if (line.status === 'not-run' || line.status === 'skipped') continue;
      // The line that ended the test has the real screenshot.
      if (line.status !== 'passed' && screenshot) continue;
      const scene = timeLimit.aborted ? undefined : this.moments.get(line)?.scene;
      const tone = line.status === 'passed' ? scene?.tone : 'failed';
      // A picture that can't be had changes no verdict, and is noted.
      const jpeg = scene && tone && (await untilAborted(draw({ ...scene, tone }), timeLimit).catch(() => undefined));
      if (!jpeg) lacking.unshift(index + 1);
      else {
        Object.assign(line, { screenshot: `line-${index + 1}.jpg`, drawn: scene.moment });
        attachments.push({ name: `line-${index + 1}.jpg`, contentType: 'image/jpeg', base64: jpeg });
      }
    }
    await redrawing.end();
    return lacking;
  }
}

const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined);

/** In their order. Where there are too many, failures and writes are kept before reads. */
function chooseRequests(exchanges: Exchange[]): Exchange[] {
  const listed = exchanges.filter(isWorthListing);
  const weight = (exchange: Exchange): number => Number(hasFailed(exchange)) * 2 + Number(exchange.method !== 'GET');
  const chosen = new Set(listed.toSorted((a, b) => weight(b) - weight(a)).slice(0, REQUESTS_A_LINE));
  return listed.filter((exchange) => chosen.has(exchange));
}
