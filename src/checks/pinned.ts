import type { Target } from '../program/target.ts';
import { find } from '../sight/find.ts';
import { whyUnreadable } from '../sight/legible.ts';
import { contentOf, messagesIn, type PageNode, picturesIn, type Sight, textOf } from '../sight/tree.ts';

const isReadable = (node: PageNode): boolean => !whyUnreadable(node, (text) => text.includes(textOf(node)));

/** One icon may stand for yes and for no, in two colours. */
const iconsIn = (node: PageNode): string =>
  picturesIn(node)
    .flatMap(({ icon, classes = '', parent }) => (icon ? `${icon} icon (${classes} in ${parent?.classes ?? ''})` : []))
    .join(' ');

export const contentOrIcons = (node: PageNode): string => textOf(node) || contentOf(node) || iconsIn(node);

/** The text that a pin is about: one element's, or else the page's messages, with those that came and went. */
export function readPinned(
  driver: { appeared(): { text: string; message: boolean }[] },
  sight: Sight,
  target: Target | undefined,
): { text: string; node?: PageNode } | undefined {
  if (target) {
    const { nodes } = find(sight.root, target);
    return nodes.length
      ? {
          text: nodes.filter(isReadable).map(contentOrIcons).join('\n'),
          node: nodes[0],
        }
      : undefined;
  }
  const messages = messagesIn(sight.root);
  const shown = messages.map(textOf);
  const gone = driver
    .appeared()
    .filter(({ message, text }) => message && !shown.some((other) => text.includes(other) || other.includes(text)));
  return {
    text: [...new Set([...messages.filter(isReadable).map(textOf), ...gone.map(({ text }) => text)])].join('\n'),
  };
}
