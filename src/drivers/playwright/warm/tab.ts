import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { allowCopying } from '../clipboard.ts';
import { sessionOf } from '../page-session.ts';
import { installProbe } from '../probe-client.ts';
import { forgetAnswers } from './cache.ts';
import { Calls } from './calls.ts';
import { Footprint } from './footprint.ts';

/** A renderer grows with each page that it has shown. */
const MAX_TESTS = 50;

/** A context with one tab, which serves one test after another for as long as it can be wiped. */
export class WarmTab {
  private tests = 0;
  private hasAppsOrigin = false;
  private readonly footprint: Footprint;
  private readonly calls: Calls;

  private constructor(
    readonly context: BrowserContext,
    private readonly page: Page,
    private readonly cdp: CDPSession,
    private readonly opensOnlyHttps: boolean,
  ) {
    this.footprint = new Footprint(context, page, cdp, opensOnlyHttps);
    this.calls = new Calls(context, page, cdp);
  }

  static async in(context: BrowserContext, opensOnlyHttps: boolean): Promise<WarmTab> {
    const page = context.pages()[0] ?? (await context.newPage());
    const [cdp] = await Promise.all([sessionOf(page), installProbe(context), allowCopying(page)]);
    await cdp.send('Preload.enable');
    return new WarmTab(context, page, cdp, opensOnlyHttps);
  }

  get isSound(): boolean {
    return !this.page.isClosed() && !this.footprint.lasting && !this.calls.lasting;
  }

  async beginTest(): Promise<void> {
    this.tests++;
    this.footprint.clear();
    // Only this tells of early hints, which the browser follows over HTTPS alone.
    if (this.opensOnlyHttps) await this.cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
    this.calls.start();
  }

  /** For a test that is over, and draws its earlier pages here. Another tab would cost this one its next test. */
  async empty(origin: string): Promise<boolean> {
    const { origins } = this.footprint;
    if (!this.isSound || origins.size > 1 || !origins.has(origin)) return false;
    // One that breaks off may leave scripts switched off.
    return this.calls
      .unheard(() => this.leave(origin))
      .catch(() => {
        this.calls.lasting ??= 'leaving';
        return false;
      });
  }

  /** False, if anything of the test may be left. */
  async wipe(): Promise<boolean> {
    const { page, cdp, footprint, calls } = this;
    // Only the page's own origin can reach its session storage.
    const [origin, ...others] = new Set([...footprint.origins, ...calls.origins]);
    if (!this.isSound || !origin || others.length || this.tests >= MAX_TESTS) return false;
    await calls.undo();
    if (!(await this.leave(origin)) || footprint.origins.size > 1 || footprint.mayGetLateAnswer) return false;
    await Promise.all([
      cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      this.context.clearCookies(),
      page.mouse.move(-1, -1),
    ]);
    await forgetAnswers(page, cdp, [...footprint.exchanges]);
    this.hasAppsOrigin = true;
    return this.isSound;
  }

  /** The wiped page keeps the app's origin, for a saved login to be put in. The app would find it in its history. */
  async forgetHistory(): Promise<void> {
    if (!this.hasAppsOrigin) return;
    this.hasAppsOrigin = false;
    await this.page.goto('about:blank', { waitUntil: 'commit' });
    await this.cdp.send('Page.resetNavigationHistory');
  }

  /** Goes to an empty page of the same origin. The app's scripts are stopped first, so none can save or send a thing. */
  private async leave(origin: string): Promise<boolean> {
    const { page, cdp } = this;
    // The empty page would inherit the app's policy, and report to it.
    const restrain = (isOn: boolean): Promise<unknown> =>
      Promise.all([
        cdp.send('Emulation.setScriptExecutionDisabled', { value: isOn }),
        cdp.send('Page.setBypassCSP', { enabled: isOn }),
      ]);
    await restrain(true);
    await Promise.all([
      page.waitForEvent('framenavigated', (frame) => frame.url() === 'about:blank'),
      cdp.send('Runtime.evaluate', { expression: "location.replace('about:blank')" }),
    ]);
    await restrain(false);
    const { result } = await cdp.send('Runtime.evaluate', {
      expression: "sessionStorage.clear(), (name = ''), origin",
    });
    return result.value === origin;
  }
}
