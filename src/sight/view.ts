import { clip } from '../program/clip.ts';
import { isBlank } from './entries.ts';
import { noteOn } from './legible.ts';
import { countKinds } from './marks.ts';
import { iconOf, nameOf } from './names.ts';
import { type PartialList, partialListsIn } from './partial.ts';
import { isAside, isChrome, isItem, isList } from './rows.ts';
import { cellsOf, readTable } from './tables.ts';
import { hasWords, normalise } from './text.ts';
import {
  descendants,
  elementsOf,
  is,
  isControl,
  isElement,
  isField,
  isMessage,
  isToggle,
  lineage,
  type PageNode,
  pictureName,
  statesOn,
  textOf,
} from './tree.ts';

export interface ViewOptions {
  maxLength: number;
  /** Whether to show the refs by which an answer points at elements. */
  refs: boolean;
  /** When the page is too long, lines with these words are kept first. */
  focus?: string[];
  /** Lines that the last action brought come next. */
  isFresh?: (line: string) => boolean;
  /** Applied before any text is cut, so that no part of a secret is left. */
  redact: (text: string) => string;
}

interface ViewLine {
  text: string;
  /** Lower is kept first. */
  rank: number;
}

const CONTAINERS = new Set([
  'dialog',
  'form',
  'navigation',
  'complementary',
  'frame',
  'group',
  'radiogroup',
  'tabpanel',
  'menu',
]);
const LONG_LIST = 30;
/** Controls that stand side by side go on in a new line, since a long one is cut. */
const MAX_RUN = 300;
const [LIST_HEAD, LIST_TAIL, LIST_MATCHES] = [10, 3, 12];
/** A record with more would not fit its line. */
const MAX_CONTROLS = 10;
const MAX_OPTIONS = 15;

/** The page as compact text: a line for each block or row, with controls in brackets. */
export function viewOf(scope: PageNode, options: ViewOptions): string {
  const renderer = new Renderer(options, partialListsIn(scope));
  renderer.block(scope, 0);
  return fit(renderer.lines, options.maxLength);
}

function fit(lines: ViewLine[], maxLength: number): string {
  const kept = new Set<ViewLine>();
  let room = maxLength;
  for (const line of lines.toSorted((a, b) => a.rank - b.rank)) {
    // Each gap will cost a note.
    const cost = line.text.length + (line.rank < 2 ? 20 : 2);
    if (cost > room) continue;
    room -= cost;
    kept.add(line);
  }
  const out: string[] = [];
  let skipped = 0;
  for (const line of [...lines, undefined]) {
    if (line && !kept.has(line)) skipped++;
    else {
      if (skipped) out.push(`… ${skipped} more lines`);
      skipped = 0;
      if (line) out.push(line.text);
    }
  }
  return clip(out.join('\n'), maxLength + 200);
}

class Renderer {
  readonly lines: ViewLine[] = [];
  private readonly focus: string[];

  constructor(
    private readonly options: ViewOptions,
    private readonly partial: PartialList[],
  ) {
    this.focus = (options.focus ?? []).map((words) => normalise(words)).filter(Boolean);
  }

  block(node: PageNode, depth: number): void {
    const kind = node.role === 'heading' ? 'heading' : isInnermostMessage(node) ? 'message' : undefined;
    if (node.role === 'table' && !isLayout(node)) this.table(node, depth);
    else if (isWidget(node)) this.add(node, depth, this.control(node));
    else if (isPicture(node)) this.add(node, depth, this.picture(node));
    else if (kind) this.add(node, depth, this.tag(node, kind) + this.inline(node), true);
    else if (isItem(node) && isShort(node)) this.add(node, depth, this.tag(node, 'item') + this.pieces(node));
    else this.flow(node, depth);
  }

  private flow(node: PageNode, depth: number): void {
    const container = CONTAINERS.has(node.role ?? '')
      ? node.role
      : (isList(node) && !isAside(node)) || this.extent(node)
        ? 'list'
        : isItem(node) && this.options.refs && !isAside(node)
          ? 'item'
          : undefined;
    const opened = this.lines.length;
    if (container)
      this.add(
        node,
        depth,
        this.tag(node, container + (node.label ? ` "${this.safe(node.label, 60)}"` : '') + this.extent(node)),
        container === 'dialog',
      );
    const inner = depth + Number(container !== undefined);
    const shown = this.sample(elementsOf(node));
    let run = '';
    let hasText = false;
    const flush = (): void => {
      if (run.trim()) this.add(node, inner, `${hasText ? this.tag(node) : ''}${run}`);
      run = '';
      hasText = false;
    };
    this.eachOf(node.children, shown, inner, (child) => {
      if (isElement(child) && breaksLine(child)) {
        flush();
        this.block(child, inner);
      } else {
        if (isElement(child) && run.length > MAX_RUN * (isWidget(child) ? 1 : 2)) flush();
        run += isElement(child) ? `${child.gap ?? ''}${this.piece(child)}${child.gap ?? ''}` : child;
        hasText ||= isElement(child)
          ? !isWidget(child) && !isPicture(child) && textOf(child) !== ''
          : child.trim() !== '';
      }
    });
    run += hasText ? this.remarks(node) : '';
    flush();
    if (container && this.lines.length === opened + 1) this.lines.pop();
  }

  private table(node: PageNode, depth: number): void {
    const { rows, cells, headers } = readTable(node);
    const caption =
      node.label ??
      elementsOf(node)
        .filter((part) => is(part, 'caption'))
        .map((part) => this.inline(part))
        .join();
    this.add(
      node,
      depth,
      this.tag(
        node,
        `table${caption ? ` ${this.safe(caption.trim(), 80)}` : ''}, ${rows.length} rows${this.extent(node)}`,
      ),
      true,
    );
    const all = [...cells.keys()].filter((row) => row.children.length);
    this.eachOf(all, this.sample(all), depth + 1, (row) => {
      const isHeader = cellsOf(row).some((cell) => headers.includes(cell));
      const text = this.tag(row, isHeader ? 'columns' : 'row') + this.byColumn(cells.get(row) ?? []);
      this.add(row, depth + 1, text, isHeader);
    });
  }

  /** A merged cell stands in each of its rows, but only in its first column. The others stay under their headers. */
  private byColumn(cells: (PageNode | undefined)[]): string {
    const used = cells.slice(0, cells.indexOf(cells.at(-1)) + 1);
    return Array.from(used, (cell, column) => (cell && cell !== used[column - 1] ? this.inline(cell) : '')).join(' | ');
  }

  private eachOf<Part extends PageNode | string>(
    parts: Part[],
    shown: Set<PageNode> | undefined,
    depth: number,
    visit: (part: Part) => void,
  ): void {
    let skipped = 0;
    for (const part of parts) {
      if (shown && isElement(part) && !shown.has(part)) skipped++;
      else if (!skipped || isElement(part)) {
        if (skipped) this.lines.push({ text: `${' '.repeat(depth)}… ${skipped} more`, rank: 1 });
        skipped = 0;
        visit(part);
      }
    }
  }

  /** Of a long list: its ends, and the entries that best match the focus. */
  private sample(nodes: PageNode[]): Set<PageNode> | undefined {
    const entries = nodes.length > LONG_LIST ? nodes.filter((node) => !isBlank(node)) : [];
    if (entries.length <= LONG_LIST || countKinds(nodes) > 2 || nodes.filter(isInText).length > nodes.length / 2)
      return undefined;
    const texts = this.focus.length ? nodes.map((node) => normalise(textOf(node))) : [];
    const rarestFirst = this.focus
      .map((words) => nodes.filter((_, index) => hasWords(texts[index] ?? '', words)))
      .sort((a, b) => a.length - b.length);
    const matches = rarestFirst.filter(({ length }) => length < nodes.length / 2).flat();
    return new Set([...nodes.slice(0, LIST_HEAD), ...nodes.slice(-LIST_TAIL), ...matches.slice(0, LIST_MATCHES)]);
  }

  private inline(node: PageNode): string {
    const text = node.children
      .map((child) => (isElement(child) ? `${child.gap ?? ''}${this.piece(child)}${child.gap ?? ''}` : child))
      .join('');
    return text + this.remarks(node);
  }

  /** A record's line, with a ref for each of the texts that its markup sets apart. */
  private pieces(node: PageNode, record = node): string {
    if (!this.options.refs) return this.inline(node);
    const parts = node.children.map((child) => {
      if (!isElement(child)) return child;
      const isText = !isWidget(child) && !isPicture(child) && !is(child, 'raised', 'highlight') && textOf(child) !== '';
      if (!isText) return `${child.gap ?? ''}${this.piece(child)}${child.gap ?? ''}`;
      const hasWords = child.children.some((part) => !isElement(part) && part.trim());
      const isApart =
        hasWords &&
        textOf(child) !== textOf(record) &&
        !node.children.some((part) => !isElement(part) && /\p{L}/u.test(part));
      return `${child.gap ?? ''}${isApart ? ` ${this.tag(child)}${this.inline(child)}` : this.pieces(child, record)}${child.gap ?? ''}`;
    });
    return parts.join('') + this.remarks(node);
  }

  /** How its text is drawn, where that changes what it says. */
  private remarks(node: PageNode): string {
    return (node.struck ? ' (struck out)' : '') + noteOn(node);
  }

  private piece(node: PageNode): string {
    if (isWidget(node)) return ` ${this.control(node)} `;
    if (isPicture(node)) return ` ${this.picture(node)} `;
    return (is(node, 'raised') ? '^' : '') + this.inline(node);
  }

  private extent(node: PageNode): string {
    const partial = this.partial.find(({ list }) => list === node);
    return partial ? `, only a part${partial.total ? ` of ${partial.total}` : ''}` : '';
  }

  private picture(node: PageNode): string {
    const kind = is(node, 'shape') ? 'shape' : node.role === 'img' ? 'image' : 'icon';
    const name = pictureName(node, node.parent && !textOf(node.parent) ? node.parent : node);
    if (!this.options.refs) return name ? `(${kind}: ${name})` : '';
    const words = name ? ` "${this.safe(name, 80)}"` : node.icon ? ` (${node.icon})` : '';
    return `[${node.ref} ${kind}${words}]`;
  }

  private control(node: PageNode): string {
    const role = node.options
      ? 'select'
      : node.inputType && !/^(text|submit|button|search)$/.test(node.inputType)
        ? node.inputType
        : (node.role ?? 'clickable');
    const name = nameOf(node);
    const parts = [this.options.refs ? node.ref : '', role, name && `"${this.safe(name, 160)}"`];
    if (!/[\p{L}\p{N}]/u.test(name) && iconOf(node)) parts.push(`(${iconOf(node)} icon)`);
    else if (!name && this.options.refs) parts.push(this.markupHint(node));
    if (node.unknown) parts.push(`holds ${this.safe(node.unknown, 80)}`);
    const value = node.value ?? (isField(node) && !isToggle(node) ? textOf(node) : '');
    if (value) parts.push(`= "${node.inputType === 'password' ? '•••' : this.safe(value, 200)}"`);
    if (node.options) parts.push(`of ${this.optionsOf(node.options)}`);
    parts.push(...statesOn(node).filter((state) => state !== 'focused' && state !== 'required'));
    return `[${parts.filter(Boolean).join(' ')}]`;
  }

  /** All that may tell a model what a nameless control is for. */
  private markupHint(node: PageNode): string {
    const marks = descendants(node).flatMap(({ testId, id }) => testId ?? id ?? []);
    return marks[0] ? `(${this.safe(marks[0], 40)})` : '';
  }

  private optionsOf(all: string[]): string {
    const wanted = all.filter(
      (option, index) => index < MAX_OPTIONS || this.focus.some((words) => hasWords(normalise(option), words)),
    );
    const shown = wanted.slice(0, MAX_OPTIONS * 2).map((option) => this.safe(option, 40));
    return shown.join(' / ') + (shown.length < all.length ? ` / … ${all.length - shown.length} more` : '');
  }

  private tag(node: PageNode, kind = ''): string {
    const words = [this.options.refs ? node.ref : '', kind === 'item' && !this.options.refs ? '' : kind].filter(
      Boolean,
    );
    return words.length ? `[${words.join(' ')}] ` : '';
  }

  private safe(text: string, length: number): string {
    return clip(this.options.redact(text).replace(/\s+/g, ' '), length);
  }

  private add(node: PageNode, depth: number, words: string, important = false): void {
    const text = ' '.repeat(depth) + this.safe(words.trim(), 700);
    const plain = this.focus.length ? normalise(text) : '';
    const matches = this.focus.filter((focus) => hasWords(plain, focus)).length;
    this.lines.push({ text, rank: important ? 0 : matches ? 1 + 1 / (matches + 1) : this.rankOf(node, text) });
  }

  private rankOf(node: PageNode, line: string): number {
    if (isAside(node)) return 3;
    if (this.options.isFresh?.(line)) return 1.8;
    return lineage(node).some(isLayer) ? 1.9 : 2;
  }
}

/** It lies over the page, as a dialog does, whatever its markup. */
const isLayer = ({ role, floats, parent }: PageNode): boolean =>
  role === 'dialog' || Boolean(floats && !parent?.virtual && parent && !isChrome(parent));

/** Shown as one bracketed control, without its insides. */
function isWidget(node: PageNode): boolean {
  if (node.role === 'canvas' || (isControl(node) && (node.role !== 'listbox' || node.options !== undefined)))
    return true;
  if (!node.clickable || !node.parent || node.role === 'row' || node.role === 'heading' || is(node, 'label'))
    return false;
  return (
    textOf(node).length < 160 &&
    !descendants(node).some(
      (part) =>
        (part !== node && (isControl(part) || part.clickable) && (nameOf(part) !== '' || !nameOf(node))) ||
        part.role === 'table' ||
        (isItem(part) && part !== node),
    )
  );
}

/** An image, an icon or a shape. A chart has words and shapes of its own to show. */
const isPicture = (node: PageNode): boolean =>
  is(node, 'shape') ||
  ((node.role === 'img' || is(node, 'picture')) &&
    node.role !== 'cell' &&
    (!is(node, 'drawing') || !descendants(node).some((part) => is(part, 'shape') || textOf(part))));

/** A highlighted word of some code is no entry. */
const isInText = (node: PageNode): boolean => node.gap === undefined && !isWidget(node) && !elementsOf(node).length;

const isShort = (node: PageNode): boolean =>
  textOf(node).length < 300 &&
  descendants(node).filter(isControl).length <= MAX_CONTROLS &&
  !descendants(node).some(
    (part) =>
      part !== node && (['table', 'list', 'frame', 'tab'].includes(part.role ?? '') || isInnermostMessage(part)),
  ) &&
  descendants(node).filter(({ role }) => role === 'heading').length < 2;
const isInnermostMessage = (node: PageNode): boolean => isMessage(node) && !descendants(node).slice(1).some(isMessage);
const isLayout = (table: PageNode): boolean =>
  !readTable(table).headers.length &&
  descendants(table).some((part) => part !== table && (part.role === 'table' || part.role === 'heading'));

function breaksLine(node: PageNode): boolean {
  if (node.gap === '\n' || node.role === 'table' || node.role === 'frame' || node.role === 'cell') return true;
  return !isWidget(node) && (isInnermostMessage(node) || elementsOf(node).some(breaksLine));
}
