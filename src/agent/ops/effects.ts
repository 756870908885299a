import type { Download, Page, Request, Response } from 'playwright-core';
import type { Session } from '../../drivers/playwright/session.ts';

const API_TYPES = new Set(['fetch', 'xhr']);

export interface Exchange {
  request: Request;
  response?: Response;
  body?: Promise<string | undefined>;
}

/** Nothing, once the browser has let go of it. */
export function bodyOf(exchange: Exchange): Promise<string | undefined> | undefined {
  exchange.body ??= exchange.response?.text().catch(() => undefined);
  return exchange.body;
}

/** The requests and downloads since the last line that acted began to. */
export class Effects {
  /** Counts the test's actions. */
  actions = 0;
  downloads: Download[] = [];
  /** What "the downloaded file" means. */
  downloadInHand?: Download;
  private readonly exchanges = new Map<Request, Exchange>();
  private beforeLastAction = 0;
  private line?: object;

  /** `keepsBodies`: a browser drops a page's responses when it leaves the page, so they are read as they arrive. */
  constructor({ context, tabs }: Session, keepsBodies: boolean) {
    const watch = (page: Page): Page => page.on('download', (download) => this.downloads.push(download));
    tabs.all.forEach(watch);
    context.on('page', watch);
    context.on('request', (request) => this.exchanges.set(request, { request }));
    context.on('response', (response) => {
      const exchange = this.exchanges.get(response.request());
      if (!exchange) return;
      exchange.response = response;
      if (keepsBodies && API_TYPES.has(exchange.request.resourceType())) void bodyOf(exchange);
    });
  }

  beginAction(line: object): void {
    if (line !== this.line) {
      this.exchanges.clear();
      this.downloads = [];
      this.downloadInHand = undefined;
    }
    this.line = line;
    this.actions++;
    this.beforeLastAction = this.exchanges.size;
  }

  get ofLine(): Exchange[] {
    return [...this.exchanges.values()];
  }

  get ofAction(): Exchange[] {
    return this.ofLine.slice(this.beforeLastAction);
  }
}
