import type { BrowserContext } from 'playwright-core';
import type { ConsoleLog } from '../capabilities.ts';
import { requestFailure, tellsOfRequest } from './errors.ts';
import { firefoxRules } from './firefox/rules.ts';

const MAX_ERRORS = 50;

export class PageConsole implements ConsoleLog {
  readonly errors: ConsoleLog['errors'] = [];

  constructor(context: BrowserContext) {
    context.on('weberror', (error) => this.note({ text: `Uncaught ${error.error()}` }));
    context.on('console', (message) => {
      const text = message.text();
      const { url } = message.location();
      if (!['error', 'assert'].includes(message.type()) || url.endsWith('/favicon.ico')) return;
      this.note(tellsOfRequest(text) ? { text: `${text} at ${url}`, resource: url } : { text });
    });
    if (!firefoxRules(context)) return;
    // Firefox does not pass on what its console says of requests.
    const noteRequest = (url: string, why: string): void => {
      if (!url.endsWith('/favicon.ico'))
        this.note({ text: `Failed to load resource: ${why} at ${url}`, resource: url });
    };
    context.on('response', (response) => {
      const status = response.status();
      if (status >= 400) noteRequest(response.url(), `the server responded with a status of ${status}`);
    });
    context.on('requestfailed', (request) => {
      const failure = requestFailure(request);
      if (failure && failure.kind !== 'cancelled') noteRequest(request.url(), failure.text);
    });
  }

  get isFull(): boolean {
    return this.errors.length >= MAX_ERRORS;
  }

  private note(error: ConsoleLog['errors'][number]): void {
    if (!this.isFull) this.errors.push(error);
  }
}
