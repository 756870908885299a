import type { Page } from 'playwright-core';
import { descendants, type PageNode } from '../../sight/tree.ts';
import type { Redrawing } from '../capabilities.ts';
import { OUTLINES, type Tone } from '../outlines.ts';
import { copyOf, drawingOf, framesIn } from './copies.ts';
import type { Drawing } from './probe/copy-format.ts';
import { callProbe } from './probe-client.ts';
import type { Session } from './session.ts';

const BLANK_PATH = '/__plainproof/drawing';
const POLICY = "script-src 'unsafe-eval'; object-src 'none'; form-action 'none'; connect-src 'none'";
const BLANK_HEADERS = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };

function adoptPolicy(content: string): void {
  document.head.append(
    Object.assign(document.createElement('meta'), { httpEquiv: 'content-security-policy', content }),
  );
}

const countFrames = ({ frames }: Drawing): number =>
  Object.values(frames).reduce((sum, frame) => sum + 1 + countFrames(frame), 0);

/** Draws earlier pages in a tab of the test's own context, where their styles, fonts and images can still be had. */
export class PageRedrawing implements Redrawing {
  private tab?: Page;
  /** The origin that the test's own tab has been emptied for. */
  private emptiedFor?: string;

  constructor(private readonly session: Session) {}

  start(): void {
    this.session.copiesPages = true;
  }

  stillShows(root: PageNode, node: PageNode): boolean {
    const documentId = copyOf(node)?.documentId;
    return descendants(root).some((other) => other.key === node.key && copyOf(other)?.documentId === documentId);
  }

  async show(root: PageNode, outlined: PageNode[], tone: Tone): Promise<boolean> {
    const { session } = this;
    const drawing = drawingOf(root, outlined);
    const url = root.document?.url ?? '';
    if (!drawing || !/^https?:/.test(url)) return false;
    session.copiesPages = false;
    const tab = (await this.ownTab(new URL(url).origin)) ?? (await this.tabAt(new URL(BLANK_PATH, url).href));
    const viewport = copyOf(root)?.viewport;
    if (viewport && JSON.stringify(viewport) !== JSON.stringify(tab.viewportSize()))
      await tab.setViewportSize(viewport);
    if (!(await session.responsive(callProbe(tab.mainFrame(), 'draw', drawing, OUTLINES[tone])))) return false;
    session.tabs.choose(tab);
    session.latest = undefined;
    const frames = countFrames(drawing);
    // A secret in a frame that can't be looked at would not be painted over.
    return !frames || framesIn((await session.look('none')).root).length >= frames;
  }

  async end(): Promise<void> {
    // A browser that has gone has nothing left to close.
    await this.tab?.close().catch(() => {});
  }

  private async ownTab(origin: string): Promise<Page | undefined> {
    const { session } = this;
    if (this.tab) return undefined;
    if (this.emptiedFor) return this.emptiedFor === origin ? session.page : undefined;
    // Such a tab answers nothing.
    if (session.dialogs.isOpen || session.traffic.isNavigating()) return undefined;
    if (!(await session.emptyTab?.(origin))) return undefined;
    const { page, drawnArea } = session;
    // The pointer would hover over what is drawn.
    await Promise.all([page.evaluate(adoptPolicy, POLICY), page.mouse.move(-1, -1), drawnArea?.widen()]);
    this.emptiedFor = origin;
    return page;
  }

  /** An empty page of the app's origin, which fonts and cookies ask for. The app never hears of it. */
  private async tabAt(address: string): Promise<Page> {
    const { session } = this;
    // An unanswered dialog holds up only its own tab.
    session.dialogs.open = undefined;
    if (!this.tab) {
      this.tab = await session.context.newPage();
      const cdp = await session.tabs.cdp();
      await cdp?.send('Network.enable');
      await cdp?.send('Network.setBypassServiceWorker', { bypass: true });
    }
    const { tab } = this;
    if (tab.url().startsWith(address)) return tab;
    await tab.route(address, (route) => route.fulfill({ headers: BLANK_HEADERS, body: '<!doctype html>' }));
    const response = await tab.goto(address);
    // Routing turns off the cache.
    await tab.unroute(address);
    // Firefox does not say who answered.
    const isOurs = response?.headers()['content-security-policy'] === POLICY;
    if (!isOurs || response.fromServiceWorker())
      throw new Error("The app's service worker answered for the empty page.");
    return tab;
  }
}
