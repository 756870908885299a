import { normalise } from '../../sight/text.ts';
import { MESSAGE_MARK, type TransientMessage } from './probe/protocol.ts';

const MAX_MESSAGES = 200;

/** The short texts that the probe has seen appear since the last action. */
export class TransientMessages {
  /** Each with the number of requests that had failed before it. */
  private heard: (TransientMessage & { failures: number })[] = [];

  /** A check has looked at them. */
  wereRead = false;

  /** Takes in a console line, if it is the probe's. */
  hear(line: string, failures: number): void {
    if (!line.startsWith(MESSAGE_MARK)) return;
    const fresh: TransientMessage[] = JSON.parse(line.slice(MESSAGE_MARK.length));
    // Plain text that other text has replaced was a value on its way, not a message.
    const kept = this.heard.filter((old) => old.message || !fresh.some(({ key }) => key === old.key));
    this.wereRead = false;
    this.heard = [...kept, ...fresh.filter(({ text }) => text).map((transient) => ({ ...transient, failures }))].slice(
      -MAX_MESSAGES,
    );
  }

  /** Those with a line that the page did not have before. */
  newSince(pageText: string): TransientMessage[] {
    if (!this.heard.length) return [];
    const old = new Set(pageText.split('\n').map((line) => normalise(line)));
    return this.heard.filter(({ text }) => text.split('\n').some((line) => line.trim() && !old.has(normalise(line))));
  }

  failuresBefore(transient: TransientMessage): number | undefined {
    return this.heard.find((known) => known === transient)?.failures;
  }

  forget(isGone: (text: string) => boolean = () => true): void {
    this.heard = this.heard.filter(({ text }) => !isGone(text));
  }
}
