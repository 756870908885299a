import type { Dialog } from 'playwright-core';
import type { PageNode } from '../../sight/tree.ts';

const MAX_ALERTS = 100;

/**
 * Alerts, confirms and prompts. An open one freezes its page, so it is explicit state: an alert is closed at once
 * and remembered, while a confirm or prompt stays open for the next line to answer.
 */
export class Dialogs {
  open?: Dialog;
  /** What they have said since the last action. */
  messages: string[] = [];
  /** No alert is left for a line to accept. */
  acknowledged = true;
  /** What has been typed into the open prompt. */
  typed?: string;
  private readonly waiters = new Set<() => void>();

  private alerts = 0;

  constructor(private readonly onFault: (reason: string) => void) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  get lastMessage(): string | undefined {
    return this.messages.at(-1);
  }

  /** The message of an alert that no line has accepted yet. */
  get alert(): string | undefined {
    return this.acknowledged ? undefined : this.lastMessage;
  }

  /** An action is about to begin. */
  forget(): void {
    this.messages = this.open ? [this.open.message()] : [];
    this.acknowledged = true;
    this.alerts = 0;
  }

  receive(dialog: Dialog): void {
    if (++this.alerts > MAX_ALERTS) {
      // Left open, it holds the page still until the test has ended.
      this.onFault(`The page opened more than ${MAX_ALERTS} dialogs in a row, which is the limit.`);
      return;
    }
    if (dialog.type() !== 'beforeunload') this.messages.push(dialog.message());
    if (dialog.type() === 'alert') this.acknowledged = false;
    if (dialog.type() === 'alert' || dialog.type() === 'beforeunload') {
      // Its tab may have closed, and the dialog with it.
      dialog.accept().catch(() => {});
      return;
    }
    this.open = dialog;
    this.typed = undefined;
    dialog.page()?.once('close', () => {
      if (this.open === dialog) this.open = undefined;
    });
    for (const wake of this.waiters) wake();
  }

  async answer(accept: boolean, text = this.typed): Promise<void> {
    const { open } = this;
    this.open = undefined;
    this.messages = [];
    await (accept ? open?.accept(text ?? open.defaultValue()) : open?.dismiss());
  }

  /** Gives up on the work, which can't end, if a dialog opens meanwhile. */
  unlessOpened<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const wake = (): void => resolve(undefined);
      this.waiters.add(wake);
      if (this.open) wake();
      work.then(resolve, reject).finally(() => this.waiters.delete(wake));
    });
  }

  /** The open dialog as a small page, so that "Click OK" and a model's view need nothing special. */
  asTree(dialog: Dialog): PageNode {
    const part = (ref: string, role: string | undefined, children: string[]): PageNode => ({
      key: 0,
      ref,
      tag: 'div',
      role,
      gap: '\n',
      children,
    });
    const prompt = {
      ...part('answer', 'textbox', []),
      label: dialog.message(),
      value: this.typed ?? dialog.defaultValue(),
    };
    const box: PageNode = { ...part('dialog', 'dialog', []), label: `browser ${dialog.type()}` };
    box.children = [
      part('question', undefined, [dialog.message()]),
      ...(dialog.type() === 'prompt' ? [prompt] : []),
      part('ok', 'button', ['OK']),
      part('cancel', 'button', ['Cancel']),
    ].map((child) => ({ ...child, parent: box }));
    box.parent = { ...part('page', undefined, []), children: [box] };
    return box.parent;
  }
}
