/** The parts of WebDriver BiDi that the relay reads. */

export interface Bytes {
  type: 'string' | 'base64';
  value: string;
}

export interface Header {
  name: string;
  value: Bytes;
}

export interface RequestEvent {
  context: string;
  navigation: string | null;
  redirectCount: number;
  isBlocked: boolean;
  /** Those that hold the request. */
  intercepts?: string[];
  request: { request: string; url: string; destination: string; headers: Header[]; bodySize: number | null };
}

export interface Commands {
  'browsingContext.create': object;
  'network.addIntercept': object;
  'network.continueRequest': { request: string };
  'emulation.setMediaFeaturesOverride': object;
}

export interface Events {
  'browsingContext.contextCreated': { context: string; parent: string | null; originalOpener: string | null };
  'browsingContext.navigationCommitted': { context: string; url: string };
  'network.beforeRequestSent': RequestEvent;
  'network.authRequired': RequestEvent & { response: { status: number } };
  'network.fetchError': RequestEvent & { errorText: string };
}

type Message<Kinds> = { [Method in keyof Kinds]: { method: Method; params: Kinds[Method] } }[keyof Kinds];

export type Command = Message<Commands> & { id: number };
export type Event = Message<Events> & { type: 'event' };
export type Answer = { id: number } & (
  | { type: 'success'; result: unknown }
  | { type: 'error'; error: string; message: string }
);

export class BidiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Sends a command to Firefox. It rejects with a BidiError. */
export type Send = <Result = unknown>(method: string, params: object) => Promise<Result>;
