import { addUsage, NO_USAGE, type Usage } from '../../program/question.ts';
import type { RunResult } from '../../program/result.ts';
import type { Work } from '../../runner/work.ts';
import { slug, uniqueNames } from '../../suite/ids.ts';
import type { Account } from '../explore/accounts.ts';
import type { Explorer } from '../explore/explorer.ts';
import { seemsToWrite } from '../explore/safety.ts';
import { bareWords, type Draft, flowOf, isQuoteOf, linesOf, toTest, type WrittenTest } from './draft.ts';
import { Library } from './library.ts';
import type { Request } from './request.ts';

export interface PlannedModule {
  name: string;
  scope: string;
  documents: string[];
}

/** What a generation knows and has written so far. */
export class Generation {
  readonly library: Library;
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
  private readonly known = new Set<string>();

  constructor(
    readonly request: Request,
    readonly work: Work,
  ) {
    this.library = new Library(request);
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

  /** A model's word on its own test is checked as far as code can check it. */
  vetted(test: WrittenTest): WrittenTest {
    const quote = isQuoteOf(this.request.spec, test.quote) ? test.quote : undefined;
    return { ...test, quote, writes: test.writes || seemsToWrite(test.steps) };
  }

  add(module: string, test: WrittenTest): void {
    const body = [test.start, linesOf(test)];
    const marks = [bareWords(test.title), JSON.stringify([test.as, body])];
    if ([...marks, JSON.stringify(body)].some((mark) => this.known.has(mark))) {
      this.duplicates++;
      return;
    }
    for (const mark of marks) this.known.add(mark);
    this.drafts.push({ id: this.newId(slug(test.title)), module, test: this.vetted(test) });
  }

  async save(): Promise<void> {
    const { url, variables, file } = this.request;
    if (!this.drafts.length || (!this.kept.length && !file.loaded)) return;
    const home = url ? this.library.pathOf(new URL(url).href) : '/';
    const modules = this.modules
      .map(({ name }) => ({
        name,
        tests: this.kept.filter(({ module }) => module === name).map((draft) => toTest(draft, this.accounts, home)),
      }))
      .filter(({ tests }) => tests.length);
    const flows = this.accounts.map((account) => [flowOf(account), account.steps]);
    await file.save({
      name: this.name,
      url,
      variables: Object.keys(variables).length ? variables : undefined,
      flows: flows.length ? Object.fromEntries(flows) : undefined,
      modules,
    });
  }
}
