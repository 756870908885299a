import pLimit from 'p-limit';
import type { TestSession } from '../../agent/session/test-session.ts';
import { ActionError } from '../../drivers/action-error.ts';
import { need } from '../../drivers/capabilities.ts';
import type { ElementAct, Gesture, PageAct, Person, Spot } from '../../drivers/person.ts';
import { notePage } from '../../evidence/mask-page.ts';
import type { Action } from '../../program/action.ts';
import { messageOf } from '../../program/user-error.ts';
import { nameOf } from '../../sight/names.ts';
import {
  descendants,
  is,
  isControl,
  isField,
  isToggle,
  lineage,
  type PageNode,
  type Sight,
  textOf,
} from '../../sight/tree.ts';
import type { LiveSession, StepResult } from '../live/live-session.ts';
import { checksFor } from './checks-for.ts';
import { confirmedLine, lineFor } from './line-for.ts';
import { UNNAMED, writtenAs } from './pointing.ts';
import { subjectOf } from './targets.ts';

type OnElement = Extract<Gesture, Spot>;
type Typing = Extract<OnElement, { do: 'type' }>;

export interface RecorderEvents {
  /** `replaces` is how many of the lines before it are taken back. */
  onLine(line: string, replaces: number): void;
  /** Something that the person did has no line. */
  onMiss(why: string): void;
  /** The person closed the window. */
  onLeave(): void;
}

/** Turns what a person does in a session's browser into the session's kept lines. */
export class Recorder {
  private readonly inOrder = pLimit(1);
  /** The gesture behind each of the last lines, back to one that has none. */
  private written: OnElement[] = [];
  /** A field gets its line once the person has moved on from it. */
  private typing?: Typing;
  /** The page once it had reacted to the last gesture. */
  private atRest?: Sight;
  private isEngineActing = false;

  private constructor(
    private readonly session: LiveSession,
    private readonly test: TestSession,
    private readonly person: Person,
    private readonly events: RecorderEvents,
  ) {}

  static start(session: LiveSession, events: RecorderEvents): Promise<Recorder> {
    return session.use(async (test) => {
      const recorder = new Recorder(session, test, need(test.driver.person, 'be recorded'), events);
      recorder.atRest = await test.driver.sight();
      await recorder.person.watch((gesture) => {
        if (recorder.isEngineActing && gesture.do !== 'leave') return;
        recorder.enqueue(() => recorder.take(gesture));
      });
      return recorder;
    });
  }

  /** Runs a step that the person wrote. */
  run(step: string): Promise<StepResult[]> {
    return this.between(async () => {
      this.isEngineActing = true;
      return this.session.run([step]).finally(() => (this.isEngineActing = false));
    });
  }

  undo(): Promise<void> {
    return this.between(() => this.session.undo(1));
  }

  /** Resolves once all that was done so far has its line. */
  flush(): Promise<void> {
    return this.between(async () => {});
  }

  private enqueue(task: () => Promise<void>): void {
    this.inOrder(task).catch((error: unknown) => this.events.onMiss(messageOf(error)));
  }

  private between<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.inOrder(async () => {
      await this.endTyping();
      this.written = [];
      return task();
    });
  }

  private async take(gesture: Gesture): Promise<void> {
    if (gesture.do === 'type' && gesture.element === this.typing?.element) {
      this.typing.text = gesture.text;
      return;
    }
    await this.endTyping();
    if (gesture.do === 'type') this.typing = gesture;
    else if (gesture.do === 'leave') this.events.onLeave();
    else if (gesture.do === 'point') await this.offerChecks(gesture);
    else {
      if ('node' in gesture) await this.writeAct(gesture);
      else await this.write(confirmedLine(this.actionFor(gesture)));
      this.lookAtRest();
    }
  }

  private async endTyping(): Promise<void> {
    const { typing } = this;
    if (!typing) return;
    this.typing = undefined;
    const { secrets } = this.test;
    const text = writtenAs(typing.text, subjectOf(typing.node), secrets);
    // A click into a field, and a first try at its text, are all part of filling it in.
    const isPart = (earlier: OnElement): boolean =>
      earlier.element === typing.element && (earlier.do === 'click' || earlier.do === 'type');
    await this.write(lineFor(typing, { do: 'type', text }), typing, this.lastOnes(isPart));
  }

  private async writeAct(gesture: OnElement & ElementAct): Promise<void> {
    const node = subjectOf(gesture.node);
    const isOnIt = ({ element }: OnElement): boolean => element === gesture.element;
    if (gesture.do === 'press') {
      const hasFocus = !isField(node) || this.lastOnes(isOnIt) > 0;
      const line =
        (hasFocus ? undefined : lineFor(gesture, gesture)) ?? confirmedLine({ op: 'press', key: gesture.key });
      return this.write(line, gesture);
    }
    if (gesture.do === 'choose' && !node.states?.multiple)
      return this.write(
        lineFor(gesture, gesture),
        gesture,
        this.lastOnes((earlier) => earlier.do === 'choose' && isOnIt(earlier)),
      );
    if (gesture.do === 'upload') {
      // The click that opened the file chooser is the upload's own, and names what a hidden input can't.
      const opener = node.role === 'file' && !node.unseen ? undefined : this.written.at(-1);
      const isOpened = opener?.do === 'click';
      return this.write(
        lineFor(isOpened ? opener : gesture, gesture) ?? confirmedLine({ op: 'upload', files: gesture.files }),
        gesture,
        Number(isOpened),
      );
    }
    if (gesture.do !== 'click') return this.write(lineFor(gesture, gesture), gesture);
    if (gesture.how === 'double') {
      // Two quick clicks on a control are two clicks, and in a field they select a word.
      if (isControl(node) && node.role !== 'treeitem') return;
      return this.write(lineFor(gesture, gesture), gesture, Math.min(2, this.lastOnes(isOnIt)));
    }
    if (node.role === 'option' && (await this.writeChoice(node))) return;
    // A click on the background only takes the focus away.
    if (
      !isControl(node) &&
      !lineage(node).some(({ clickable }) => clickable) &&
      (!textOf(node) || textOf(node).includes('\n')) &&
      node.role !== 'img' &&
      node.role !== 'canvas'
    )
      return;
    const opener = this.hoverOpenerOf(gesture);
    if (opener) await this.write(lineFor({ sight: gesture.sight, node: opener }, { do: 'hover' }));
    await this.write(lineFor(gesture, gesture), gesture);
  }

  /** Opening a drawn dropdown, searching it and clicking an option are one choice. */
  private async writeChoice(option: PageNode): Promise<boolean> {
    const isSearch = (earlier: OnElement): boolean =>
      isField(subjectOf(earlier.node)) && !isToggle(subjectOf(earlier.node));
    const [before, last] = [this.written.at(-2), this.written.at(-1)];
    const isDropdown = (earlier?: OnElement): boolean =>
      earlier !== undefined && subjectOf(earlier.node).role === 'combobox';
    const isSearched = last?.do === 'type' && isSearch(last) && before?.do === 'click' && isDropdown(before);
    const opener = isSearched ? before : last;
    const line =
      opener &&
      isDropdown(opener) &&
      opener.do !== 'choose' &&
      lineFor(opener, { do: 'choose', option: nameOf(option) });
    if (line) await this.write(line, { ...opener, do: 'choose', option: nameOf(option) }, isSearched ? 2 : 1);
    return Boolean(line);
  }

  /** The entry whose menu the pointer opened on its way to what it clicked. */
  private hoverOpenerOf({ sight, node }: Spot): PageNode | undefined {
    if (this.atRest?.url !== sight.url) return undefined;
    const known = new Set(descendants(this.atRest.root).map(({ ref }) => ref));
    const menu = lineage(node).findLast(({ ref }) => !known.has(ref));
    const holder = menu?.parent;
    const opener =
      holder &&
      descendants(holder).find((part) => part !== holder && known.has(part.ref) && (isControl(part) || textOf(part)));
    const last = this.written.at(-1);
    if (!opener || (last && lineage(last.node).some(({ ref }) => ref === opener.ref))) return undefined;
    const isMenu =
      holder.role === 'listitem' || is(opener, 'opener') || menu?.role === 'menu' || (menu && is(menu, 'menu'));
    return isMenu ? opener : undefined;
  }

  private async offerChecks(spot: Spot): Promise<void> {
    const { secrets } = this.test;
    notePage(spot.sight.root, secrets);
    // Nothing waits for the choice, since the person may close the window instead.
    void this.person
      .offer(checksFor(spot, secrets))
      .then((line) => (line ? this.enqueue(() => this.write(line)) : undefined));
  }

  private actionFor(gesture: PageAct | { do: 'switch-tab'; title: string }): Action {
    if (gesture.do === 'answer') return { op: 'dialog', accept: gesture.accept, value: gesture.text };
    if (gesture.do === 'switch-tab') return { op: 'switch-tab', tab: gesture.title };
    if (gesture.do !== 'open') return { op: gesture.do };
    const { origin } = new URL(this.test.driver.options.url);
    return {
      op: 'goto',
      url: gesture.address.startsWith(`${origin}/`) ? gesture.address.slice(origin.length) : gesture.address,
    };
  }

  private lookAtRest(): void {
    const { driver } = this.test;
    this.atRest = undefined;
    driver.look('ready').then(
      (sight) => {
        this.atRest = sight;
      },
      // Any other trouble, such as a window that has closed, leaves nothing to compare with.
      (error: unknown) => {
        if (!(error instanceof ActionError && error.kind === 'origin')) return;
        this.events.onMiss(error.message);
        driver.recover();
      },
    );
  }

  /** How many of the last lines in a row came of such a gesture. */
  private lastOnes(test: (gesture: OnElement) => boolean): number {
    return this.written.length - 1 - this.written.findLastIndex((gesture) => !test(gesture));
  }

  private async write(line: string | undefined, gesture?: OnElement, replaces = 0): Promise<void> {
    if (!line) {
      this.written = [];
      return this.events.onMiss(UNNAMED);
    }
    if (replaces) await this.session.undo(replaces);
    this.written = gesture ? [...this.written.slice(0, this.written.length - replaces).slice(-10), gesture] : [];
    this.session.keep(line);
    this.events.onLine(this.session.lines.at(-1) ?? line, replaces);
  }
}
