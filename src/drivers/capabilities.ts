import type { SwipeDirection } from '../program/action.ts';
import type { Evidence } from '../program/result.ts';
import type { PageNode, Sight } from '../sight/tree.ts';
import { ActionError } from './action-error.ts';
import type { Obstacle } from './obstacle.ts';
import type { Tone } from './outlines.ts';

export interface SentRequest {
  readonly method: string;
  readonly url: string;
  /** What it is for, as browsers say it: document, fetch, xhr, script, image, ping. */
  readonly type: string;
  /** By their names in lower case. */
  readonly headers: Record<string, string>;
  readonly body: string | undefined;
}

/** A request and what has come of it so far. */
export interface Exchange extends SentRequest {
  readonly status: number | undefined;
  readonly responseHeaders: Record<string, string>;
  /** `lost`: the browser could not get it through, for CORS or for want of a server. */
  readonly failure: { kind: 'cancelled' | 'blocked' | 'lost'; text: string } | undefined;
  /** Waits until it is answered or has failed. */
  ended(): Promise<void>;
  /** Nothing, without an answer or once the browser has let go of it. */
  responseBody(): Promise<string | undefined>;
}

interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string;
}

/** What becomes of an intercepted request. */
export type Interception =
  /** `cancel` is as when the user stops the page, and `block` as when an ad blocker does. */
  | { do: 'cancel' | 'block' }
  | ({ do: 'answer' } & Answer)
  /** Sends it with more headers, and replaces these parts of the real answer. */
  | ({ do: 'alter'; requestHeaders: Record<string, string> } & Answer);

export interface ApiCall {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
}

export interface Network {
  readonly failures: Evidence['failedRequests'];
  /** Since the last action. */
  hasRefusedWrite(): boolean;
  /**
   * Tells of every request from now on. `keepsBodies` reads API answers as they come, since a page that is left drops
   * them. `keepsFailures` does so for those that failed.
   */
  watch(listener: (exchange: Exchange) => void, options?: { keepsBodies?: boolean; keepsFailures?: boolean }): void;
  /** The newest decides first, and passes a request on by giving nothing. It turns off the cache. */
  intercept(decide: (request: SentRequest) => Interception | undefined): Promise<void>;
  /** Calls an API with the test's cookies. It follows no redirect, which could lead off the allowed origins. */
  call(call: ApiCall): Promise<{ status: number; text(): Promise<string> }>;
}

export interface Download {
  readonly name: string;
  /** Waits for its end, and says why it broke off, if it did. */
  failure(): Promise<string | undefined>;
  /** Its file. Nothing, when that is on another machine. */
  path(): Promise<string | undefined>;
}

export interface Downloads {
  watch(listener: (download: Download) => void): void;
}

export interface ConsoleLog {
  /** `resource` is the address, when the error is that of a request that failed. */
  readonly errors: { text: string; resource?: string }[];
  /** Any further errors were not kept. */
  readonly isFull: boolean;
}

/** What an app keeps in the browser to know who is signed in. */
export interface Storage {
  cookies(): Promise<{ name: string; value: string; httpOnly: boolean }[]>;
  /** Plain JSON, for `restore` alone to read. */
  save(): Promise<object>;
  /** Puts it back and opens the address. */
  restore(saved: object, address: string): Promise<void>;
  /** Leaves the app, and forgets all that it stored. */
  clear(): Promise<void>;
}

export interface TabList {
  readonly count: number;
  readonly addresses: string[];
  /** The test has switched tabs and acted since the newest opened, so that action may have failed to open one. */
  readonly isNewestOld: boolean;
  titles(): Promise<string[]>;
  closeOthers(): Promise<void>;
}

export interface Trace {
  start(): Promise<void>;
  beginLine(text: string): Promise<void>;
  /** A Playwright trace, secrets and all, and the values of the cookies that it may hold. */
  stop(): Promise<{ archive: Buffer; cookies: string[] }>;
}

/** Brings back earlier pages once a test is over, which spares a test that passes the cost of their pictures. */
export interface Redrawing {
  /** From now on, the page of each sight can be shown again. */
  start(): void;
  /** Whether an element of an earlier sight is on this page too. */
  stillShows(root: PageNode, node: PageNode): boolean;
  /** Makes that page the one that the driver looks at and pictures. False when it can't be drawn as it was. */
  show(root: PageNode, outlined: PageNode[], tone: Tone): Promise<boolean>;
  end(): Promise<void>;
}

/** A phone or tablet, on which the app is a native one. */
export interface Device {
  longPress(node: PageNode): Promise<Obstacle | undefined>;
  /** With no node, across the screen. */
  swipe(direction: SwipeDirection, node?: PageNode): Promise<Obstacle | undefined>;
  hideKeyboard(): Promise<void>;
  /** The app keeps its data. */
  restart(): Promise<void>;
  /** Scrolls through a pane, and gives the screen as if all of it were in view. Nothing, if a part may be missing. */
  readWhole(pane: PageNode, signal: AbortSignal): Promise<Sight | undefined>;
}

/** The capability, or else the end of the test: a line is never passed over because it can't be run. */
export function need<Capability>(capability: Capability | undefined, what: string): Capability {
  if (capability === undefined) throw new ActionError('unsupported', `This browser or device can't ${what}.`);
  return capability;
}
