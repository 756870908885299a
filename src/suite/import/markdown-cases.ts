import { type Problem, quoted } from '../suite-error.ts';
import { blankEntry, type Entry } from './entry.ts';
import { type Column, findColumns, soundsLikeChecks } from './sheet-columns.ts';

const PARTS = [
  'id',
  'title',
  'description',
  'module',
  'preconditions',
  'steps',
  'data',
  'expected',
  'tags',
  'start',
] as const;
type Part = (typeof PARTS)[number];

const MARK = /^(?:(\d{1,3})[.)]|[-*+•])\s+(?:\[[ xX]\]\s+)?/;
const LABELLED = /^[*_]{0,2}(\p{L}[\p{L} ()#-]{0,40}?)(?::[*_]{0,2}|[*_]{1,2}:|[*_]{2}$|$)\s*(.*)$/u;
const CASE_HEADING =
  /^(?:((?:\p{Lu}+[-_ ]?)+\d+(?:[-_.]\d+)*)|(?:[Tt]est [Cc]ase|Scenario)(?: #?\d+)?)\s*(?:[:–—.-]\s*(.+))?$/u;
const CHECK = /^(verify|check that|expect|assert|ensure|confirm that|the .+ (is|are|shows?|contains?))\b|\bshould\b/i;

/** Bold and code mark a name or a value, as quotes do. */
export function plainText(text: string): string {
  return text.replace(/<br\s*\/?>/gi, '\n').replace(/"?(?:`"?([^`]+?)"?`|\*\*"?([^\s*][^*]*?)"?\*\*)"?/g, '"$1$2"');
}

export function labelOf(words: string): Part | undefined {
  const columns = findColumns([words], {});
  const is = (column: Column) => columns[column].length > 0;
  if (/^(when|then|given|test|name|key|input)$/i.test(words.trim())) return undefined;
  return is('stepExpected') || /^results?$/i.test(words) ? 'expected' : PARTS.find(is);
}

/** Labels and headings of text about a test, which is no part of it. */
const ASIDE =
  /^(notes?|comments?|remarks?|status|priority|severity|type|actual.*|post.?conditions?|pass ?\/ ?fail|author|tester|tested by|date|environment|references?|requirements?|attachments?|screenshots?|history|(table of )?contents)$/i;

interface Line {
  text: string;
  line: number;
  /** Left out under no label. */
  part?: Part;
  number?: number;
  isItem?: boolean;
}

interface Section {
  heading: string;
  depth: number;
  line: number;
  parent?: Section;
  lines: Line[];
  /** It has a label that a plain list of goals would not have. */
  isLabelled?: boolean;
  /** From tables: rows that are steps of this case, and rows that are tests of their own. */
  steps: Entry[];
  tests: Entry[];
}

/**
 * Collects test cases that are written out: a heading, numbered steps, and labelled parts such as "Expected:".
 * Once a case's steps have begun, each line is a step, a check or under a label known to be neither.
 */
export class WrittenCases {
  readonly problems: Problem[] = [];
  private section: Section = { heading: '', depth: 0, line: 1, lines: [], steps: [], tests: [] };
  private readonly sections = [this.section];
  private readonly leftOut: number[] = [];
  private part: Part | 'aside' | undefined;
  private lastStep: Line | undefined;
  private isAfterGap = false;

  get heading(): string | undefined {
    return this.section.heading || undefined;
  }

  addHeading(text: string, depth: number, line: number): void {
    const heading = text.replace(/[*`]/g, '').trim();
    const [, label = '', rest = ''] = LABELLED.exec(heading) ?? [];
    const part = labelOf(label);
    const isPart = part && !/^(title|module|id)$/.test(part) && (this.section.heading || part !== 'description');
    if (isPart) this.addField(label, rest, line);
    else if (/^step \d+\s*[:.–-]\s*\S/i.test(heading)) this.addField('Steps', heading.replace(/^\D+\d+\W+/, ''), line);
    else if (this.lastStep && depth > this.section.depth && soundsLikeChecks(label) && !rest && !/\s.*\s/.test(label))
      this.refuseLabel(label, line);
    else {
      this.open(heading, depth, line);
      if (ASIDE.test(heading)) this.part = 'aside';
    }
  }

  addField(label: string, value: string, line: number): void {
    const name = label.replaceAll('"', '').trim();
    const part = labelOf(name);
    if (this.lastStep && (part === 'id' || part === 'title')) this.open(this.section.heading, this.section.depth, line);
    if (!part && !ASIDE.test(name) && soundsLikeChecks(name)) this.refuseLabel(name, line);
    if (part === 'steps' || part === 'expected') this.section.isLabelled = true;
    this.part = part ?? 'aside';
    for (const text of value.split('\n').filter((each) => each.trim())) this.push(text, line);
  }

  addLine(written: string, line: number): void {
    const text = written.trim().replace(/^>\s*/, '');
    const wasAfterGap = this.isAfterGap;
    this.isAfterGap = !/[\p{L}\p{N}]/u.test(text);
    if (this.isAfterGap) return;
    const mark = MARK.exec(text);
    const body = text.slice(mark?.[0].length);
    const [, label = '', rest = ''] = LABELLED.exec(body) ?? [];
    const part = labelOf(label);
    const isBold = /^[*_]/.test(body);
    const isIndented = /^\s{2,}/.test(written);
    const last = this.section.lines.at(-1);
    // "Title: Dr" among steps, results or data is one of them.
    const isInBody = Boolean(this.lastStep) || this.part === 'expected' || this.part === 'data';
    const isSetApart = isBold ? !isIndented : !mark && !isIndented && (wasAfterGap || !isInBody);

    if (part === 'expected' && rest && (mark || isIndented) && !(isBold && !isIndented && !mark?.[1])) {
      this.section.lines.push({ text: plainText(rest), line, part });
      this.section.isLabelled ||= Boolean(this.lastStep);
    } else if (part && !mark?.[1] && (/^(steps|expected|data|preconditions)$/.test(part) || isSetApart || !isInBody)) {
      this.addField(label, rest, line);
    } else if (label && body.includes(':') && !mark?.[1] && this.isOtherLabel(label, isBold, isSetApart)) {
      this.addField(label, rest, line);
    } else if (!mark && isIndented && last && !wasAfterGap && this.part !== 'data' && this.part !== 'aside') {
      last.text += ` ${plainText(text)}`;
    } else this.push(text, line);
  }

  addCode(text: string, line: number): void {
    if (!this.lastStep && !this.part) this.leaveOut(line);
    else for (const [at, each] of text.split('\n').entries()) if (each.trim()) this.push(each, line + 1 + at);
  }

  addEntries(entries: Entry[], areSteps: boolean): void {
    const list = areSteps && this.heading ? this.section.steps : this.section.tests;
    for (const entry of entries) list.push(entry);
    this.part = undefined;
  }

  /** A table that holds no tests. In a case, it is data or results that would be lost. */
  addOtherTable(line: number): void {
    if (this.part === 'aside' || (!this.lastStep && !/^(steps|expected|data)$/.test(this.part ?? '')))
      this.leaveOut(line);
    else
      this.problems.push({
        line,
        cause: 'This table is inside a test, and would not run.',
        fix: 'Write its rows as lines.',
      });
  }

  finish(): { entries: Entry[]; leftOut: number[] } {
    // With no label anywhere, a list may be a list of goals, each a test.
    const holdsCases = this.sections.some((section) => section.isLabelled || readsAsOneCase(section));
    const parents = new Set(this.sections.map(({ parent }) => parent));
    const entries = this.sections.flatMap((section) => {
      const { lines, heading, steps, tests } = section;
      const listsSteps = lines.some(
        ({ part, number, isItem, text }) => !part && (number || (isItem && CHECK.test(text))),
      );
      const isPlanned = tests.length === 0 && CASE_HEADING.test(heading) && !parents.has(section);
      if (steps.length > 0 || section.isLabelled || (holdsCases && (listsSteps || isPlanned)))
        return [...this.entriesOf(section), ...tests];
      for (const { part, line } of lines) if (part !== 'preconditions' || !parents.has(section)) this.leaveOut(line);
      return tests;
    });
    return { entries, leftOut: this.leftOut.toSorted((a, b) => a - b) };
  }

  private leaveOut(line: number): void {
    this.leftOut.push(line);
  }

  private refuseLabel(label: string, line: number): void {
    const cause = `The label ${quoted(label)} is not known, so nothing under it would be checked.`;
    this.problems.push({ line, cause, fix: 'Write "Expected:".' });
  }

  private isOtherLabel(label: string, isBold: boolean, isSetApart: boolean): boolean {
    if (ASIDE.test(label.trim())) return isSetApart;
    if (this.part === 'expected' || this.part === 'data' || this.part === 'preconditions') return false;
    return isBold && (this.lastStep || this.part === 'steps' ? isSetApart && soundsLikeChecks(label) : true);
  }

  private open(heading: string, depth: number, line: number): void {
    let parent: Section | undefined = this.section;
    while (parent && parent.depth >= depth) parent = parent.parent;
    this.section = { heading, depth, line, parent, lines: [], steps: [], tests: [] };
    this.sections.push(this.section);
    this.part = undefined;
    this.lastStep = undefined;
  }

  private push(written: string, line: number): void {
    const mark = MARK.exec(written.trim());
    const number = Number(mark?.[1]) || undefined;
    const last = this.section.lines.at(-1);
    const isListGoingOn = last !== undefined && last.part === this.part && last.number !== undefined;
    const hasValue =
      this.part === 'aside' ? this.leftOut.length > 0 && !ASIDE.test(this.section.heading) : last?.part === this.part;
    if (this.lastStep) {
      // The steps go on after a result or a note.
      if (number && number - 1 === this.lastStep.number && !isListGoingOn) this.part = this.lastStep.part;
    } else if (hasValue && this.part !== 'steps' && this.part !== 'expected') {
      const isOneLine = /^(id|title|module|tags|start)$/.test(this.part ?? '');
      if (isOneLine || (number === 1 && !isListGoingOn)) this.part = undefined;
    }
    if (this.part === 'aside') {
      this.leaveOut(line);
      return;
    }
    const text = written.trim().slice(mark?.[0].length);
    const isValue = /^(id|title|module|tags|start)$/.test(this.part ?? '');
    const plain = isValue ? text.replace(/[`*<>]|^"|"$/g, '') : plainText(text);
    const added: Line = { text: plain, line, part: this.part, number, isItem: Boolean(mark) };
    this.section.lines.push(added);
    if (this.part === 'steps' ? number || !this.lastStep?.number : !this.part && number) this.lastStep = added;
  }

  private entriesOf(section: Section): Entry[] {
    const { lines, steps: tabled } = section;
    const texts = (part: Part, from = section) =>
      from.lines.filter((each) => each.part === part).map(({ text }) => text);
    const shared = (from?: Section): string[] =>
      from && !from.isLabelled ? [...shared(from.parent), ...texts('preconditions', from)] : [];
    const [top] = tabled;
    const [, id = '', title = section.heading] = top ? [] : (CASE_HEADING.exec(section.heading) ?? []);
    const head: Entry = {
      ...blankEntry(top?.line ?? section.line),
      opens: true,
      isByStep: true,
      id: texts('id')[0] ?? id,
      title: texts('title')[0] ?? title,
      module: texts('module')[0] ?? top?.module ?? '',
      description: texts('description').join('\n'),
      preconditions: [...shared(section.parent), ...texts('preconditions')].join('\n'),
      data: texts('data').join('\n'),
      tags: texts('tags').join() || (top?.tags ?? ''),
      start: texts('start')[0] ?? top?.start ?? '',
    };

    const unlabelled = top ? [] : lines.filter(({ part }) => !part);
    const first =
      lines.find(({ part, number }) => part === 'steps' || (!top && !part && number)) ??
      unlabelled.find(({ isItem }) => isItem) ??
      (section.isLabelled ? unlabelled[0] : undefined);
    const start = Math.min(first?.line ?? Number.POSITIVE_INFINITY, top?.line ?? Number.POSITIVE_INFINITY);
    const roleOf = ({ part, line, text, isItem }: Line): Part | undefined => {
      if (part || line < start) return part;
      if (!isItem && CHECK.test(text)) return 'expected';
      return top ? undefined : 'steps';
    };
    const steps = lines.filter((each) => roleOf(each) === 'steps');
    const results = lines.filter((each) => roleOf(each) === 'expected');
    for (const each of lines) if (!roleOf(each)) this.leaveOut(each.line);

    const isPaired = results.every(({ number }) => number) && results.at(-1)?.number === steps.at(-1)?.number;
    const placeOf = ({ number, line }: Line): number =>
      (isPaired ? steps.findLast((step) => step.number === number)?.line : undefined) ??
      (line < start ? Number.MAX_SAFE_INTEGER : line);
    const rows: [place: number, Entry][] = [
      ...steps.map(({ line, text }): [number, Entry] => [line, { ...blankEntry(line), step: text }]),
      ...tabled.map((entry): [number, Entry] => [entry.line, { ...entry, title: '', id: '', module: '' }]),
      ...results.map((each): [number, Entry] => [placeOf(each), { ...blankEntry(each.line), stepExpected: each.text }]),
    ];
    return [head, ...rows.toSorted(([a], [b]) => a - b).map(([, entry]) => entry)];
  }
}

/** Numbered lines under a heading such as "TC-1", or that lead from an action to a check. */
function readsAsOneCase({ heading, lines }: Section): boolean {
  const [first] = lines.filter(({ number, part }) => number && !part);
  const last = lines.at(-1);
  if (!first || !last) return false;
  const isLeadingUp = first !== last && !/\b(verify|check|see|expect|should|ensure|confirm|shows?)\b/i.test(first.text);
  return CASE_HEADING.test(heading) || (isLeadingUp && CHECK.test(last.text));
}

/** Gives a heading to cases that have an underlined title, or are the items of a list. Lines keep their numbers. */
export function withHeadings(text: string): string {
  const lines = text.split('\n');
  let isInItem = false;
  return lines
    .map((line, at) => {
      if (/^\s/.test(line)) return isInItem ? line.replace(/^ {1,4}/, '') : line;
      const below = lines.slice(at + 1, at + 30);
      const end = below.findIndex((each) => /^\S/.test(each));
      const nested = below.slice(0, end < 0 ? undefined : end);
      if (line) isInItem = MARK.test(line) && nested.some((each) => /^[\s*_-]*(test )?steps[*_]*:/i.test(each));
      if (line && isInItem) return `###### ${line.replace(MARK, '')}`;
      const isTitle =
        /^\p{L}/u.test(line) && !lines[at - 1]?.trim() && !line.includes('|') && !labelOf(line.split(':')[0] ?? '');
      const rule = isTitle ? /^(?:={3,}|-{3,})\s*$/.exec(below[0] ?? '')?.[0] : undefined;
      return rule ? `${rule.startsWith('=') ? '#' : '##'} ${line}` : line;
    })
    .join('\n');
}
