import { ERROR_PAGE } from '../checks/broken-page.ts';
import { expectsRefusal, speaksOfPages, speaksOfScrolling, turnsPage } from '../checks/intent.ts';
import type { FailedRequest, Past } from '../checks/past.ts';
import { expectedValues } from '../checks/relation.ts';
import type { Holds } from '../checks/result.ts';
import type { Driver } from '../drivers/driver.ts';
import type { ComputedCheck } from '../program/check.ts';
import type { Job } from '../program/job.ts';
import { changesPage, type Op } from '../program/program.ts';
import { DENIAL_WORD } from '../sight/languages/index.ts';
import { isAside, isChrome } from '../sight/rows.ts';
import { FAILURE } from '../sight/text.ts';
import { isControl, isMessage, lineage, type Sight } from '../sight/tree.ts';
import { controlOf, heldOn } from './weak-test.ts';

const MIN_PATIENCE_MS = 10_000;

const submits = (op: Op): boolean =>
  op.op === 'click' || op.op === 'menu' || op.op === 'dialog' || (op.op === 'press' && /Enter$/.test(op.key));

/** What a test has done and seen since its last action, which its next check is read against. */
export class CheckHistory {
  private submitted = false;
  private hasWaited = false;
  private hasScrolled = false;
  private hasTurnedPage = false;
  private hasCheckedFault = false;
  /** The refs of the panes that have been scrolled to their ends since the last action. */
  readonly scrolledThrough = new Set<string>();
  private held: ComputedCheck[] = [];
  private readonly expected = new WeakSet<FailedRequest>();

  constructor(
    private readonly driver: Driver,
    private readonly job: Job,
    /** Whether the test itself made a request to this address fail. */
    private readonly hasSpoiled: (url: string) => boolean,
  ) {}

  /** The plain data that checks read. */
  past(line = ''): Past {
    const { driver, submitted } = this;
    const reaction = driver.reaction?.();
    const isPlanned = reaction?.failures.some(({ url }) => this.hasSpoiled(url));
    const failures = reaction?.failures.filter((failure) => !this.expected.has(failure)) ?? [];
    return {
      appeared: driver.appeared().map((transient) => ({ ...transient, premature: driver.wasPremature(transient) })),
      before: driver.before?.root,
      earlier: driver.earlierRoots,
      submitted,
      reaction: reaction && { ...reaction, failures },
      expects: this.hasCheckedFault || isPlanned ? 'fault' : expectsRefusal(this.job.title) ? 'refusal' : undefined,
      isAboutOnePage: this.hasTurnedPage || speaksOfPages(`${this.job.title}\n${line}`),
      laterLines: this.linesAfter(line),
      patienceMs: Math.max(MIN_PATIENCE_MS, driver.options.stepTimeoutMs * 3),
      dialog: driver.dialogs.lastMessage,
      alert: driver.dialogs.alert,
    };
  }

  /** A test about a feed scrolls it itself, and counts what has come so far. */
  leavesScrollingToTest(line: string, isCount: boolean): boolean {
    const scrollsLater = this.linesAfter(line)?.some(speaksOfScrolling) ?? false;
    return scrollsLater || (isCount && (this.hasScrolled || speaksOfPages(`${this.job.title}\n${line}`)));
  }

  private linesAfter(line: string): string[] | undefined {
    const lines = this.job.lines.map(({ text }) => text);
    return lines.includes(line) ? lines.slice(lines.lastIndexOf(line) + 1) : undefined;
  }

  /** Lines follow each other in time, so this is gone once one has waited, or has seen what came after the work. */
  async sightDuringWork(): Promise<Sight | undefined> {
    const during = this.submitted && !this.hasWaited ? await this.driver.sightDuringWork?.() : undefined;
    return during && this.held.every((check) => heldOn(during, check)) ? during : undefined;
  }

  /** Call it once the op has run. */
  noteOp(op: Op): void {
    if (changesPage(op) || op.op === 'scroll') {
      this.submitted = submits(op);
      this.hasTurnedPage = turnsPage(controlOf(op));
      this.held = [];
      this.scrolledThrough.clear();
      this.hasWaited = false;
      this.hasCheckedFault = false;
    }
    this.hasScrolled ||= op.op === 'scroll';
    this.hasWaited ||= op.op === 'wait';
    const isAboutFault = (op.op === 'request' || op.op === 'reply') && (op.status ?? 0) >= 400;
    const ruledOn = op.op === 'pin' && op.holds && !op.amid ? op.text : undefined;
    if (isAboutFault || (ruledOn && (FAILURE.test(ruledOn) || this.isOnErrorPage))) this.noteFaultChecked();
  }

  noteHeld(check: ComputedCheck, { nodes, observed }: Holds): void {
    if (check.read !== 'variable') this.held.push(check);
    if (check.not || check.is === 'empty' || !['text', 'state', 'title', 'dialog'].includes(check.read)) return;
    const words = [...expectedValues(check), observed].join(' ');
    const isOfMessage = check.target?.role === 'message' || nodes.some((node) => lineage(node).some(isMessage));
    const isOfContent = nodes.some((node) => !isChrome(node) && !isAside(node));
    // "Failed payments" may be a page's title, a filter or a row's state.
    const isOfName = nodes
      .flatMap(lineage)
      .some((link) => link.role === 'row' || link.role === 'heading' || isControl(link));
    const isComplaint = isOfMessage
      ? FAILURE.test(words) || DENIAL_WORD.test(words)
      : !isOfName && check.read === 'text' && FAILURE.test(words);
    if (isComplaint || ERROR_PAGE.test(words) || (this.isOnErrorPage && isOfContent)) this.noteFaultChecked();
  }

  private get isOnErrorPage(): boolean {
    return (this.driver.latest?.status ?? 200) >= 400;
  }

  private noteFaultChecked(): void {
    this.hasCheckedFault = true;
    for (const failure of this.driver.reaction?.().failures ?? []) this.expected.add(failure);
  }
}
