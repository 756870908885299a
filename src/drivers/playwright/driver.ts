import type { BrowserContext } from 'playwright-core';
import type { PageNode } from '../../sight/tree.ts';
import type { Audits, Driver, DriverOptions, PictureOptions, Video } from '../driver.ts';
import type { Input, Receipt } from '../input.ts';
import { PageConsole } from './console.ts';
import { downloadsOf } from './downloads.ts';
import { rethrowTyped } from './errors.ts';
import { firefoxRules } from './firefox/rules.ts';
import { askProbe } from './inputs/probe.ts';
import { send } from './inputs/send.ts';
import { PageNetwork } from './network.ts';
import { PagePerson } from './person.ts';
import { PageRedrawing } from './redrawing.ts';
import { screenshot, videoFrame } from './screenshot.ts';
import { Session } from './session.ts';
import { storageOf } from './storage.ts';
import { traceOf } from './trace.ts';

/** A browser context as a driver. `Session` does its looking. */
export class PlaywrightDriver extends Session implements Driver {
  readonly person = new PagePerson(this);
  readonly network = new PageNetwork(this);
  readonly downloads = downloadsOf(this);
  readonly storage = storageOf(this);
  readonly console = new PageConsole(this.context);
  readonly redrawing = new PageRedrawing(this);
  readonly trace = traceOf(this.context);
  video?: Video;
  audits?: Audits;

  private constructor(
    context: BrowserContext,
    options: DriverOptions,
    readonly close: Driver['close'],
  ) {
    super(context, options);
  }

  /** `release` gives the context back when the test is over. */
  static async open(
    context: BrowserContext,
    options: DriverOptions,
    release: Driver['close'] = async () => {},
  ): Promise<PlaywrightDriver> {
    const driver = new PlaywrightDriver(context, options, release);
    await driver.start();
    if (firefoxRules(context) || (await driver.tabs.cdp()))
      driver.video = { frame: (picture) => videoFrame(driver, picture) };
    return driver;
  }

  async act(input: Input): Promise<Receipt> {
    await this.drawnArea?.readyFor(input);
    return send(this, input).catch(rethrowTyped);
  }

  picture(options: PictureOptions): Promise<string | undefined> {
    return screenshot(this, options);
  }

  valueIn(field: PageNode): Promise<string | undefined> {
    return askProbe(this, field, 'valueOf', field.key);
  }

  recover(): void {
    this.tabs.stoppedAt = undefined;
  }
}
