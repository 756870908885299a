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

interface Line {
  text: string;
  line: number;
  part?: Part;
  number?: number;
  /** Indented under a step, or between two. */
  isNested?: boolean;
}

interface Section {
  heading: string;
  depth: number;
  line: number;
  parent?: Section;
  lines: Line[];
  /** From tables: rows that are steps of this case, and rows that are tests of their own. */
  steps: Entry[];
  tests: Entry[];
}

/** Collects test cases that are written out: a heading, numbered steps, and labelled parts such as "Expected:". */
export class WrittenCases {
  readonly problems: Problem[] = [];
  private section: Section = { heading: '', depth: 0, line: 1, lines: [], steps: [], tests: [] };
  private readonly sections = [this.section];
  private readonly leftOut: number[] = [];
  private part: Part | 'other' | undefined;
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
    else this.open(heading, depth, line);
  }

  addField(label: string, value: string, line: number): void {
    const part = labelOf(label.replaceAll('"', ''));
    const { heading, depth, lines } = this.section;
    const isBegun = lines.some((each) => each.part === 'steps' || each.number);
    if (isBegun && (part === 'id' || part === 'title')) this.open(heading, depth, line);
    this.part = part ?? 'other';
    this.isAfterGap = false;
    for (const text of value.split('\n').filter((each) => each.trim())) this.push(text, line, false);
  }

  addLine(written: string, line: number): void {
    const text = written.trim().replace(/^>\s*/, '');
    if (!/[\p{L}\p{N}]/u.test(text)) {
      this.isAfterGap = true;
      return;
    }
    const mark = MARK.exec(text);
    const body = text.slice(mark?.[0].length);
    const [, label = '', rest = ''] = LABELLED.exec(body) ?? [];
    const part = labelOf(label);
    const last = this.section.lines.at(-1);
    const isInSteps = last?.part === 'steps' || (last?.number !== undefined && !last.part);
    const isIndented = /^\s{2,}/.test(written);
    if (part === 'expected' && rest && isInSteps && (isIndented || mark)) {
      this.section.lines.push({ text: plainText(rest), line, part, isNested: true });
    } else if (part && !mark?.[1] && !(mark && this.part === 'data' && !/^[*_]/.test(body)))
      this.addField(label, rest, line);
    else if (!mark && label && /^[*_]|:\s*$/.test(body) && (rest || body.includes(':')) && !isIndented) {
      if (soundsLikeChecks(label)) {
        const cause = `The label ${quoted(label)} is not known, so nothing under it would be checked.`;
        this.problems.push({ line, cause, fix: 'Write "Expected:".' });
      }
      this.part = 'other';
      this.leaveOut(line);
    } else if (!mark && isIndented && last && !this.isAfterGap && this.part !== 'data')
      last.text += ` ${plainText(text)}`;
    else this.push(text, line, isIndented);
    this.isAfterGap = false;
  }

  addCode(text: string, line: number): void {
    if (!this.part || this.part === 'other') this.leaveOut(line);
    else for (const [at, each] of text.split('\n').entries()) if (each.trim()) this.push(each, line + 1 + at, false);
  }

  addEntries(entries: Entry[], areSteps: boolean): void {
    const list = areSteps && this.heading ? this.section.steps : this.section.tests;
    for (const entry of entries) list.push(entry);
    this.part = undefined;
  }

  leaveOut(line: number): void {
    this.leftOut.push(line);
  }

  finish(): { entries: Entry[]; leftOut: number[] } {
    const isLabelled = (section: Section) => section.lines.some(({ part }) => part === 'steps' || part === 'expected');
    // With no label anywhere, a numbered list may be a list of goals, each a test.
    const holdsCases = this.sections.some((section) => isLabelled(section) || readsAsOneCase(section));
    const entries = this.sections.flatMap((section) => {
      const isCase =
        section.steps.length > 0 ||
        isLabelled(section) ||
        (holdsCases && section.lines.some(({ number, part }) => number && !part));
      const rows = isCase ? this.entriesOf(section) : [];
      const isShared = (line: Line) =>
        line.part === 'preconditions' && this.sections.some(({ parent }) => parent === section);
      if (!isCase) for (const each of section.lines) if (!isShared(each)) this.leaveOut(each.line);
      const isPlanned = !isCase && holdsCases && section.tests.length === 0 && CASE_HEADING.test(section.heading);
      const isEmpty = isPlanned && !this.sections.some(({ parent }) => parent === section);
      return [...(isEmpty ? this.entriesOf({ ...section, lines: [] }) : rows), ...section.tests];
    });
    return { entries, leftOut: this.leftOut.toSorted((a, b) => a - b) };
  }

  private open(heading: string, depth: number, line: number): void {
    let parent: Section | undefined = this.section;
    while (parent && parent.depth >= depth) parent = parent.parent;
    this.section = { heading, depth, line, parent, lines: [], steps: [], tests: [] };
    this.sections.push(this.section);
    this.part = undefined;
  }

  private push(written: string, line: number, isNested: boolean): void {
    const mark = MARK.exec(written.trim());
    const number = Number(mark?.[1]) || undefined;
    const { lines } = this.section;
    const last = lines.at(-1);
    // The steps go on after a result, and start with no label after a one-line part.
    const resumes = number && number > 1 && last?.part === 'expected' && !last.number;
    const isOver =
      this.part &&
      !/^(steps|expected|preconditions|data)$/.test(this.part) &&
      (number || (last?.part === this.part && this.part !== 'description'));
    const isAfterPart =
      number === 1 && /^(preconditions|data)$/.test(this.part ?? '') && last?.part === this.part && !last?.number;
    if (resumes) this.part = 'steps';
    else if (
      (isOver && !(this.part === 'other' && lines.some((each) => each.part === 'steps' || each.number))) ||
      isAfterPart
    )
      this.part = undefined;
    if (this.part === 'other') this.leaveOut(line);
    else {
      const text = written.trim().slice(mark?.[0].length);
      const isValue = /^(id|title|module|tags|start)$/.test(this.part ?? '');
      const isListed = mark && !this.part && lines.some((each) => each.number && !each.part);
      const part = this.part ?? (isListed && !number ? 'steps' : undefined);
      lines.push({ text: isValue ? text.replace(/[`*<>]|^"|"$/g, '') : plainText(text), line, part, number, isNested });
    }
  }

  private entriesOf(section: Section): Entry[] {
    const hasSteps = section.steps.length > 0 || section.lines.some(({ part, number }) => part === 'steps' && number);
    const isStep = ({ part, number }: Line) => part === 'steps' || (!part && number !== undefined && !hasSteps);
    const firstStep = section.lines.find(isStep)?.line ?? Number.POSITIVE_INFINITY;
    const texts = (part: Part, from = section) =>
      from.lines.filter((each) => each.part === part).map(({ text }) => text);
    const shared = (from?: Section): string[] =>
      from && !from.lines.some(isStep) ? [...shared(from.parent), ...texts('preconditions', from)] : [];
    const [, id = '', title = section.heading] =
      section.steps.length > 0 ? [] : (CASE_HEADING.exec(section.heading) ?? []);
    const head: Entry = {
      ...blankEntry(section.line),
      opens: true,
      isByStep: true,
      id: texts('id')[0] ?? id,
      title: texts('title')[0] ?? title,
      module: texts('module')[0] ?? '',
      description: texts('description').join('\n'),
      preconditions: [...shared(section.parent), ...texts('preconditions')].join('\n'),
      data: texts('data').join('\n'),
      tags: texts('tags').join(),
      start: texts('start')[0] ?? '',
    };
    const lastStep = section.lines.findLast(isStep);
    const results = section.lines.filter(({ part }) => part === 'expected');
    const isPaired = results.every(({ number }) => number) && results.at(-1)?.number === lastStep?.number;
    const row = (line: number, cells: Partial<Entry>): Entry => ({ ...blankEntry(line), ...cells });
    const rows = section.lines.flatMap((each): Entry[] => {
      const { text, line, part, number } = each;
      if (isStep(each)) {
        const own = isPaired && !each.isNested ? results.filter((result) => result.number === number) : [];
        return [row(line, { step: text }), ...own.map((result) => row(result.line, { stepExpected: result.text }))];
      }
      if (part === 'expected')
        return isPaired &&
          lastStep &&
          section.lines.some((step) => isStep(step) && !step.isNested && step.number === number)
          ? []
          : [row(line, { stepExpected: text })];
      // Prose after the steps may be what they should lead to.
      if (!part && line > firstStep && CHECK.test(text)) return [row(line, { stepExpected: text })];
      if (!part) this.leaveOut(line);
      return [];
    });
    const tabled = section.steps.map((entry) => ({ ...entry, title: '', id: '', module: '' }));
    const [top] = section.steps;
    if (top)
      Object.assign(head, {
        start: head.start || top.start,
        tags: head.tags || top.tags,
        module: head.module || top.module,
        line: top.line,
      });
    const isEarly = (entry: Entry) => !entry.step && entry.line < (tabled[0]?.line ?? firstStep);
    const early = rows.filter(isEarly);
    const body = [...rows.filter((entry) => !early.includes(entry)), ...tabled];
    return [head, ...(tabled.length > 0 ? body.toSorted((a, b) => a.line - b.line) : body), ...early];
  }
}

/** Numbered lines under a heading such as "TC-1", or that lead from an action to a check. */
function readsAsOneCase({ heading, lines }: Section): boolean {
  const numbered = lines.filter(({ number, part }) => number && !part).map(({ text }) => text);
  const isLeadingUp =
    numbered.length > 1 && !/\b(verify|check|see|expect|should|ensure|confirm|shows?)\b/i.test(numbered[0] ?? '');
  return numbered.length > 0 && (CASE_HEADING.test(heading) || (isLeadingUp && CHECK.test(numbered.at(-1) ?? '')));
}
