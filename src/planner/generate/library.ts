import { clip } from '../../program/clip.ts';
import { nameOf } from '../../sight/names.ts';
import { headerName, tablesIn } from '../../sight/tables.ts';
import { descendants, isField, textOf } from '../../sight/tree.ts';
import { viewOf } from '../../sight/view.ts';
import { isPasswordField } from '../explore/accounts.ts';
import type { Visit } from '../explore/crawl.ts';
import { relevanceTo } from '../explore/focus.ts';
import type { Request } from './request.ts';

const PAGE_CHARACTERS = 6000;
const SPEC_PART_CHARACTERS = 1500;
const BRIEF_ROWS = 5;
/** Less of a document than this tells nothing. */
const LEAST_USEFUL = 500;

interface Document {
  id: string;
  /** One line. */
  title: string;
  text: string;
}

export interface Page extends Document {
  as?: string;
  start: string;
  steps: string[];
  status: number;
  /** The way to it is not known to be free of side effects. */
  isUnsure: boolean;
  heading?: string;
  /** Its heading or, without one, the document's title. */
  name: string;
  columns: string[];
  fields: string[];
}

/** All that a model may read: pages (p1…), parts of the specification (s1…) and what its tries showed (t1…). */
export class Library {
  readonly pages: Page[] = [];
  readonly specParts: Document[] = [];
  private readonly tries: Document[] = [];

  constructor(private readonly request: Pick<Request, 'url' | 'spec' | 'secrets' | 'focus' | 'passwords'>) {
    for (const text of partsOf(request.spec)) {
      const headings = text.match(/^#+ .*/gm)?.join(' ');
      const title = `specification: ${clip((headings ?? text).replace(/\s+/g, ' '), 90)}`;
      this.specParts.push({ id: `s${this.specParts.length + 1}`, title, text: text.trim() });
    }
  }

  /** An address on the app's own origin is given as a path, so that the suite can be pointed elsewhere. */
  pathOf(address: string): string {
    const { origin } = new URL(address);
    return origin === new URL(this.request.url ?? address).origin ? address.slice(origin.length) : address;
  }

  addPage({ sight, url, steps, isUnsure }: Visit, as: string | undefined): void {
    const { secrets } = this.request;
    const nodes = descendants(sight.root);
    for (const field of nodes.filter(isField)) this.request.passwords.learnField(nameOf(field), isPasswordField(field));
    const heading = nodes.find(({ level }) => level === 1) ?? nodes.find(({ role }) => role === 'heading');
    const facts = secrets.redactAll({
      start: this.pathOf(url),
      steps,
      status: sight.status ?? 200,
      heading: heading && textOf(heading),
      name: (heading ? textOf(heading) : sight.title).replace(/\s+/g, ' '),
      columns: tablesIn(sight.root)[0]?.headers.flatMap((header) => (header && headerName(header)) || []) ?? [],
      fields: nodes.filter(isField).map(nameOf).filter(Boolean),
    });
    const title = [
      [facts.start, ...facts.steps].join(' > '),
      as ? `as ${as}` : 'as a visitor',
      facts.name && `${heading ? 'heading' : 'title'} "${clip(facts.name, 60)}"`,
      facts.status >= 400 && `HTTP ${facts.status}`,
    ];
    const text = viewOf(sight.root, { maxLength: PAGE_CHARACTERS, refs: false, redact: secrets.redact });
    const id = `p${this.pages.length + 1}`;
    this.pages.push({ ...facts, id, as, isUnsure, text, title: clip(title.filter(Boolean).join(', '), 300) });
  }

  /** One page of each name comes before any second one, and those nearer the focus before the others. */
  get variedPages(): Page[] {
    const firsts = this.pages.filter((page) => this.pages.find(({ name }) => name === page.name) === page);
    const relevanceOf = relevanceTo(this.request.focus ?? '');
    return [...new Set([...firsts.sort((a, b) => relevanceOf(b.title) - relevanceOf(a.title)), ...this.pages])];
  }

  /** Gives its id. */
  addTry(title: string, text: string): string {
    const id = `t${this.tries.length + 1}`;
    this.tries.push({ id, title: clip(title, 400), text });
    return id;
  }

  /** The documents in at most so many characters, and a list of the others. `whole` ones keep their long tables. */
  show(ids: string[], characters: number, whole: string[] = []): string {
    const all = [...this.specParts, ...this.pages, ...this.tries];
    const wanted = [...new Set([...whole, ...ids])].flatMap((id) => all.find((each) => each.id === id) ?? []);
    const listable = [...this.pages, ...this.specParts];
    const indexRoom = Math.min(characters / 3, listable.length * 70);
    const isCommon = this.commonLines();
    const said = new Set<string>();
    const blocks = new Map<Document, string>();
    let room = characters - indexRoom;
    for (const document of wanted) {
      if (room < LEAST_USEFUL) break;
      const isSpec = this.specParts.includes(document);
      const lines = document.text.split('\n').filter((line) => isSpec || !(said.has(line) && isCommon(line)));
      for (const line of lines) said.add(line);
      const isWhole = isSpec || whole.includes(document.id);
      const head = `--- ${document.id}: ${isSpec ? 'specification' : document.title} ---`;
      const share = isSpec ? room : Math.min(room, Math.max(1500, room / (isWhole ? whole.length : 3)));
      const block = clip([head, ...(isWhole ? lines : withFewRows(lines))].join('\n'), Math.floor(share));
      blocks.set(document, block);
      room -= block.length + 1;
    }
    const others = listable.filter((document) => !blocks.has(document));
    const each = Math.max(12, Math.floor((indexRoom + room - 50) / (others.length || 1)) - 1);
    const index = others.map(({ id, title }) => clip(`${id}: ${title}`, each));
    return [...blocks.values(), ...(index.length ? ['--- Not shown (ask with "look") ---', ...index] : [])].join('\n');
  }

  /** Menus and footers are on most pages, and are worth showing once. */
  private commonLines(): (line: string) => boolean {
    const counts = new Map<string, number>();
    for (const { text } of this.pages) {
      for (const line of new Set(text.split('\n'))) counts.set(line, (counts.get(line) ?? 0) + 1);
    }
    return (line) => (counts.get(line) ?? 0) > Math.max(3, this.pages.length / 2);
  }
}

function withFewRows(lines: string[]): string[] {
  let run = 0;
  return lines.flatMap((line) => {
    run = /^\s*\[row\]/.test(line) ? run + 1 : 0;
    return run <= BRIEF_ROWS ? line : run === BRIEF_ROWS + 1 ? ' … more rows' : [];
  });
}

/** Whole sections where they fit, and else whole lines. */
function partsOf(spec: string): string[] {
  const fitting = new RegExp(`[^]{1,${SPEC_PART_CHARACTERS}}(?:\\n|$)|[^]{1,${SPEC_PART_CHARACTERS}}`, 'g');
  const parts: string[] = [];
  for (const piece of spec.split(/^(?=#+ )/m).flatMap((section) => section.match(fitting) ?? [])) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + piece.length <= SPEC_PART_CHARACTERS) parts[parts.length - 1] += piece;
    else parts.push(piece);
  }
  return parts;
}
