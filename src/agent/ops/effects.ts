import type { Download, Exchange } from '../../drivers/capabilities.ts';
import type { Driver } from '../../drivers/driver.ts';

/** The requests and downloads since the last line that acted began to. */
export class Effects {
  /** Counts the test's actions. */
  actions = 0;
  downloads: Download[] = [];
  /** What "the downloaded file" means. */
  downloadInHand?: Download;
  ofLine: Exchange[] = [];
  private beforeLastAction = 0;
  private line?: object;

  constructor({ network, downloads }: Driver, keepsBodies: boolean) {
    downloads?.watch((download) => this.downloads.push(download));
    network?.watch((exchange) => this.ofLine.push(exchange), { keepsBodies });
  }

  beginAction(line: object): void {
    if (line !== this.line) {
      this.ofLine = [];
      this.downloads = [];
      this.downloadInHand = undefined;
    }
    this.line = line;
    this.actions++;
    this.beforeLastAction = this.ofLine.length;
  }

  get ofAction(): Exchange[] {
    return this.ofLine.slice(this.beforeLastAction);
  }
}
