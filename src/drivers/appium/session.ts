import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Client } from 'webdriver';
import { needAddOn } from '../../program/add-ons.ts';
import { ActionError, firstLine } from '../action-error.ts';

/** Installing an app, or building WebDriverAgent, takes minutes. */
const REQUEST_TIMEOUT_MS = 300_000;
/** Appium and Device Farm end a session that is idle, as it is while a model or a person thinks. */
const HEARTBEAT_MS = 45_000;

export interface AppiumServer {
  url: string;
  capabilities: Record<string, unknown>;
}

/** An error of WebDriver's, by its code, such as "no such alert". */
export class CommandError extends ActionError {
  constructor(
    readonly code: string,
    message: string,
  ) {
    const isUnknown = ['unknown command', 'unknown method', 'unsupported operation'].includes(code);
    super(isUnknown ? 'unsupported' : 'browser', message);
  }
}

/** The client adds the address, which may hold a key, and the arguments, which may hold a secret. */
const causeOf = (error: unknown): string =>
  firstLine(error)
    .replace(/^WebDriverError: | when running ".*/g, '')
    .replace(/https?:\/\/[^\s"']+/g, (address) => URL.parse(address)?.origin ?? 'its address');

/** One Appium session. No command is ever sent twice, since a tap that got no answer may have happened. */
export class AppiumSession {
  private readonly heartbeat: NodeJS.Timeout;
  private closing?: Promise<void>;

  private constructor(private readonly client: Client) {
    // The next real command reports a session that has gone.
    this.heartbeat = setInterval(() => void client.getTimeouts().catch(() => {}), HEARTBEAT_MS).unref();
  }

  static async open({ url, capabilities }: AppiumServer): Promise<AppiumSession> {
    // Its libraries log addresses and typed text to stdout, which belongs to MCP. Only this silences them all.
    process.env.WDIO_LOG_LEVEL = 'silent';
    const entry = pathToFileURL(join(needAddOn('mobile'), 'build', 'node.js')).href;
    const { WebDriver }: typeof import('webdriver') = await import(entry);
    const { protocol, hostname, port, pathname, searchParams, username, password, origin } = new URL(url);
    const login = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString('base64');
    try {
      const client = await WebDriver.newSession({
        protocol: protocol.slice(0, -1),
        hostname,
        port: Number(port) || (protocol === 'https:' ? 443 : 80),
        path: pathname,
        queryParams: Object.fromEntries(searchParams),
        headers: username ? { Authorization: `Basic ${login}` } : {},
        capabilities,
        connectionRetryCount: 0,
        connectionRetryTimeout: REQUEST_TIMEOUT_MS,
        enableDirectConnect: false,
      });
      return new AppiumSession(client);
    } catch (error) {
      throw new ActionError('target-down', `The Appium server at ${origin} did not start the app: ${causeOf(error)}`);
    }
  }

  /** The package or bundle id that the server found in the build. */
  get appId(): string | undefined {
    const granted = new Map<string, unknown>(Object.entries(this.client.capabilities));
    const ids = ['appPackage', 'bundleId'].flatMap((name) => [granted.get(name), granted.get(`appium:${name}`)]);
    return ids.find((id) => typeof id === 'string');
  }

  async send<Result>(command: (client: Client) => Promise<Result>): Promise<Result> {
    if (this.closing) throw new CommandError('invalid session id', 'The Appium session has ended.');
    try {
      return await command(this.client);
    } catch (error) {
      throw new CommandError(error instanceof Error ? error.name : '', `Appium: ${causeOf(error)}`);
    }
  }

  /** One of the `mobile:` commands that both platforms' drivers have. */
  mobile(name: string, args: object = {}): Promise<unknown> {
    return this.send((client) => client.executeScript(`mobile: ${name}`, [args]));
  }

  close(): Promise<void> {
    clearInterval(this.heartbeat);
    // A server that can't be reached ends the session itself, after newCommandTimeout.
    this.closing ??= this.client.deleteSession().catch(() => {});
    return this.closing;
  }
}

/** For `.catch`: these errors mean "there is none". */
export const noneIf =
  (...codes: string[]) =>
  (error: unknown): undefined => {
    if (error instanceof CommandError && (codes.includes(error.code) || codes.includes(error.kind))) return undefined;
    throw error;
  };
