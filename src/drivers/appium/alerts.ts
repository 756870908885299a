import { descendants, elementsOf, isPressable, type PageNode, textOf } from '../../sight/tree.ts';
import type { DialogState } from '../driver.ts';
import { withChildren } from './entries.ts';
import type { Screen } from './screen.ts';
import { type AppiumSession, noneIf } from './session.ts';

const BUTTON = 'alert-button:';

function asTree(message: string, buttons: string[]): PageNode {
  const part = (ref: string, role: string | undefined, children: PageNode['children']): PageNode => {
    const node: PageNode = { key: 0, ref, tag: 'Alert', role, gap: '\n', children };
    for (const child of elementsOf(node)) child.parent = node;
    return node;
  };
  const parts = [
    part('question', undefined, [message]),
    ...buttons.map((name) => part(BUTTON + name, 'button', [name])),
  ];
  return part('screen', undefined, [part('dialog', 'dialog', parts)]);
}

/** The alerts of the app and of the system. Each stays open until a line answers it. */
export class Alerts implements DialogState {
  lastMessage: string | undefined;
  readonly alert = undefined;
  private hasNamedButtons = false;

  constructor(private readonly session: AppiumSession) {}

  get isOpen(): boolean {
    return this.lastMessage !== undefined;
  }

  /** The open alert as a screen of its own, if there is one. */
  async read({ root, alert, platform }: Screen): Promise<PageNode | undefined> {
    const { session } = this;
    const message = await session.send((client) => client.getAlertText()).catch(noneIf('no such alert', 'unsupported'));
    // A dialog with no button only says that the app is working.
    const asks = alert ? descendants(alert).some(isPressable) : typeof message === 'string';
    this.lastMessage = asks ? (message ?? (alert && textOf(alert))) : undefined;
    if (this.lastMessage === undefined) return undefined;
    if (alert) return platform === 'android' ? root : withChildren(root, root.ref, [alert]);
    const [title] = this.lastMessage.split('\n');
    if (platform === 'android' && title && textOf(root).includes(title)) return root;

    // The system's own alert is not in the app's page source.
    const names =
      platform === 'ios'
        ? await session.mobile('alert', { action: 'getButtons' }).catch(noneIf('unsupported', 'no such alert'))
        : undefined;
    this.hasNamedButtons = Array.isArray(names);
    return asTree(this.lastMessage, Array.isArray(names) ? names.map(String) : ['OK', 'Cancel']);
  }

  isButton({ ref }: PageNode): boolean {
    return ref.startsWith(BUTTON);
  }

  async press(button: PageNode): Promise<void> {
    const buttonLabel = textOf(button);
    if (this.hasNamedButtons) await this.session.mobile('alert', { action: 'accept', buttonLabel });
    else await this.answer(buttonLabel === 'OK');
  }

  async answer(accept: boolean, text?: string): Promise<void> {
    if (text !== undefined) await this.session.send((client) => client.sendAlertText(text));
    await this.session.send((client) => (accept ? client.acceptAlert() : client.dismissAlert()));
    this.lastMessage = undefined;
  }
}
