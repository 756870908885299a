import { setTimeout as sleep } from 'node:timers/promises';
import { messagesIn, textOf } from '../../sight/tree.ts';
import type { Readiness, TransientMessage } from '../playwright/probe/protocol.ts';
import { Keys, readScreen, type Screen } from './screen.ts';
import type { AppiumSession } from './session.ts';

/** How long the screen must stay as it is, in shares of the step timeout. */
const STILL = { ready: 0.06, settled: 0.4, unanswered: 1 };
const PAUSE_MS = 100;

/** A device shows no requests or timers, so all that can be known is how long its screen has not changed. */
export class ScreenWatcher {
  readonly keys = new Keys();
  /** The toasts and other messages that were seen since the last action. */
  messages: TransientMessage[] = [];
  private last?: { xml: string; screen: Screen };
  private stillSince?: number;
  private stillUntil = 0;
  /** The screen shows nothing yet of the last tap. */
  private isUnanswered = false;

  constructor(
    private readonly session: AppiumSession,
    private readonly stepTimeoutMs: number,
  ) {}

  get isSettled(): boolean {
    return !this.last?.screen.isBusy && this.hasBeenStill(this.isUnanswered ? 'unanswered' : 'settled');
  }

  /** Call it with every input. `awaitsAnswer`: it was one that an app answers, such as a tap. */
  disturb(awaitsAnswer: boolean): void {
    this.stillSince = undefined;
    this.isUnanswered = awaitsAnswer;
  }

  async watch(readiness: Readiness): Promise<Screen> {
    const deadline = Date.now() + this.stepTimeoutMs * (readiness === 'settled' ? 1.5 : 0.4);
    for (let samples = 1; ; samples++) {
      const screen = await this.sample();
      const isStill = readiness === 'settled' ? this.isSettled : this.hasBeenStill('ready');
      // One sample can take longer than the whole wait.
      if (readiness === 'none' || isStill || (samples > 1 && Date.now() > deadline)) return screen;
      await sleep(Math.min(PAUSE_MS, this.stepTimeoutMs * STILL.ready));
    }
  }

  private hasBeenStill(need: keyof typeof STILL): boolean {
    return this.stillSince !== undefined && this.stillUntil - this.stillSince >= this.stepTimeoutMs * STILL[need];
  }

  private async sample(): Promise<Screen> {
    const askedAt = Date.now();
    const xml = await this.session.send((client) => client.getPageSource());
    this.stillUntil = askedAt;
    if (xml === this.last?.xml) {
      this.stillSince ??= Date.now();
      return this.last.screen;
    }
    const screen = readScreen(xml, this.keys);
    const earlier = this.last?.screen.root;
    // A tap moves the focus by itself, which is no answer.
    if (!earlier || textOf(earlier) !== textOf(screen.root)) this.isUnanswered = false;
    const old = earlier ? messagesIn(earlier).map(textOf) : [];
    for (const node of messagesIn(screen.root))
      if (!old.includes(textOf(node)))
        this.messages.push({ key: node.key, text: textOf(node), message: true, anew: true });
    this.last = { xml, screen };
    this.stillSince = Date.now();
    return screen;
  }
}
