import type { PageNode } from '../../../sight/tree.ts';
import { elementHandle } from '../probe-client.ts';

/**
 * Puts text into the focused field as one edit, and says whether the field still had the focus. Playwright would set
 * its value, which frameworks overlook and which ignores `maxlength`. Typed by key, part of a secret could be shown.
 */
export async function insertInFirefox(node: PageNode, text: string): Promise<boolean> {
  return (await elementHandle(node)).evaluate((element: Element, data) => {
    if (Reflect.get(element.getRootNode(), 'activeElement') !== element) return false;
    const about = { inputType: 'insertText', data, bubbles: true, cancelable: true, composed: true };
    // An editor that cancels this puts the text in by itself.
    if (element.dispatchEvent(new InputEvent('beforeinput', about))) document.execCommand('insertText', false, data);
    return true;
  }, text);
}
