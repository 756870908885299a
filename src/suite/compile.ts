import type { BrowserOptions } from '../program/browser-options.ts';
import { expressionsIn } from '../program/expression.ts';
import type { Line } from '../program/job.ts';
import { LineWriter, type Variables } from './line-writer.ts';
import { lineOf, placedAt } from './places.ts';
import type { Module, Suite, Test } from './schema.ts';

export interface CompiledTest {
  id: string;
  recordingKey: string;
  title: string;
  sourceLine?: number;
  tags: string[];
  needs: string[];
  /** The reason. */
  skip?: string;
  start?: string;
  /** Its suite's, its module's, its own and its data row's, the later outranking the earlier. */
  variables: Variables;
  browser: BrowserOptions;
  timeoutMs?: number;
  /** Tests with the same key sign in the same way, as the same user. */
  login?: { key: string; lines: Line[] };
  lines: Line[];
}

export interface CompiledModule {
  name: string;
  parallel: boolean;
  variables: Variables;
  browser: BrowserOptions;
  setup: Line[];
  teardown: Line[];
  tests: CompiledTest[];
}

export interface CompiledSuite extends Omit<CompiledModule, 'tests'> {
  file?: string;
  url?: string;
  allowedOrigins: string[];
  modules: CompiledModule[];
}

/** The ids that a test runs under: one for each data row. */
export function rowIds(test: Test): string[] {
  return test.data?.map((_, index) => `${test.id}[${index + 1}]`) ?? [test.id];
}

/** Writes out flows and data rows, and gives each test what it inherits. `given` outranks all variables but a row's. */
export function compileSuite({ suite, file }: { suite: Suite; file?: string }, given: Variables = {}): CompiledSuite {
  const writer = new LineWriter(suite.flows);
  const rowsById = new Map(suite.modules.flatMap((module) => module.tests).map((test) => [test.id, rowIds(test)]));

  const compileGroup = (group: Suite | Module) => {
    const variables = { ...suite.variables, ...group.variables, ...given };
    const browser = mergeBrowser(suite.browser, group.browser);
    writer.charge([variables, browser]);
    const parallel = group.parallel ?? suite.parallel ?? false;
    return {
      name: group.name,
      parallel,
      variables,
      browser,
      setup: writer.write(group.setup),
      teardown: writer.write(group.teardown),
    };
  };

  const compileTest = (module: Module, test: Test, id: string, row: Variables = {}): CompiledTest => {
    const expected = placedAt(lineOf(test, 'expected'), { expect: test.expected });
    const lines = [
      ...writer.write(test.preconditions, 'precondition'),
      ...writer.write(test.steps),
      ...writer.write([expected]),
    ];
    const variables = { ...suite.variables, ...module.variables, ...test.variables, ...given, ...row };
    const isMobile = [test.title, ...lines.map((line) => line.text)].some(asksForPhone);
    const browser = mergeBrowser(suite.browser, module.browser, isMobile ? { device: 'mobile' } : {}, test.browser);
    const timeout = test.timeout ?? module.timeout ?? suite.timeout;
    const needs = [...new Set(test.needs)].flatMap((needed) => rowsById.get(needed) ?? [needed]);
    const title = writer.fill(test.title, row);
    writer.charge([title, variables, browser, needs, test.tags], lineOf(test));
    return {
      id,
      recordingKey: id,
      title,
      sourceLine: lineOf(test),
      tags: test.tags ?? [],
      needs,
      skip: test.skip === true ? 'Skipped in the suite' : test.skip || undefined,
      start: test.start && writer.fill(test.start, variables),
      variables,
      browser,
      timeoutMs: timeout && timeout * 1000,
      login: compileLogin(
        test.login ?? module.login ?? suite.login,
        variables,
        { ...suite.variables, ...given },
        writer,
      ),
      lines,
    };
  };

  return {
    ...compileGroup(suite),
    file,
    url: suite.url,
    allowedOrigins: suite.allowedOrigins ?? [],
    modules: suite.modules.map((module) => ({
      ...compileGroup(module),
      tests: module.tests.flatMap((test) =>
        rowIds(test).map((id, row) => compileTest(module, test, id, test.data?.[row])),
      ),
    })),
  };
}

function mergeBrowser(...levels: (BrowserOptions | undefined)[]): BrowserOptions {
  const merged: BrowserOptions = {};
  for (const level of levels) {
    // A device brings its own size, which an inherited viewport would override.
    if (level?.device) delete merged.viewport;
    Object.assign(merged, level, level?.headers && { headers: { ...merged.headers, ...level.headers } });
  }
  return merged;
}

/** A line that resizes the window does so itself. A phone would lay a page with no viewport tag out wide. */
const asksForPhone = (text: string): boolean =>
  /mobile viewport/i.test(text) && !/\b(uses?|switch(es)? to) (an? |the )?mobile viewport/i.test(text);

function compileLogin(
  login: Test['login'],
  variables: Variables,
  shared: Variables,
  writer: LineWriter,
): CompiledTest['login'] {
  if (!login) return undefined;
  const step = typeof login === 'string' ? { use: login } : login;
  const lines = writer.write([step]);
  // One flow signs in different users when a variable that it reads differs, so those values are part of the key.
  const read = new Set(expressionsIn(JSON.stringify(lines)));
  for (const name of read) for (const inner of expressionsIn(String(variables[name] ?? ''))) read.add(inner);
  const overridden = [...read].filter((name) => variables[name] !== shared[name]);
  const values = [...Object.entries(step.with ?? {}), ...overridden.map((name) => [name, variables[name]])];
  const suffix = values.map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(', ');
  return { key: suffix ? `${step.use} (${suffix})` : step.use, lines };
}
