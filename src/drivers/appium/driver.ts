import { setTimeout as sleep } from 'node:timers/promises';
import type { SwipeDirection } from '../../program/action.ts';
import type { NativeApp } from '../../program/native-app.ts';
import type { Detail } from '../../sight/node.ts';
import { FAILURE } from '../../sight/text.ts';
import { descendants, has, lineage, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { BaseDriver } from '../base-driver.ts';
import type { Device } from '../capabilities.ts';
import type { Driver, DriverOptions, PictureOptions } from '../driver.ts';
import type { Input, InputOf, Receipt } from '../input.ts';
import { DISABLED_CONTROL, GONE, type Obstacle } from '../obstacle.ts';
import type { Readiness, TransientMessage } from '../playwright/probe/protocol.ts';
import { Alerts } from './alerts.ts';
import { takePicture } from './picture.ts';
import type { Place, Screen } from './screen.ts';
import { reachable, Scroller } from './scroller.ts';
import { type AppiumSession, noneIf } from './session.ts';
import { doubleTap, drag, longPress, swipe, tap, touch } from './touch.ts';
import { ScreenWatcher } from './watcher.ts';
import { type Box, centreOf, holdsPoint } from './widget.ts';

/** An element that is still where the sight had it. */
type Reached = { obstacle?: undefined; element: string; box: Box; place: Place };

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const APP_STATE = { notRunning: 1, inFront: 4 };
const ANDROID_KEYS: Record<string, number | undefined> = { Enter: 66, Tab: 61, Backspace: 67, Escape: 111, Space: 62 };
const IOS_KEYS: Record<string, string | undefined> = { Enter: '\n', Backspace: '\b', Space: ' ' };

const unsupported = (what: string): ActionError =>
  new ActionError('unsupported', `In a native app, a test can't ${what}.`);

/** A native app, through Appium. */
export class AppiumDriver extends BaseDriver implements Driver {
  readonly dialogs: Alerts;
  readonly transientMessages = {
    wereRead: false,
    forget: (isGone?: (text: string) => boolean): void => {
      this.watcher.messages = this.watcher.messages.filter(({ text }) => isGone && !isGone(text));
    },
  };
  readonly device: Device = {
    longPress: (node) => this.gesture(node, ({ box }) => touch(this.session, longPress(centreOf(box)))),
    swipe: (direction, node) => this.swipe(direction, node),
    hideKeyboard: () => this.begin(false).then(() => this.hideKeyboard()),
    restart: () => this.restart(),
    readWhole: async (pane, signal) => {
      const root = await this.scroller.readWhole(pane, signal);
      const sight = await this.look('ready');
      return root && { ...sight, root, settled: true };
    },
  };
  private readonly watcher: ScreenWatcher;
  private readonly scroller: Scroller;
  private readonly screens = new WeakMap<PageNode, Screen>();
  private lastTyped?: string;
  private hasActed = false;

  constructor(
    private readonly session: AppiumSession,
    private readonly app: NativeApp,
    options: DriverOptions,
  ) {
    super(options);
    const asked = Object.entries(options.browser ?? {}).filter(
      ([name, value]) => value && !(name === 'device' && value === 'mobile'),
    );
    if (asked.length) throw unsupported(`set the browser's ${asked.map(([name]) => name).join(' or ')}`);
    this.watcher = new ScreenWatcher(session, options.stepTimeoutMs);
    this.scroller = new Scroller(session, this.watcher);
    this.dialogs = new Alerts(session);
  }

  async look(readiness: Readiness, detail?: Detail): Promise<Sight> {
    if (detail?.colours || detail?.attributes?.length) throw unsupported('read colours or attributes');
    const screen = await this.watcher.watch(readiness);
    const alert = await this.dialogs.read(screen);
    const root = alert ?? screen.root;
    const { url } = this.options;
    root.document = { url };
    this.screens.set(root, screen);
    const settled = this.watcher.isSettled && (alert !== undefined || (await this.isInFront()));
    return this.keep({ url, title: '', root, settled, dialog: alert && true });
  }

  override watchSelectors(selectors: string[]): void {
    if (selectors.length) throw unsupported('use a CSS selector');
  }

  async act(input: Input): Promise<Receipt> {
    switch (input.do) {
      case 'click':
        return this.click(input);
      case 'type':
        return this.type(input);
      case 'press':
        return this.press(input);
      case 'drag': {
        const onto = input.onto.flatMap((node) => this.placeOf(node)?.box ?? [])[0];
        if (!onto) return GONE;
        return (
          (await this.gesture(input.node, ({ box }) => touch(this.session, drag(centreOf(box), centreOf(onto))))) ?? {}
        );
      }
      case 'scroll':
        if (input.isAction) this.beginAction();
        this.latest = undefined;
        return { moved: input.to !== 'view' && (await this.scroller.scroll([input.node].flat(), input.to)) };
      case 'leave':
        return { obstacle: 'refuses', why: 'a phone has no way to leave a field' };
      case 'open':
        if (input.address !== '/' && input.address !== new URL(this.options.url).href)
          throw unsupported('open an address');
        // The session began by starting the app.
        if (this.hasActed) await this.restart();
        return {};
      case 'back':
        await this.begin();
        await this.session.send((client) => client.back());
        return {};
      case 'answer':
        await this.begin();
        await this.dialogs.answer(input.accept, input.text);
        return {};
      case 'wait':
        this.transientMessages.forget((text) => this.transientMessages.wereRead || !FAILURE.test(text));
        this.latest = undefined;
        await sleep(input.ms, undefined, { signal: input.signal });
        return {};
      case 'reload':
        throw unsupported('reload. It can say "Restart the app" or "Swipe down"');
      default:
        throw unsupported(input.do === 'keys' ? 'type without a field' : input.do.replace('-', ' a '));
    }
  }

  picture(options: PictureOptions): Promise<string | undefined> {
    // The system's alert is in no page source, so a secret in it could not be found.
    const isUnplaced = this.latest && descendants(this.latest.root).some((node) => this.dialogs.isButton(node));
    if (isUnplaced && options.masks) return Promise.resolve(undefined);
    // Evidence that can't be had, as of a screen that forbids it, changes no verdict.
    return takePicture(this.session, this.watcher.keys, options).catch(() => undefined);
  }

  async valueIn(field: PageNode): Promise<string | undefined> {
    return descendants((await this.watcher.watch('none')).root).find(({ ref }) => ref === field.ref)?.value;
  }

  appeared(): TransientMessage[] {
    return this.watcher.messages;
  }

  wasPremature(): boolean {
    return false;
  }

  recover(): void {}

  close(): Promise<void> {
    return this.session.close();
  }

  private get appId(): string | undefined {
    return this.app.id ?? this.session.appId;
  }

  /** The home screen lacks whatever a test says must be absent. */
  private async isInFront(): Promise<boolean> {
    const { appId } = this;
    const state =
      appId && (await this.session.mobile('queryAppState', { appId, bundleId: appId }).catch(noneIf('unsupported')));
    if (typeof state !== 'number') return true;
    if (state <= APP_STATE.notRunning) throw new ActionError('blocked', 'The app is not running. It may have crashed.');
    return state === APP_STATE.inFront;
  }

  private async begin(awaitsAnswer = true): Promise<void> {
    if (!this.latest) await this.look('none');
    this.beginAction();
    this.hasActed = true;
    this.transientMessages.forget();
    this.transientMessages.wereRead = false;
    this.watcher.disturb(awaitsAnswer);
  }

  private screenOf(node: PageNode): Screen | undefined {
    return this.screens.get(lineage(node).at(-1) ?? node);
  }

  private placeOf(node: PageNode): Place | undefined {
    const places = this.screenOf(node)?.places;
    // An entry that the sight put around a control is where that is.
    return descendants(node).flatMap(({ ref }) => places?.get(ref) ?? [])[0];
  }

  private async reach(node: PageNode): Promise<Reached | Obstacle> {
    const [screen, place] = [this.screenOf(node), this.placeOf(node)];
    if (!screen || !place?.box) return { obstacle: 'unreachable', why: 'it has no place on the screen' };
    if (lineage(node).some((link) => has(link, 'disabled'))) return DISABLED_CONTROL;
    if (screen.keyboard && holdsPoint(screen.keyboard, centreOf(place.box))) {
      await this.hideKeyboard();
      return { obstacle: 'covered', why: 'the keyboard covers it' };
    }
    const { xpath, index, count } = place.finder;
    const found = await this.session.send((client) => client.findElements('xpath', xpath));
    const element = found.length === count ? found[index]?.[ELEMENT] : undefined;
    const box = reachable(screen, place.box);
    if (element && box) return { element, box, place };
    this.latest = undefined;
    return GONE;
  }

  private async gesture(node: PageNode, make: (reached: Reached) => Promise<unknown>): Promise<Obstacle | undefined> {
    const reached = await this.reach(node);
    if (reached.obstacle) return reached;
    await this.begin();
    const wasMade = await make(reached).then(() => true, noneIf('stale element reference', 'no such element'));
    return wasMade ? undefined : GONE;
  }

  private async click({ node, how, at }: InputOf<'click'>): Promise<Receipt> {
    const { session, dialogs } = this;
    if (how === 'right') throw unsupported('right-click. It can say "Long press"');
    if (dialogs.isButton(node)) {
      await this.begin();
      await dialogs.press(node);
      return {};
    }
    // SwiftUI makes a whole row the switch, and only the switch inside it takes a tap.
    const target =
      node.role === 'switch' ? (descendants(node).findLast(({ role }) => role === 'switch') ?? node) : node;
    const obstacle = await this.gesture(target, ({ element, box }) => {
      if (!how && !at) return session.send((client) => client.elementClick(element));
      const point = at ? { x: box.x + at.x * box.width, y: box.y + at.y * box.height } : centreOf(box);
      return touch(session, how ? doubleTap(point) : tap(point));
    });
    return obstacle ?? {};
  }

  private async type({ node, text: given, isSecret, append }: InputOf<'type'>): Promise<Receipt> {
    const text = append ? `${node.value ?? ''}${given}` : given;
    const { session, appId } = this;
    if (!node.inputType) return { obstacle: 'wrong-kind', why: 'it is not a text field' };
    const reached = await this.reach(node);
    if (reached.obstacle) return reached;
    const { element, place } = reached;
    if (isSecret && appId && place.owner && place.owner !== appId)
      throw new ActionError('origin', `A secret is not typed into ${place.owner}, which is not the app under test.`);
    await this.begin(false);
    if (node.tag !== 'PickerWheel') {
      // Flutter takes text only into the field that has the focus.
      await session.send((client) => client.elementClick(element));
      await session.send((client) => client.elementClear(element));
    }
    if (text) await session.send((client) => client.elementSendKeys(element, text));
    this.lastTyped = element;
    if (node.inputType === 'password') return {};
    const shown = await session
      .send((client) => client.getElementText(element))
      .catch(noneIf('stale element reference', 'no such element'));
    const holds = shown === node.hints?.[0] && shown !== text ? '' : shown;
    return typeof holds === 'string' && holds !== text ? { holds } : {};
  }

  private async press({ key, node }: InputOf<'press'>): Promise<Receipt> {
    const { session } = this;
    const [keycode, character] = this.app.platform === 'android' ? [ANDROID_KEYS[key]] : [undefined, IOS_KEYS[key]];
    if (!keycode && !character) throw unsupported(`press ${key}`);
    const reached = node && (await this.reach(node));
    if (reached?.obstacle) return reached;
    const element = reached?.element ?? this.lastTyped;
    if (character && !element) throw unsupported(`press ${key} outside a field`);
    await this.begin();
    if (reached && node && !has(node, 'focused')) await session.send((client) => client.elementClick(reached.element));
    if (character && element) await session.send((client) => client.elementSendKeys(element, character));
    else await session.mobile('pressKey', { keycode });
    return {};
  }

  private async swipe(direction: SwipeDirection, node?: PageNode): Promise<Obstacle | undefined> {
    const { session } = this;
    if (node) {
      // The words of a row are too short a way for a finger.
      const row = lineage(node).find(({ role, scrolls }) => role === 'listitem' || scrolls);
      const isAlong = direction === 'left' || direction === 'right';
      return this.gesture(isAlong && row?.role === 'listitem' ? row : node, ({ box }) =>
        touch(session, swipe(box, direction)),
      );
    }
    const screen = await this.watcher.watch('ready');
    const box = reachable(screen, screen.window);
    if (!box) throw new ActionError('browser', 'The page source gives the screen no size.');
    await this.begin();
    await touch(session, swipe(box, direction));
    return undefined;
  }

  private async hideKeyboard(): Promise<void> {
    const { session } = this;
    if (!(await session.mobile('isKeyboardShown'))) return;
    // An iPhone's keyboard has no key that only hides it, and its Return key may send the form.
    await session.mobile('hideKeyboard').catch(() => {
      throw new ActionError(
        'unsupported',
        'The keyboard would not hide. Close it in a step, as a user of this app would.',
      );
    });
    this.latest = undefined;
    this.watcher.disturb(false);
  }

  private async restart(): Promise<void> {
    const { appId, session } = this;
    if (!appId) throw unsupported('restart an app whose id the server does not give');
    await this.begin(false);
    await session.mobile('terminateApp', { appId, bundleId: appId });
    await session.mobile('activateApp', { appId, bundleId: appId });
  }
}
