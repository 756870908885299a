import type { Reaction } from '../checks/past.ts';
import type { BrowserOptions } from '../program/browser-options.ts';
import type { Detail } from '../sight/node.ts';
import type { PageNode, Sight } from '../sight/tree.ts';
import type { ConsoleLog, Device, Downloads, Network, Redrawing, Storage, TabList, Trace } from './capabilities.ts';
import type { Input, Receipt } from './input.ts';
import type { Origins } from './origins.ts';
import type { Tone } from './outlines.ts';
import type { Person } from './person.ts';
import type { Readiness, TransientMessage } from './playwright/probe/protocol.ts';

export interface DriverOptions {
  /** The app's address. */
  url: string;
  origins: Origins;
  stepTimeoutMs: number;
  /** A driver that can't emulate all of this refuses to open, as `unsupported`. */
  browser?: BrowserOptions;
  /** No downloads and no service workers, so that `network.intercept` decides on every request. */
  isConfined?: boolean;
  /** Tests of one kind may take turns in a tab that is wiped between them. With none, a test shares nothing. */
  kind?: string;
}

/** Where tests get their drivers: a browser, a browser service or a device. */
export interface DriverSource {
  /** Its drivers are for native apps, not for addresses. */
  readonly opensApps?: boolean;
  /** A driver that holds nothing of any earlier test. */
  open(options: DriverOptions): Promise<Driver>;
}

export interface UntilOptions {
  timeoutMs?: number;
  /** Every look waits for the page to settle. */
  settled?: boolean;
  detail?: Detail;
}

export type SightTest<Result> = (sight: Sight, isLast: boolean) => Promise<Result | undefined> | Result | undefined;

export interface PictureOptions {
  /** `window`: a JPEG, the default. `still`: a PNG of the whole page or of `of`, with animations stopped. */
  kind?: 'window' | 'still';
  of?: PageNode;
  /** Picks, from a fresh look, the elements to paint over. The page is never told what is being looked for. */
  masks?: (root: PageNode) => PageNode[];
  outlined?: PageNode[];
  tone?: Tone;
  /** Painted over as well. */
  hidden?: PageNode[];
}

export interface Video {
  /** The window as a lossy WebP image, masked as a picture is. */
  frame(options: PictureOptions): Promise<string | undefined>;
}

/** An empty browser like the test's, for DevTools to attach to. */
export interface AuditBrowser {
  /** Its debugging address, on loopback. */
  address: string;
  /** Deleted with it. */
  folder: string;
  driver: Driver;
  /** Of the page that it shows, in milliseconds. */
  timeToFirstByte(): Promise<number | undefined>;
}

export interface Audits {
  withBrowser<Result>(use: (browser: AuditBrowser) => Promise<Result>): Promise<Result>;
}

/** The alerts, confirms and prompts of the browser or the system. */
export interface DialogState {
  /** A confirm or prompt is waiting for its answer. */
  readonly isOpen: boolean;
  readonly lastMessage: string | undefined;
  /** The message of an alert that no line has accepted yet. */
  readonly alert: string | undefined;
}

/**
 * One test's hold on the app: it looks, acts, waits and takes pictures. All else is a capability that it may lack.
 * `BaseDriver` has the waiting and the history, which are the same for every driver.
 */
export interface Driver {
  readonly options: DriverOptions;
  /** How long a line that says to wait does so. */
  readonly loadTimeoutMs: number;

  look(readiness: Readiness, detail?: Detail): Promise<Sight>;
  /** The last sight if nothing has happened since, so that an action and its evidence share one look. */
  sight(): Promise<Sight>;
  /** From now on, every sight says which elements these match. */
  watchSelectors(selectors: string[]): void;
  /** Looks until `test` gives something, or the time is up. It always gets one look at the settled page. */
  until<Result>(test: SightTest<Result>, options?: UntilOptions): Promise<Result | undefined>;
  /** Sends one input, once. What the driver has no way to send is an `unsupported` ActionError. */
  act(input: Input): Promise<Receipt>;
  /** An image in base64, with secrets painted over. Nothing, when the page can't be pictured safely. */
  picture(options: PictureOptions): Promise<string | undefined>;
  /** What a field holds at this moment, without waiting for the page. */
  valueIn(field: PageNode): Promise<string | undefined>;

  /** The newest sight, unless there has been an action since. */
  readonly latest?: Sight;
  /** The page just before the last action. */
  readonly before?: Sight;
  /** The text of the page before each action so far. */
  readonly earlierTexts: string[];
  /** The page before each of the last few actions. */
  readonly earlierRoots: PageNode[];
  /** Short texts that have appeared since the last action, whether or not they are still there. */
  appeared(): TransientMessage[];
  /** What the last action set off, where the driver can tell. */
  reaction?(): Reaction;
  /** The page as it was when the last action's work began to show, or else as it is. */
  sightDuringWork?(): Promise<Sight | undefined>;
  /** Whether the app refused a write after this text appeared, so that it was a hope and not a result. */
  wasPremature(transient: TransientMessage): boolean;
  readonly transientMessages: { wereRead: boolean; forget(isGone?: (text: string) => boolean): void };
  readonly dialogs: DialogState;

  readonly network?: Network;
  readonly downloads?: Downloads;
  readonly console?: ConsoleLog;
  readonly storage?: Storage;
  readonly tabs?: TabList;
  readonly trace?: Trace;
  readonly redrawing?: Redrawing;
  readonly video?: Video;
  readonly audits?: Audits;
  readonly device?: Device;
  readonly person?: Person;

  /** Forgets what stopped the last line, such as a refused address, so that another can run. */
  recover(): void;
  /** Gives back what the test held. It never rejects. `isOrderly`: no line was cut off, to go on acting unseen. */
  close(ending?: { isOrderly: boolean }): Promise<void>;
}
