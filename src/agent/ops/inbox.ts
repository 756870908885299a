import { firstLine } from '../../drivers/action-error.ts';
import { EMAIL_CUE, type Mailbox } from '../../program/email.ts';
import { Stop } from '../ending.ts';
import { Undecided } from '../step.ts';
import { mayUse, type Parts } from './lookahead.ts';
import { addressesIn, type Content, type Envelope, type Listed, MAIL_SERVERS } from './mail-servers.ts';

const TIMEOUT_MS = 10_000;

export interface Message extends Envelope {
  content(): Promise<Content>;
  /** How many actions the test had done when a line first took this message. */
  takenAfter?: number;
  /** It was there before the last click, so that did not send it. */
  isEarly?: boolean;
}

/** The email that has arrived during one test. */
export class Inbox {
  /** What "the email" means. */
  inHand?: Message;
  /** Told apart by their ids, since the mail server's clock may differ from ours. */
  private old?: Promise<Set<string>>;
  private readonly messages = new Map<string, Message>();
  private readonly entered: string[] = [];

  constructor(private readonly parts: Parts) {}

  /** A mailbox that is down is reported by the line that needs it. */
  async noteOldMail(): Promise<void> {
    const { job } = this.parts;
    if (!job.mailbox || !mayUse(this.parts, EMAIL_CUE, ({ op }) => op.startsWith('email'))) return;
    this.old = this.pages(job.mailbox)
      .next()
      .then((page) => new Set(page.done ? [] : page.value.map(({ id }) => id)));
    // A mailbox that can't be read is reported by the first line that needs it.
    await this.old.catch(() => {});
  }

  /** As above, a mailbox that is down is for the line that needs it to report. */
  async noteEarlyMail(): Promise<void> {
    if (this.old) for (const message of await this.arrived().catch(() => [])) message.isEarly = true;
  }

  noteAddresses(text: string): void {
    if (text.includes('@')) this.entered.push(...addressesIn(text));
  }

  /** Those that the test has entered or names. Mail to any other may be another test's. */
  get ownAddresses(): string[] {
    const { job, variables } = this.parts;
    const named = [...job.lines, ...(job.login?.lines ?? [])].map(({ text, variables: given }) =>
      variables.expand([text, ...Object.values(given ?? {})]).join(' '),
    );
    return [...new Set([...this.entered, ...named.flatMap(addressesIn)])];
  }

  /** Newest first. */
  async arrived(): Promise<Message[]> {
    const { mailbox } = this.parts.job;
    if (!mailbox || !this.old)
      throw new Undecided('needs-model', 'There is no mailbox to read email in. Set mailpitUrl or letterOpenerUrl.');
    const unreadable = (error: unknown): never => {
      const reason = `The mailbox at ${this.baseOf(mailbox).origin} can't be read: ${firstLine(error)}.`;
      throw new Stop({ status: 'error', cause: 'mailbox', reason });
    };
    const read = async (old: Set<string>): Promise<Message[]> => {
      const found: Message[] = [];
      for await (const page of this.pages(mailbox)) {
        for (const { id, envelope, content } of page) {
          if (old.has(id)) return found;
          let kept: Promise<Content> | undefined;
          const message = this.messages.get(id) ?? {
            ...(await envelope()),
            content: () => (kept ??= content().catch(unreadable)),
          };
          this.messages.set(id, message);
          found.push(message);
        }
      }
      return found;
    };
    return this.old.then(read).catch(unreadable);
  }

  private baseOf({ url }: Mailbox): URL {
    return new URL(this.parts.variables.address(url.replace(/\/?$/, '/')));
  }

  private pages(mailbox: Mailbox): AsyncGenerator<Listed[]> {
    const { job, variables } = this.parts;
    const { origin, pathname, username, password } = this.baseOf(mailbox);
    const app = origin === new URL(job.url).origin ? variables.expand(job.browser) : {};
    const user = username
      ? { username: decodeURIComponent(username), password: decodeURIComponent(password) }
      : app.basicAuth;
    const authorization = user && `Basic ${Buffer.from(`${user.username}:${user.password}`).toString('base64')}`;
    const headers = { ...app.headers, ...(authorization && { authorization }) };
    const get = async (url: URL): Promise<string> => {
      const response = await fetch(url, { headers, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) throw new Error(`it answered with HTTP ${response.status}`);
      return response.text();
    };
    return MAIL_SERVERS[mailbox.kind](get, new URL(pathname, origin));
  }
}
