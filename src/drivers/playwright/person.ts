import type { Frame, Page } from 'playwright-core';
import { sightFromJson } from '../../sight/json.ts';
import { settleStructure } from '../../sight/structure.ts';
import { descendants, elementsOf, isControl, lineageInDocument, type PageNode, type Sight } from '../../sight/tree.ts';
import type { Gesture, Person, Spot } from '../person.ts';
import { GESTURE_BINDING, type RawGesture } from './probe/gesture.ts';
import { PROBE_KEY } from './probe/protocol.ts';
import { callProbe, frameOf, snapshotFrames } from './probe-client.ts';
import type { Session } from './session.ts';

/** The first of these elements of a document that a look has kept. The box around a dropdown stands for it. */
function nodeAmong(document: PageNode, keys: number[]): PageNode | undefined {
  const nodes = descendants(document, ({ role }) => role !== 'frame');
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const hit = byKey.get(keys.find((key) => byKey.has(key)) ?? -1);
  if (hit && lineageInDocument(hit).some(isControl)) return hit;
  return nodes.find(({ box }) => box !== undefined && keys.includes(box)) ?? hit;
}

export class PagePerson implements Person {
  /** The page of the last gesture that brought one, and the document in it that the gesture was made in. */
  private last?: { sight: Sight; document: PageNode };
  private tab?: Page;
  private readonly visited = new WeakSet<Page>();
  private readonly departing = new WeakSet<Page>();

  constructor(private readonly session: Session) {}

  async spotAt({ x, y }: { x: number; y: number }): Promise<Spot | undefined> {
    const { page } = this.session;
    const sight = await this.session.look('ready');
    if (sight.dialog) return undefined;
    const [width = 0, height = 0] = await page.evaluate(() => [innerWidth, innerHeight]);
    let node: PageNode | undefined;
    for (let document: PageNode | undefined = sight.root; document; ) {
      const frame = frameOf(document);
      if (!frame) break;
      const corner = frame.parentFrame() ? await (await frame.frameElement()).boundingBox() : undefined;
      node = nodeAmong(
        document,
        await callProbe(frame, 'keysAt', x * width - (corner?.x ?? 0), y * height - (corner?.y ?? 0)),
      );
      document = node?.role === 'frame' ? elementsOf(node)[0] : undefined;
    }
    return node && { sight, node };
  }

  async watch(listener: (gesture: Gesture) => void): Promise<void> {
    const { context, tabs } = this.session;
    this.tab = tabs.current;
    this.visited.add(this.tab);
    let turn: Promise<unknown> = Promise.resolve();
    const inOrder = (read: () => Promise<Gesture[]>): void => {
      // Any script of the page can call the binding, and what is no gesture is dropped.
      turn = turn.then(read).then(
        (gestures) => gestures.map(listener),
        () => {},
      );
    };
    await context.exposeBinding(GESTURE_BINDING, ({ frame }, json: string) =>
      inOrder(() => this.read(frame, JSON.parse(json))),
    );
    await context.addInitScript(`window.${PROBE_KEY}?.watchPerson(true)`);
    const frames = tabs.all.flatMap((page) => page.frames());
    // A frame that is between documents gets the script above.
    await Promise.allSettled(frames.map((frame) => callProbe(frame, 'watchPerson', false)));
    const noteClosing = (page: Page): unknown =>
      page.on('close', () => inOrder(async () => (tabs.count ? [] : [{ do: 'leave' }])));
    for (const page of tabs.all) noteClosing(page);
    context.on('page', noteClosing);
  }

  offer(choices: string[]): Promise<string | undefined> {
    // Leaving the page is one way to choose nothing.
    return callProbe(this.session.page.mainFrame(), 'offer', choices).catch(() => undefined);
  }

  private async read(frame: Frame, raw: RawGesture): Promise<Gesture[]> {
    const page = frame.page();
    if (raw.do === 'depart') {
      this.departing.add(page);
      return [];
    }
    if (raw.do === 'arrive') {
      const isOwn = this.departing.delete(page) || !raw.address.startsWith('http');
      if (isOwn || (raw.type === 'navigate' && raw.isLinked)) return [];
      if (raw.type === 'navigate') return [{ do: 'open', address: raw.address }];
      return [{ do: raw.type === 'reload' ? 'reload' : 'back' }];
    }
    if (raw.do === 'answer') this.session.dialogs.open = undefined;
    if (!('keys' in raw)) return [raw];

    const { keys, documentId, page: json, ...act } = raw;
    if (json) this.last = await this.pageOf(frame, json);
    const node = this.last && nodeAmong(this.last.document, keys);
    if (!this.last || !node) return [];
    const spot = { sight: this.last.sight, node, element: `${documentId} ${keys[0]}` };
    const switches = this.follow(page);
    if (act.do !== 'drag') return [...switches, { ...act, ...spot }];
    const onto = nodeAmong(this.last.document, act.onto);
    return onto ? [...switches, { do: 'drag', onto, ...spot }] : switches;
  }

  /** A test follows a tab that opens, so only a return to another needs a line. */
  private follow(page: Page): Gesture[] {
    const { tabs } = this.session;
    const isFollowed = page === tabs.current && (page === this.tab || !this.visited.has(page));
    this.tab = page;
    this.visited.add(page);
    if (isFollowed) return [];
    tabs.choose(page);
    return [{ do: 'switch-tab', title: this.last?.sight.title || new URL(page.url()).pathname }];
  }

  /** A frame sends only its own document, which takes its place in a look at the rest. */
  private async pageOf(frame: Frame, json: string): Promise<{ sight: Sight; document: PageNode }> {
    const own: Sight = { ...sightFromJson(json), settled: true };
    const { root: document } = own;
    for (const node of descendants(document)) node.ref = `${frame.parentFrame() ? 'own.' : ''}${node.key}`;
    const whole = frame.parentFrame() ? await snapshotFrames(frame.page().mainFrame(), 'none') : undefined;
    const holder = whole && descendants(whole.root).find((node) => node.document && frameOf(node) === frame)?.parent;
    settleStructure(document);
    if (!holder) return { sight: own, document };
    holder.children = [Object.assign(document, { parent: holder, gap: '\n' })];
    for (const node of descendants(whole.root)) node.shownText = undefined;
    return { sight: { ...whole, settled: true }, document };
  }
}
