import { namesIn, type Target } from '../../program/target.ts';
import { steadyText } from '../../sight/changing.ts';
import { type Anchoring, targetFor } from '../../sight/describe.ts';
import { entriesIn } from '../../sight/entries.ts';
import { find } from '../../sight/find.ts';
import { marksOf } from '../../sight/fingerprint.ts';
import { normalise, speaksOf } from '../../sight/text.ts';
import { contains, descendants, lineage, type PageNode, type Sight } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';

/** How a test's variables and secrets bear on binding. */
export interface Data {
  expand<Value>(value: Value): Value;
  /** Turns the values of variables back into their expressions, so that a recording freezes no data. */
  generalise<Value>(value: Value): Value;
  /** Puts back the passwords that a line spells out, which a model is shown as {{hidden.NAME}}. */
  withoutHidden<Value>(value: Value): Value;
  carriesSecret(text: string): boolean;
}

/** All that a clause is bound against. Binding is a pure function of it. */
export interface Scene {
  sight: Sight;
  /** The page before the last action. */
  before?: Sight;
  /** The page before each of the last few actions. */
  earlierRoots: PageNode[];
  /** Short texts that have appeared since the last action. */
  appeared(): { text: string; message: boolean }[];
  /** The line and those before it, with their variables filled in. */
  testWords: string;
  data: Data;
}

const LANDMARKS: Record<string, string> = {
  dialog: 'dialog',
  sidebar: 'complementary',
  navigation: 'navigation',
  header: 'banner',
  footer: 'contentinfo',
  table: 'table',
};

/** The part of the page that these words name, if there is exactly one. */
export function placeNamed(words: string, root: PageNode): Target | undefined {
  const role = LANDMARKS[normalise(words).replace(/^the /, '')];
  const places: Target[] = [{ name: words }, ...(role ? [{ role }] : [])];
  return places.find((within) => find(root, { within }).nodes.length === 1);
}

/** Several refs stand for the least that holds them all, which may have no ref in a view. */
export function nodeAt(refs: string, root: PageNode): PageNode {
  const nodes = refs.split(/\s*,\s*/).map((ref) => {
    const node = descendants(root).find((other) => other.ref === ref);
    if (!node) throw new Refusal(`The page has no ref "${ref}". A ref is the number that opens a [bracket].`);
    return node;
  });
  return lineage(nodes[0] ?? root).find((link) => nodes.every((node) => contains(link, node))) ?? root;
}

/**
 * A ref dies with its page, so it becomes a target that lasts. `words` are what the line calls the element and its
 * record. Text that changes from run to run plays no part in it, and nor does any that `isBarred`. One that belongs
 * to no named record `mayGoByPlace`, when nothing else will do.
 */
export function lastingTarget(
  node: PageNode,
  scene: Scene,
  how: Pick<Anchoring, 'purpose' | 'position' | 'record'> & {
    words: string[];
    isBarred?: (text: string) => boolean;
    mayGoByPlace?: boolean;
  },
): Target {
  const { sight, testWords } = scene;
  const { root } = sight;
  const { purpose, position, record, words, isBarred = () => false } = how;
  const isInLine = (text: string): boolean =>
    !isBarred(text) && words.some((word) => speaksOf(word, text) || speaksOf(text, word));
  const isMentioned = (text: string): boolean => isInLine(text) || (!isBarred(text) && speaksOf(testWords, text));
  const lasts = (name: string): boolean => !isBarred(name) && steadyText(name, testWords) === normalise(name);
  const bare: Target = { role: node.role, seen: marksOf(node) };
  const choices = [
    ...[position !== undefined, true].map(
      (byPosition) => () => targetFor(node, root, { purpose, isMentioned, isInLine, byPosition, position, record }),
    ),
    () => (find(root, bare).nodes.every((found) => found === node) ? bare : undefined),
    // Other records may mention the one that the line names, but only that one is headed by it.
    () =>
      words
        .flatMap((name) => (name && purpose === 'read' ? { ...bare, within: { name } } : []))
        .find((target) => String(find(root, target).nodes.map(({ ref }) => ref)) === node.ref),
  ];
  for (const choose of choices) {
    const target = choose();
    if (target && namesIn(target).every(lasts)) return target;
  }
  const { parent, tag } = node;
  if (how.mayGoByPlace && parent) {
    const alike = entriesIn(parent, { tag, depth: 1 });
    const list = parent === root ? {} : lastingTarget(parent, scene, how);
    return { row: alike.indexOf(node) + 1, within: { ...list, entries: { tag, depth: 1, count: alike.length } } };
  }
  throw new Refusal(`Nothing that lasts tells ref ${node.ref} from its neighbours. Point at another that shows it.`);
}
