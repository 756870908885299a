import type { Browser, Page } from 'playwright-core';
import { TestSession } from '../../src/agent/session/test-session.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { jobSchema } from '../../src/program/job.ts';

/** Nothing on these pages comes late, so a line that should not pass need not wait for it. */
const TIMEOUTS_MS = { 'true check': 1500, 'false check': 40, action: 3000, 'impossible action': 250 };

export type Kind = keyof typeof TIMEOUTS_MS;
export type Outcome = 'right' | 'false pass' | 'false alarm' | 'inconclusive';

export interface Verdict {
  /** The library or the example. */
  page: string;
  widget: string;
  kind: Kind;
  line: string;
  outcome: Outcome;
  /** The engine's words, for a line that did not pass, or else what it did. */
  reason: string;
}

/** A line, and whether it holds. */
export type Check = [line: string, isTrue: boolean];

export const either = (yes: string, no: string, isTrue: boolean): Check[] => [
  [yes, isTrue],
  [no, !isTrue],
];

/** Runs lines in one test session with no model, and holds each against its truth. */
export class Tester {
  readonly verdicts: Verdict[] = [];

  private constructor(
    public name: string,
    private readonly session: TestSession,
    /** The same tab, for reading the truth without the engine. */
    readonly page: Page,
  ) {}

  static async open(browser: Browser, name: string, url: string): Promise<Tester> {
    const job = jobSchema.parse({ id: 'W-1', title: name, url, lines: [] });
    const known = browser.contexts();
    const session = await TestSession.open(job, driversOn(browser), { signal: new AbortController().signal });
    const page = browser
      .contexts()
      .find((context) => !known.includes(context))
      ?.pages()[0];
    if (page && !session.ending) return new Tester(name, session, page);
    await session.close();
    throw new Error(`${name} did not open. ${session.ending?.reason}`);
  }

  /** Not judged. */
  async goTo(address: string): Promise<void> {
    const { status, reason } = await this.run(`Go to ${address}`, 'action');
    if (status !== 'passed') throw new Error(`${this.name} did not open. ${reason}`);
  }

  async check(widget: string, [line, isTrue]: Check): Promise<void> {
    await this.judge(widget, isTrue ? 'true check' : 'false check', line, async () => isTrue);
  }

  /** An action that passes must have had its effect. Says whether the verdict was right. */
  act(widget: string, line: string, hadEffect: () => Promise<boolean>): Promise<boolean> {
    return this.judge(widget, 'action', line, hadEffect);
  }

  async actInVain(widget: string, line: string): Promise<void> {
    await this.judge(widget, 'impossible action', line, async () => false);
  }

  async close(): Promise<void> {
    await this.session.close();
  }

  private async judge(widget: string, kind: Kind, line: string, mayPass: () => Promise<boolean>): Promise<boolean> {
    const { status, reason } = await this.run(line, kind);
    let outcome: Outcome = 'inconclusive';
    if (status === 'passed') outcome = (await mayPass()) ? 'right' : 'false pass';
    if (status === 'failed') outcome = kind === 'true check' || kind === 'action' ? 'false alarm' : 'right';
    this.verdicts.push({ page: this.name, widget, kind, line, outcome, reason });
    return outcome === 'right';
  }

  private async run(text: string, kind: Kind): Promise<{ status: string; reason: string }> {
    const { session } = this;
    // Each line is a test of its own, which keeps the recording short.
    session.undo(session.lines.length);
    session.driver.options.stepTimeoutMs = TIMEOUTS_MS[kind];
    const { evidence, ending } = await session.run({ text, role: kind.endsWith('check') ? 'expect' : 'step' });
    const told = [...evidence.actions, ...evidence.checks.map(({ observed }) => observed)].join('; ');
    return { status: evidence.status, reason: ending?.reason ?? told };
  }
}
