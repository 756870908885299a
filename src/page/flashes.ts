import { FLASH_MARK, type Flash } from './probe/protocol.ts';
import { normalise } from './text.ts';

const MAX_FLASHES = 200;

/** The short texts that the probe has seen appear since the last action. */
export class Flashes {
  /** Each with the number of requests that had failed before it. */
  private heard: (Flash & { failures: number })[] = [];

  /** A check has looked at them. */
  wereRead = false;

  /** Takes in a console line, if it is the probe's. */
  hear(line: string, failures: number): void {
    if (!line.startsWith(FLASH_MARK)) return;
    const fresh: Flash[] = JSON.parse(line.slice(FLASH_MARK.length));
    // Plain text that other text has replaced was a value on its way, not a message.
    const kept = this.heard.filter((old) => old.message || !fresh.some(({ key }) => key === old.key));
    this.wereRead = false;
    this.heard = [...kept, ...fresh.filter(({ text }) => text).map((flash) => ({ ...flash, failures }))].slice(
      -MAX_FLASHES,
    );
  }

  /** Those with a line that the page did not have before. */
  newSince(pageText: string): Flash[] {
    if (!this.heard.length) return [];
    const old = new Set(pageText.split('\n').map((line) => normalise(line)));
    return this.heard.filter(({ text }) => text.split('\n').some((line) => line.trim() && !old.has(normalise(line))));
  }

  failuresBefore(flash: Flash): number | undefined {
    return this.heard.find((known) => known === flash)?.failures;
  }

  forget(isGone: (text: string) => boolean = () => true): void {
    this.heard = this.heard.filter(({ text }) => !isGone(text));
  }
}
