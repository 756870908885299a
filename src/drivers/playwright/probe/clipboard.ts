import { beforeCall } from './before-call.ts';
import { COPY_MARK } from './protocol.ts';

const send = console.debug.bind(console);
let isEmptying = false;

export function watchCopying(): void {
  const onCopy = (event: ClipboardEvent): void => {
    if (!isEmptying) {
      send(COPY_MARK);
      return;
    }
    event.clipboardData?.setData('text/plain', '');
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('copy', onCopy, true);
  addEventListener('cut', onCopy, true);
  for (const method of ['write', 'writeText']) beforeCall(window.Clipboard?.prototype, method, () => send(COPY_MARK));
}

/** Unlike `navigator.clipboard`, this needs neither HTTPS nor a permission. */
export function emptyClipboard(): void {
  isEmptying = true;
  document.execCommand('copy');
  isEmptying = false;
}
