import { COPY_MARK, type Copied } from './protocol.ts';

const [TEXT, HTML, IMAGE] = ['text/plain', 'text/html', 'image/png'];

const send = console.debug.bind(console);
const { setTimeout: nativeSetTimeout } = window;
const tell = (copied: Copied): void => send(COPY_MARK + JSON.stringify(copied));
let expected: Copied | undefined;

export function expectPaste(own: Copied): void {
  expected = own;
  // Writing a frame's document anew, as editors do, drops its listeners.
  listen();
}

function listen(): void {
  addEventListener('copy', onCopy, true);
  addEventListener('cut', onCopy, true);
  addEventListener('paste', onPaste, true);
}

export function watchCopying(): void {
  listen();
  afterWrite('writeText', async (text: unknown) => ({ [TEXT]: String(text) }));
  afterWrite('write', async (items: ClipboardItem[]) => {
    const parts = items.flatMap((item) => item.types.map(async (type) => [type, await read(await item.getType(type))]));
    return Object.fromEntries(await Promise.all(parts));
  });
}

async function read(blob: Blob): Promise<string> {
  if (blob.type !== IMAGE) return blob.text();
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}

function afterWrite<Given>(method: 'write' | 'writeText', contentOf: (given: Given) => Promise<Copied>): void {
  const prototype = window.Clipboard?.prototype;
  if (!prototype?.[method]) return;
  const telling: ProxyHandler<object> = {
    async apply(write: () => Promise<void>, clipboard, args: [Given]) {
      await Reflect.apply(write, clipboard, args);
      tell(await contentOf(args[0]));
    },
  };
  Reflect.set(prototype, method, new Proxy(prototype[method], telling));
}

/** What the browser copies when the page leaves that to it. */
function selected(source: EventTarget | undefined): Copied | undefined {
  if (source instanceof HTMLInputElement && source.type === 'password') return undefined;
  const selection = getSelection();
  const field = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement ? source : undefined;
  const text = field?.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0) || String(selection ?? '');
  if (field || !selection?.rangeCount) return text ? { [TEXT]: text } : undefined;
  const holder = document.implementation.createHTMLDocument().body;
  holder.append(selection.getRangeAt(0).cloneContents());
  return text || holder.innerHTML ? { [TEXT]: text, [HTML]: holder.innerHTML } : undefined;
}

function onCopy(event: ClipboardEvent): void {
  if (!event.isTrusted) return;
  const path = event.composedPath();
  const note = (heard: Event): void => {
    if (heard !== event || !(event.cancelBubble || event.currentTarget === window)) return;
    const data = event.clipboardData;
    const written = data?.types.map((type) => [type, data.getData(type)]) ?? [];
    const copied = event.defaultPrevented ? written.length && Object.fromEntries(written) : selected(path[0]);
    if (copied) tell(copied);
  };
  // The data can be read only until the event ends, which it may do at any of the page's own listeners.
  for (const link of path) link.addEventListener(event.type, note);
  nativeSetTimeout(() => {
    for (const link of path) link.removeEventListener(event.type, note);
  });
}

function isOwn(data: DataTransfer, own: Copied): boolean {
  const letters = (text = ''): string => text.replace(/\s/g, '');
  // The browser adds styles to the markup that it copies, so only the words can be compared.
  const isSame = (type: string): boolean =>
    type === HTML ? Boolean(own[HTML] && letters(own[TEXT])) : letters(data.getData(type)) === letters(own[type]);
  return !data.files.length && [...data.types, ...Object.keys(own)].every(isSame);
}

/** Another test has filled the clipboard, so the page gets this test's own in its place. */
function onPaste(event: ClipboardEvent): void {
  const own = expected;
  if (!event.isTrusted || !own) return;
  expected = undefined;
  if (event.clipboardData && isOwn(event.clipboardData, own)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const clipboardData = new DataTransfer();
  for (const [type, content] of Object.entries(own)) {
    const bytes = type === IMAGE && Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    if (bytes) clipboardData.items.add(new File([bytes], 'image.png', { type }));
    else clipboardData.setData(type, content);
  }
  const [target] = event.composedPath();
  const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true });
  if (!target?.dispatchEvent(paste)) return;
  const isRich = target instanceof HTMLElement && target.isContentEditable;
  if (isRich && own[HTML]) document.execCommand('insertHTML', false, own[HTML]);
  else if (own[TEXT]) document.execCommand('insertText', false, own[TEXT]);
}
