import type { TestSession } from '../../agent/session/test-session.ts';
import { ActionError } from '../../drivers/action-error.ts';
import { pageText } from '../../evidence/mask-page.ts';
import { clip } from '../../program/clip.ts';
import type { Sight } from '../../sight/tree.ts';
import { describeChange } from './page-change.ts';

/** Two looks are compared on this much of their text. */
const COMPARED_LENGTH = 100_000;
const MOST_OF_A_KIND = 10;
const ENTRY_LENGTH = 300;

/** The page as it is, and what has happened since the last look. Secrets are masked. */
export interface Look {
  /** Left out, with the title, when the page can't be read. `page` then says why. */
  url?: string;
  title?: string;
  /** The page as text or, unless `isWhole`, how it differs from the last look. */
  page: string;
  isWhole: boolean;
  /** The address is not that of the last look. */
  hasMoved: boolean;
  messages: string[];
  consoleErrors: string[];
  failedRequests: string[];
}

export interface LookOptions {
  /** Give the page's text, not its changes. */
  whole?: boolean;
  maxLength?: number;
}

/** Tells what is new on a session's page from one look to the next. */
export class PageWatch {
  private last?: { url: string; lines: string[] };
  private readonly messages = new Set<string>();
  /** The driver keeps a message until the next action, so a line that only checks would tell it again. */
  private told: { since?: Sight; texts: Set<string> } = { texts: new Set() };
  private errorsTold = 0;
  private failuresTold = 0;

  constructor(private readonly test: TestSession) {}

  /** Call it after each line, since the next action makes the driver forget them. */
  noteMessages(): void {
    const { driver } = this.test;
    if (this.told.since !== driver.before) this.told = { since: driver.before, texts: new Set() };
    for (const { text, message } of driver.appeared()) {
      if (message && !this.told.texts.has(text)) this.messages.add(text);
      this.told.texts.add(text);
    }
  }

  async look({ whole = false, maxLength = 5000 }: LookOptions): Promise<Look> {
    const { driver, secrets } = this.test;
    driver.recover();
    const page = await driver.sight().then(
      (sight) => this.describe(sight, whole, maxLength),
      (error: unknown) => {
        if (!(error instanceof ActionError)) throw error;
        this.last = undefined;
        return { page: secrets.redactMessage(error.message), isWhole: true, hasMoved: false };
      },
    );
    this.noteMessages();
    const messages = [...this.messages];
    const errors = driver.console?.errors.slice(this.errorsTold) ?? [];
    const failures = driver.network?.failures.slice(this.failuresTold) ?? [];
    this.messages.clear();
    this.errorsTold += errors.length;
    this.failuresTold += failures.length;
    const listed = (texts: string[]): string[] => {
      const distinct = [...new Set(texts)];
      const shown = distinct.slice(0, MOST_OF_A_KIND).map((text) => clip(secrets.redact(text), ENTRY_LENGTH));
      return distinct.length > shown.length ? [...shown, `…and ${distinct.length - shown.length} more`] : shown;
    };
    const isRequests = ({ resource }: { resource?: string }): boolean => failures.some(({ url }) => url === resource);
    return {
      ...page,
      messages: listed(messages),
      consoleErrors: [
        ...listed(errors.filter((error) => !isRequests(error)).map(({ text }) => text)),
        ...(driver.console?.isFull ? ['There have been too many to keep. A new session shows later ones.'] : []),
      ],
      failedRequests: listed(failures.map(({ method, url, status, error }) => `${method} ${url}: ${status ?? error}`)),
    };
  }

  private describe({ root, url, title }: Sight, whole: boolean, maxLength: number) {
    const { secrets } = this.test;
    const { last } = this;
    const all = pageText(root, secrets, { maxLength: COMPARED_LENGTH, refs: false });
    const lines = all.split('\n');
    this.last = { url, lines };
    const changes = last && !whole ? describeChange(last.lines, lines) : undefined;
    const isWhole = changes === undefined || changes.length > maxLength;
    const fitted = (): string => (all.length > maxLength ? pageText(root, secrets, { maxLength, refs: false }) : all);
    return {
      url: secrets.redact(url),
      title: secrets.redact(title),
      page: isWhole ? fitted() : changes,
      isWhole,
      hasMoved: url !== last?.url,
    };
  }
}
