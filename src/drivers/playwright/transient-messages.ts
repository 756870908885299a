import { isPassing } from '../../sight/progress.ts';
import { normalise } from '../../sight/text.ts';
import { MESSAGE_MARK, type TransientMessage } from './probe/protocol.ts';

const MAX_MESSAGES = 200;

/** The short texts that the probe has seen appear since the last action. */
export class TransientMessages {
  /** Each with the number of requests that had failed before it. */
  private heard: (TransientMessage & { failures: number })[] = [];

  /** The texts of the messages that were put up since the last action. A wait does not forget these. */
  private readonly issued = new Set<string>();

  /** A check has looked at them. */
  wereRead = false;

  /** Takes in a console line, if it is the probe's. */
  hear(line: string, failures: number): void {
    if (!line.startsWith(MESSAGE_MARK)) return;
    const told: TransientMessage[] = JSON.parse(line.slice(MESSAGE_MARK.length));
    for (const { text, message, anew } of told)
      if (message && anew && this.issued.size < MAX_MESSAGES) this.issued.add(text);
    const fresh = told.filter(({ unchanged }) => !unchanged);
    if (!fresh.length) return;
    // Plain text that other text has replaced was a value on its way, not a message.
    const isReplaced = (old: TransientMessage): boolean =>
      !old.message && !isPassing(old.text) && fresh.some(({ key }) => key === old.key);
    const kept = this.heard.filter((old) => !isReplaced(old));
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

  /** The messages that the page had before, and has put up again. */
  repeatedSince(pageText: string): string[] {
    const old = this.issued.size ? normalise(pageText) : '';
    return [...this.issued].filter((text) => old.includes(normalise(text)));
  }

  failuresBefore(transient: TransientMessage): number | undefined {
    return this.heard.find((known) => known === transient)?.failures;
  }

  forget(isGone?: (text: string) => boolean): void {
    if (!isGone) this.issued.clear();
    this.heard = this.heard.filter(({ text }) => isGone && !isGone(text));
  }
}
