import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { type Answer, BidiError, type Command, type Event, type Send } from './protocol.ts';

/** Playwright counts its commands from 1. */
const FIRST_ID = 2 ** 40;

export interface Listener {
  /** Gives the result of a command of Playwright's, or nothing for it to go to Firefox. */
  onCommand(command: Command): Promise<unknown> | undefined;
  /** Gives the event as Playwright is to hear it, if at all. Later messages wait their turn. */
  onEvent(event: Event): Promise<Event | undefined> | Event | undefined;
}

/** Firefox takes one client only, so this stands between it and Playwright, and has a say in what they tell each other. */
export class Relay {
  private readonly secret = randomUUID();
  private readonly server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 0 });
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private nextId = FIRST_ID;
  private firefox?: WebSocket;

  readonly send: Send = <Result>(method: string, params: object) =>
    new Promise<Result>((resolve, reject) => {
      const id = this.nextId++;
      this.waiting.set(id, (answer) =>
        answer.type === 'success'
          ? resolve(answer.result as Result)
          : reject(new BidiError(answer.error, answer.message)),
      );
      this.firefox?.send(JSON.stringify({ id, method, params }), (error) => error && this.abandon());
    });

  /** Gives the address for one connection, to which Firefox's own is to be added as a last part. */
  async listen(listener: Listener): Promise<string> {
    this.server.on('connection', (playwright, { url = '' }) => {
      const [, secret, address = ''] = url.split('/');
      if (secret !== this.secret) return playwright.terminate();
      this.close();
      this.join(playwright, new WebSocket(`${decodeURIComponent(address)}/session`, { maxPayload: 0 }), listener);
    });
    await once(this.server, 'listening');
    return `ws://127.0.0.1:${(this.server.address() as AddressInfo).port}/${this.secret}`;
  }

  /** Stops listening. A connection lasts as long as its two ends. */
  close(): void {
    this.server.close(() => {});
  }

  private join(playwright: WebSocket, firefox: WebSocket, listener: Listener): void {
    this.firefox = firefox;
    let told = Promise.resolve();
    const tell = (message: Promise<object | undefined> | object | undefined): void => {
      told = Promise.all([message, told]).then(([ready]) => ready && playwright.send(JSON.stringify(ready)));
    };
    playwright.pause();
    firefox.on('open', () => playwright.resume());
    playwright.on('message', (text) => {
      const command: Command = JSON.parse(String(text));
      const { id } = command;
      const result = listener.onCommand(command);
      if (!result) return firefox.send(JSON.stringify(command));
      result.then(
        (value) => tell({ id, type: 'success', result: value }),
        ({ code, message }: BidiError) => tell({ id, type: 'error', error: code, message }),
      );
    });
    firefox.on('message', (text) => {
      const message: Event | Answer = JSON.parse(String(text));
      if (message.type === 'event') return tell(listener.onEvent(message));
      (this.waiting.get(message.id) ?? tell)(message);
      this.waiting.delete(message.id);
    });
    // An error is followed by a close, which is what the other end hears of.
    for (const end of [playwright, firefox]) end.on('error', () => {});
    playwright.on('close', () => firefox.terminate());
    firefox.on('close', () => {
      this.abandon();
      playwright.terminate();
    });
  }

  private abandon(): void {
    for (const [id, answer] of this.waiting)
      answer({ id, type: 'error', error: 'invalid session id', message: 'The browser has been closed' });
    this.waiting.clear();
  }
}
