const STYLES = `
  dialog { inset: auto 16px 16px auto; margin: 0; max-width: min(560px, 90vw); padding: 8px; border: 1px solid #888;
    border-radius: 8px; background: #fff; color: #111; font: 14px/1.4 system-ui, sans-serif; box-shadow: 0 4px 24px #0005 }
  dialog::backdrop { background: #0001 }
  p { margin: 4px 8px; font-weight: 600 }
  button { display: block; width: 100%; padding: 6px 8px; border: 0; border-radius: 4px; background: none;
    color: inherit; font: inherit; text-align: left; cursor: pointer; overflow-wrap: anywhere }
  button:hover, button:focus { background: #dbe7ff; outline: 0 }`;
const KEPT_FROM_APP = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'keydown',
  'keyup',
  'focusin',
  'focusout',
];

let host: HTMLElement | undefined;

export const isMenuOpen = (): boolean => host !== undefined;

/** Shows choices over the page, outside its body so that no look sees them. Gives the chosen one. */
export function offer(choices: string[]): Promise<string | undefined> {
  const make = <Tag extends 'dialog' | 'p' | 'button'>(tag: Tag, textContent = '') =>
    Object.assign(document.createElement(tag), { textContent });
  const own = document.createElement('plainproof-menu');
  const dialog = make('dialog');
  const shadow = own.attachShadow({ mode: 'open' });
  // A page's policy may forbid style elements.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  shadow.adoptedStyleSheets = [sheet];
  const buttons = [...choices, 'Cancel'].map((choice) => make('button', choice));
  dialog.append(make('p', choices.length ? 'Add a check' : 'There is nothing to check here'), ...buttons);
  shadow.append(dialog);
  host = own;
  document.documentElement.append(own);
  dialog.showModal();

  return new Promise((resolve) => {
    const listening = new AbortController();
    const end = (choice?: string): void => {
      listening.abort();
      dialog.close();
      own.remove();
      host = undefined;
      resolve(choice);
    };
    const hear = (event: Event): void => {
      event.stopImmediatePropagation();
      const at = buttons.findIndex((button) => event.composedPath().includes(button));
      if (event instanceof KeyboardEvent && event.type === 'keydown') {
        if (event.key === 'Escape') end();
        else buttons[at + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? Number.NaN)]?.focus();
      } else if (event instanceof MouseEvent && event.type === 'click' && !event.altKey) end(choices[at]);
    };
    for (const type of KEPT_FROM_APP) window.addEventListener(type, hear, { capture: true, signal: listening.signal });
  });
}
