import pLimit from 'p-limit';
import { ActionError, firstLine } from '../../drivers/action-error.ts';
import { need } from '../../drivers/capabilities.ts';
import type { AuditBrowser, Driver } from '../../drivers/driver.ts';
import { findAddOn, MissingAddOn } from '../../program/add-ons.ts';
import { Stop } from '../ending.ts';
import { resumeLogin, saveLogin } from '../login.ts';
import { type AuditKind, type Findings, runDevtools } from './devtools.ts';

/** Two audits side by side would measure each other. */
const oneAtATime = pLimit(1);

export const cannotAudit = (reason: string): Stop => new Stop({ status: 'error', cause: 'audit', reason });

/** A test's audits. The budgets that follow one action share one measurement. */
export class Audits {
  private readonly findings = new Map<AuditKind, Findings>();
  private running?: Promise<unknown>;

  constructor(private readonly driver: Driver) {}

  forget(): void {
    this.findings.clear();
  }

  /** Resolves once no process of an audit is left, even of one that was cancelled. */
  async ended(): Promise<void> {
    // The line that asked for it has been told how it ended.
    await this.running?.catch(() => {});
  }

  async measure(kind: AuditKind, signal: AbortSignal): Promise<Findings> {
    const audits = need(
      this.driver.audits,
      'be audited. That needs a Chromium on the machine that runs the test: use the local runtime, or a worker',
    );
    if (!findAddOn('audits')) throw cannotAudit(new MissingAddOn('audits').message);
    const start = (): Promise<Findings> => {
      signal.throwIfAborted();
      const audit = audits.withBrowser(async (browser) =>
        runDevtools(browser, await this.showPage(browser), kind, signal),
      );
      this.running = audit;
      return audit.catch((error: unknown) => {
        throw error instanceof Stop || error instanceof ActionError
          ? error
          : cannotAudit(`The audit broke off: ${firstLine(error)}`);
      });
    };
    const findings = this.findings.get(kind) ?? (await oneAtATime(start));
    this.findings.set(kind, findings);
    return findings;
  }

  /** Shows the test's page in the audit's browser, signed in as the test is. Gives its address there. */
  private async showPage({ driver: copy }: AuditBrowser): Promise<string> {
    const login = await saveLogin(this.driver);
    const { title } = await this.driver.sight();
    const shown = (await resumeLogin(copy, login)) ? await copy.sight() : undefined;
    if (shown?.title === title) return shown.url;
    const reason = `An audit loads the page afresh, and ${login.url} then shows another page than the test sees.`;
    throw new Stop({ status: 'inconclusive', cause: 'precondition', reason });
  }
}
