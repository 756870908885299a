import { isLeaving, nextFrame, takeOpening, untilQuiet, watchActivity } from './activity.ts';
import { offer } from './choice-menu.ts';
import { expectPaste, watchCopying } from './clipboard.ts';
import { copyPage, watchScrolling } from './copy.ts';
import { addDetail } from './detail.ts';
import { draw } from './draw.ts';
import { pageDuringWork, watchForWork } from './during-work.ts';
import { elementOf, keyOf, watchElements } from './elements.ts';
import { choose, enter, leave, paste } from './fields.ts';
import { delivery, watchInput } from './guard.ts';
import { watchLasting } from './lasting.ts';
import { keysAt, watchPerson } from './person.ts';
import { aim, thumb } from './pointer.ts';
import { PROBE_KEY, type Probe, type RawSnapshot } from './protocol.ts';
import { promisesIfIdle, restMark, watchRest } from './rest.ts';
import { fieldValue } from './semantics.ts';
import { snapshot } from './snapshot.ts';
import { observe, watchMessages } from './transient-messages.ts';
import { pendingWork, watchWork } from './work.ts';

const SLOW_FRAME_MS = 1000;

let decorations: Animation[] = [];

function withElement<Result>(key: number, read: (element: Element) => Result): Result | undefined {
  const element = elementOf(key);
  return element && read(element);
}

const probe: Probe = {
  async look(readiness, detail, wantsCopy) {
    await untilQuiet(readiness);
    const leaving = readiness !== 'none' && isLeaving();
    // A new tab has no element at first.
    const top: Element | null = document.body ?? document.documentElement;
    const kept = detail?.duringWork ? pageDuringWork() : undefined;
    const { node = kept, oversized = false } = kept || leaving || !top ? {} : snapshot(top);
    const root = { ...(node ?? { key: 0, tag: 'body', children: [] }), document: { url: location.href } };
    if (detail) addDetail(root, detail);
    const page: RawSnapshot = {
      url: location.href,
      title: document.title,
      root,
      parsing: document.readyState === 'loading',
      leaving,
      opening: takeOpening(),
      oversized,
      copy: wantsCopy && node ? copyPage() : undefined,
      work: pendingWork(),
    };
    return JSON.stringify(page);
  },
  restMark: async (withinMs) => (isLeaving() ? undefined : restMark(withinMs)),
  promisesIfIdle,
  expectPaste,
  keyOf,
  keysAt,
  watchPerson,
  offer,
  element: elementOf,
  aim,
  delivery,
  typed: (key) => ({ delivery: delivery(), value: withElement(key, fieldValue) }),
  painted: () => nextFrame(SLOW_FRAME_MS).then(() => nextFrame(SLOW_FRAME_MS)),
  enter,
  paste,
  leave,
  thumb,
  choose,
  valueOf: (key) => withElement(key, fieldValue),
  scroll(key, to) {
    const element = key === undefined ? document.scrollingElement : elementOf(key);
    if (!element) return false;
    const before = element.scrollTop;
    const page = Math.min(element.clientHeight, innerHeight) * 0.8;
    if (to === 'view') element.scrollIntoView({ block: 'center', behavior: 'instant' });
    else {
      const top = { top: 0, bottom: element.scrollHeight, up: before - page, down: before + page }[to];
      element.scrollTo({ top, behavior: 'instant' });
    }
    return element.scrollTop !== before;
  },
  draw,
  decorate(masked, outlined, colour) {
    for (const decoration of decorations) decoration.cancel();
    const apply = (keys: number[], look: Keyframe): Animation[] =>
      keys.flatMap((key) => elementOf(key)?.animate([look, look], { fill: 'both' }) ?? []);
    for (const key of outlined) elementOf(key)?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    decorations = [
      // Text that runs out of its box would still be read, as gray on the page.
      ...apply(masked, { filter: 'contrast(0)', backgroundColor: 'gray', color: 'transparent', textShadow: 'none' }),
      ...apply(outlined, { outline: `3px solid ${colour}`, outlineOffset: '2px' }),
    ];
  },
};

if (!(PROBE_KEY in window)) {
  Object.defineProperty(window, PROBE_KEY, { value: probe });
  watchActivity();
  watchWork();
  watchRest();
  watchLasting();
  watchCopying();
  watchForWork();
  watchInput();
  watchScrolling();
  watchMessages();
  watchElements(observe);
}
