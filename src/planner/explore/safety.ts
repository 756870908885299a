import type { Op } from '../../program/program.ts';
import { type HeldRequest, patternOf, type ReadOnly } from '../../program/read-only.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { nameKey } from '../../sight/names.ts';
import type { Move } from './moves.ts';
import { addressSoundsHarmful } from './navigation.ts';
import { SIGN_IN, SIGN_OUT, soundsHarmful, soundsLikeWriting } from './words.ts';

const keyOf = ({ method, url }: HeldRequest): string => `${method} ${patternOf(url)}`;
const isAboutSigningIn = (text: string): boolean => SIGN_IN.test(text) || SIGN_OUT.test(text);

/** What exploring has learned about which of the app's controls and addresses are safe, to judge tests by. */
export class Safety {
  /** By a control's name, and by a link's pattern. */
  private readonly safe = new Map<string, boolean>();
  private readonly signIns = new Set<string>();
  /** What pages send by themselves, such as statistics. */
  private readonly background = new Set<string>();

  constructor(private readonly url = 'http://app.invalid') {}

  /** A verdict is `final` when it comes from making the move. Otherwise, one safe use of a name or address is enough. */
  learn({ name, href }: Pick<Move, 'name' | 'href'>, isSafe: boolean, final = false): void {
    if (isAboutSigningIn(name)) return;
    for (const key of [nameKey(name), ...(href ? [patternOf(href)] : [])]) {
      if (final || !this.safe.get(key)) this.safe.set(key, isSafe);
    }
  }

  learnSignIn(address: string): void {
    this.signIns.add(patternOf(address).replace(/\?.*/, ''));
  }

  learnSignInButton(name: string): void {
    this.safe.set(nameKey(name), true);
  }

  learnBackground(requests: HeldRequest[]): void {
    for (const request of requests) this.background.add(keyOf(request));
  }

  /** The first of the held requests that an action is to blame for. */
  blamed(requests: HeldRequest[] = []): HeldRequest | undefined {
    return requests.find((request) => request.isPage || !this.background.has(keyOf(request)));
  }

  get readOnly(): ReadOnly {
    const avoided = [...this.safe].flatMap(([key, isSafe]) => (!isSafe && /^https?:/.test(key) ? key : []));
    return { signIns: [...this.signIns], avoided };
  }

  /**
   * A second opinion on a model's word that lines change nothing. When `strict`, whatever the crawl would not press
   * counts as a change. What gets past it meets `readOnly`.
   */
  mayWrite({ start, steps }: { start?: string; steps: string[] }, strict = true): boolean {
    return [...(start ? [`Go to ${start}`] : []), ...steps].some(
      (line) => parsePhrase(line, 'step')?.some((op) => this.opMayWrite(op, strict)) ?? soundsLikeWriting(line),
    );
  }

  private opMayWrite(op: Op, strict: boolean): boolean {
    const isSafe = (key: string, soundsSafe: boolean): boolean =>
      this.safe.get(key) || (soundsSafe && !(strict && this.safe.has(key)));
    if (op.op === 'dialog') return op.accept;
    if (op.op === 'goto') {
      if (isAboutSigningIn(op.url) || !URL.canParse(op.url, this.url)) return false;
      const { href } = new URL(op.url, this.url);
      return !isSafe(patternOf(href), !addressSoundsHarmful(href));
    }
    // A direct call of an API does not pass through the browser, where it could be held back.
    if (['upload', 'drag', 'call'].includes(op.op)) return true;
    const pressed = op.op === 'menu' ? op.path : op.op === 'click' ? [op.target.name ?? ''] : [];
    return pressed.some(
      (name) => !isAboutSigningIn(name) && !isSafe(nameKey(name), !soundsLikeWriting(name) && !soundsHarmful(name)),
    );
  }
}
