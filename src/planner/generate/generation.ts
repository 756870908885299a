import { clip } from '../../program/clip.ts';
import { expressionsIn } from '../../program/expression.ts';
import { addUsage, NO_USAGE, type Usage } from '../../program/question.ts';
import type { RunResult } from '../../program/result.ts';
import { count } from '../../reports/wording.ts';
import type { Work } from '../../runner/work.ts';
import { slug, uniqueNames } from '../../suite/ids.ts';
import type { Account } from '../explore/accounts.ts';
import type { Explorer } from '../explore/explorer.ts';
import { Safety } from '../explore/safety.ts';
import { bareWords, type Draft, flowOf, isQuoteOf, linesOf, toTest, type WrittenTest } from './draft.ts';
import { Library } from './library.ts';
import type { Request } from './request.ts';
import type { SuiteFile } from './suite-file.ts';

const MAX_TOLD = 5;

export interface PlannedModule {
  name: string;
  scope: string;
  documents: string[];
}

/** What a generation knows and has written so far. */
export class Generation {
  readonly library: Library;
  readonly safety: Safety;
  readonly drafts: Draft[] = [];
  readonly notes = new Set<string>();
  name = 'Generated tests';
  modules: PlannedModule[] = [];
  accounts: Account[] = [];
  /** There while the live app can be looked at. */
  explorer: Explorer | undefined;
  lastRun: RunResult | undefined;
  usage = NO_USAGE;
  duplicates = 0;
  private readonly newId: (wanted: string) => string;
  private file: Promise<SuiteFile> | undefined;
  private readonly known = new Set<string>();

  constructor(
    readonly request: Request,
    readonly work: Work,
  ) {
    this.library = new Library(request);
    this.safety = new Safety(request.url);
    const existing = request.file.existing?.modules.flatMap(({ tests }) => tests) ?? [];
    this.newId = uniqueNames(existing.map(({ id }) => id));
    for (const { title, start, steps, expected = [] } of existing) {
      this.known.add(bareWords(title)).add(JSON.stringify([start, [steps, expected].flat()]));
    }
  }

  get kept(): Draft[] {
    return this.drafts.filter(({ decision }) => decision?.action !== 'drop');
  }

  spend(usage: Usage): void {
    this.usage = addUsage(this.usage, usage);
  }

  /** Says what is being done, and what has been found so far. */
  tell(doing: string): void {
    const { pages, variedPages } = this.library;
    const headings = [...new Set(variedPages.flatMap(({ name }) => name || []))].slice(0, MAX_TOLD);
    const judged = this.kept.filter(({ result }) => result);
    const passed = judged.filter(({ result }) => result?.status === 'passed').length;
    const named = headings.map((heading) => `"${clip(heading, 40)}"`).join(', ');
    const found = [
      pages.length > 0 && !this.drafts.length && `${count(pages.length, 'page')} seen${named && ` (${named})`}`,
      this.accounts.length > 0 && `signed in as ${this.accounts.map(({ name }) => name).join(' and ')}`,
      this.drafts.length > 0 && `${count(this.kept.length, 'test')} written`,
      judged.length > 0 && `${passed} of ${judged.length} passed when last run`,
    ].filter(Boolean);
    this.work.tell(this.request.secrets.redact(found.length ? `${doing}. So far: ${found.join('; ')}.` : doing));
  }

  /** Whether the user or the app has shown this text, so that no model made it up. */
  isGiven(text: string): boolean {
    const { spec, focus, variables } = this.request;
    const shown = [spec, focus, ...Object.values(variables), ...this.library.pages.map((page) => page.text)];
    return shown.some((each) => each?.includes(text));
  }

  /** A model's word on its own test is checked as far as code can check it. */
  vetted(given: WrittenTest): WrittenTest {
    const { spec, passwords, allowWrites } = this.request;
    // A wrong password is often a plain word, which some page or the specification happens to have.
    const isReal = (typed: string): boolean => this.isGiven(typed) && !(given.negative && /^\p{L}+$/u.test(typed));
    const quote = isQuoteOf(spec, given.quote) ? given.quote : undefined;
    const test = passwords.clean({ ...given, quote }, linesOf(given), isReal);
    const writes = test.writes || !!test.cleanup?.length || this.safety.mayWrite(test, !allowWrites);
    return { ...test, quote: quote && passwords.hide(quote), writes };
  }

  /** A second test of the same title is a duplicate, unless it `replaces` the first. */
  add(module: string, given: WrittenTest, replaces = false): void {
    const test = this.vetted(given);
    const earlier = replaces && this.drafts.find((draft) => draft.module === module && draft.test.title === test.title);
    if (earlier) {
      earlier.test = test;
      return;
    }
    const body = [test.start, linesOf(test)];
    const marks = [bareWords(test.title), JSON.stringify([test.as, body])];
    if ([...marks, JSON.stringify(body)].some((mark) => this.known.has(mark))) {
      this.duplicates++;
      return;
    }
    for (const mark of marks) this.known.add(mark);
    this.drafts.push({ id: this.newId(this.slugOf(test)), module, test });
  }

  /** Takes a password out of a draft, and so out of the id that its title gave it. */
  revise(draft: Draft, test: WrittenTest): void {
    const wasHit = test.title !== draft.test.title && draft.id.replace(/-\d+$/, '') !== this.slugOf(test);
    if (wasHit) draft.id = this.newId(this.slugOf(test));
    draft.test = test;
  }

  private slugOf(test: WrittenTest): string {
    return slug(this.request.passwords.plainTitle(test.title, linesOf(test)));
  }

  async save(): Promise<void> {
    const { url, variables, passwords } = this.request;
    if (!this.drafts.length || (!this.kept.length && !this.request.file.loaded)) return;
    this.file ??= this.request.finalFile();
    this.request.file = await this.file;
    // A password may have come to light since a test was drafted.
    for (const draft of this.drafts) this.revise(draft, passwords.hide(draft.test));
    const home = url ? this.library.pathOf(new URL(url).href) : '/';
    const modules = this.modules
      .map(({ name }) => ({
        name,
        tests: this.kept.filter(({ module }) => module === name).map((draft) => toTest(draft, this.accounts, home)),
      }))
      .filter(({ tests }) => tests.length);
    const flows = this.accounts.map((account) => [flowOf(account), account.steps]);
    const body = passwords.hide({
      name: this.name,
      flows: flows.length ? Object.fromEntries(flows) : undefined,
      modules,
    });
    // A variable that nothing uses may be a password that nothing has shown to be one.
    const used = expressionsIn(JSON.stringify([body, variables]));
    const needed = Object.entries(this.request.secrets.redactAll(variables)).filter(([name]) => used.includes(name));
    await this.request.file.save({ ...body, url, variables: needed.length ? Object.fromEntries(needed) : undefined });
  }
}
