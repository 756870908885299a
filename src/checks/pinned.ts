import type { Target } from '../program/target.ts';
import { find } from '../sight/find.ts';
import { whyUnreadable } from '../sight/legible.ts';
import { unitAround } from '../sight/rows.ts';
import {
  contentOf,
  isControl,
  messagesIn,
  type PageNode,
  pictureName,
  picturesIn,
  type Sight,
  textOf,
} from '../sight/tree.ts';

const isReadable = (node: PageNode): boolean => !whyUnreadable(node, (text) => text.includes(textOf(node)));

const MAX_RECORD_LENGTH = 300;

/** The icons of a node's record, as their markup tells them apart. One icon may say yes and no in two colours. */
function iconsAt(node: PageNode): string[] {
  const unit = unitAround(node);
  const record = unit && textOf(unit).length <= MAX_RECORD_LENGTH ? unit : node;
  return picturesIn(record, (part) => !isControl(part)).map((picture) =>
    [picture.icon, pictureName(picture, record), picture.classes, picture.parent?.classes].filter(Boolean).join(' '),
  );
}

/** The text that a pin is about: one element's, or else the page's messages, with those that came and went. */
export function readPinned(
  driver: { appeared(): { text: string; message: boolean }[] },
  sight: Sight,
  target: Target | undefined,
): { text: string; icons?: string; node?: PageNode } | undefined {
  if (target) {
    const { nodes } = find(sight.root, target);
    return nodes.length
      ? {
          text: nodes
            .filter(isReadable)
            .map((node) => textOf(node) || contentOf(node))
            .join('\n'),
          icons: nodes[0]?.parent && nodes.flatMap(iconsAt).join(', '),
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
