import type { BrowserContext } from 'playwright-core';
import type { ConsoleLog } from '../capabilities.ts';
import { tellsOfRequest } from './errors.ts';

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
  }

  get isFull(): boolean {
    return this.errors.length >= MAX_ERRORS;
  }

  private note(error: ConsoleLog['errors'][number]): void {
    if (!this.isFull) this.errors.push(error);
  }
}
