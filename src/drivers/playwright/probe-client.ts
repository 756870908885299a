import type { BrowserContext, ElementHandle, Frame } from 'playwright-core';
import type { Detail, RawNode } from '../../sight/node.ts';
import { settleStructure } from '../../sight/structure.ts';
import { documentOf, type PageNode } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { keepCopy } from './copies.ts';
import { evaluate } from './direct.ts';
import { MAX_ELEMENTS, PROBE_KEY, type Probe, type RawSnapshot, type Readiness } from './probe/protocol.ts';
import { probeSource } from './probe-source.ts';

const ABSENT = `${PROBE_KEY} absent`;

const equipped = new WeakSet<BrowserContext>();

/** Once for a context, however many tests it serves. An empty tab that no page can write to gets it only if asked. */
export async function installProbe(context: BrowserContext): Promise<void> {
  if (equipped.has(context)) return;
  await context.addInitScript(`if (location.href !== 'about:blank' || opener || parent !== window) {${probeSource()}}`);
  equipped.add(context);
}

export async function callProbe<Method extends keyof Probe>(
  frame: Frame,
  method: Method,
  ...args: Parameters<Probe[Method]>
): Promise<Awaited<ReturnType<Probe[Method]>>> {
  const list = args.map((argument) => JSON.stringify(argument) ?? 'undefined').join();
  const call = `window.${PROBE_KEY} ? ${PROBE_KEY}.${method}(${list}) : '${ABSENT}'`;
  const result = await evaluate<Awaited<ReturnType<Probe[Method]>>>(frame, call);
  // Blank and written-to frames get no init script.
  return result === ABSENT ? evaluate<typeof result>(frame, `${probeSource()};${call}`) : result;
}

const frames = new WeakMap<object, Frame>();

/** Nothing, for the parts of a browser dialog. */
export function frameOf(node: PageNode): Frame | undefined {
  const document = documentOf(node);
  return document && frames.get(document);
}

export async function elementHandle(node: PageNode): Promise<ElementHandle> {
  const element = (await frameOf(node)?.evaluateHandle<Element>(`${PROBE_KEY}.element(${node.key})`))?.asElement();
  if (!element) throw new ActionError('blocked', 'it left the page', { obstacle: 'gone' });
  return element;
}

export type FrameSnapshot = Omit<RawSnapshot, 'root'> & { root: PageNode };

const frameKeys = new WeakMap<Frame, number>();

/** One tree for a tab, with each shown frame's content under its element. */
export async function snapshotFrames(
  top: Frame,
  readiness: Readiness,
  detail?: Detail,
  wantsCopy?: boolean,
): Promise<FrameSnapshot> {
  let frameCount = 0;

  async function take(frame: Frame, prefix: string, wait: Readiness): Promise<FrameSnapshot> {
    const { copy, ...raw }: RawSnapshot = JSON.parse(await callProbe(frame, 'look', wait, detail, wantsCopy));
    if (copy) keepCopy(frame, raw.root, copy);
    if (raw.oversized)
      throw new ActionError('browser', `The page has more than ${MAX_ELEMENTS} elements, which is the limit.`);
    const holders = new Map<number, PageNode>();
    const adopt = (node: RawNode, parent: PageNode | undefined): PageNode => {
      const adopted: PageNode = Object.assign(node, {
        ref: prefix + node.key,
        parent,
        children: node.children as PageNode['children'],
      });
      if (node.role === 'frame') holders.set(node.key, adopted);
      for (const child of node.children) if (typeof child !== 'string') adopt(child, adopted);
      return adopted;
    };
    const snapshot = { ...raw, root: adopt(raw.root, undefined) };
    if (raw.root.document) frames.set(raw.root.document, frame);
    if (!holders.size) return snapshot;

    const joinFrame = async (child: Frame, number: number): Promise<void> => {
      // It has no document yet, and the wait for its request is the wait for that.
      if (!child.url()) return;
      const holder = holders.get(await keyOfFrame(child));
      if (!holder) return;
      const inner = await take(child, `f${number}.`, holder.scriptless ? 'none' : wait);
      snapshot.leaving ||= inner.leaving;
      snapshot.opening ||= inner.opening;
      snapshot.work ??= inner.work;
      inner.root.parent = holder;
      inner.root.gap = '\n';
      holder.children = [inner.root];
    };
    // A frame that is between documents is no reason to lose the page, but the look is worth repeating.
    await Promise.all(
      frame.childFrames().map((child) =>
        joinFrame(child, ++frameCount).catch((error: unknown) => {
          if (error instanceof ActionError) throw error;
          snapshot.leaving ||= !child.isDetached();
        }),
      ),
    );
    return snapshot;
  }

  const snapshot = await take(top, '', readiness);
  settleStructure(snapshot.root);
  return snapshot;
}

async function keyOfFrame(frame: Frame): Promise<number> {
  const known = frameKeys.get(frame);
  if (known !== undefined) return known;
  const element = await frame.frameElement();
  const key = await element.evaluate((node, name) => (Reflect.get(window, name) as Probe).keyOf(node), PROBE_KEY);
  frameKeys.set(frame, key);
  return key;
}
