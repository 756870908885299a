import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import iconv from 'iconv-lite';
import writeFileAtomic from 'write-file-atomic';
import { expressionsIn } from '../../program/expression.ts';
import { hasCode } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import type { ColumnMap } from '../column-map.ts';
import { compileSuite } from '../compile.ts';
import { decode } from '../decode.ts';
import { slug, uniqueNames } from '../ids.ts';
import { firstOrigin } from '../import/imported.ts';
import { type LoadedSuite, parseSuite, plainSource, suiteFromData } from '../parse-suite.ts';
import type { Suite, Test } from '../schema.ts';
import { SuiteError } from '../suite-error.ts';
import { inTestOrder, suiteToYaml } from '../write.ts';
import { withInsertions } from './insertion.ts';
import { insertionsInData } from './to-data.ts';
import { insertionsInProse } from './to-prose.ts';

/** `name` is for a new file. The suite's own url, variables and flows outrank these. */
export interface Addition extends Partial<Pick<Suite, 'name' | 'url' | 'variables' | 'flows'>> {
  /** With no name, the tests go into the suite's last module. A test with no `login` of its own starts signed out. */
  modules: { name?: string; tests: (Omit<Test, 'id'> & { id?: string })[] }[];
}

export interface Added {
  /** The suite that holds the tests now, read again. Its `file` may be one beside the file that was asked for. */
  loaded: LoadedSuite;
  /** Of the new tests, in order. One that was taken has a number added. */
  ids: string[];
  /** For the user, when the tests went elsewhere. */
  note?: string;
}

/**
 * Adds tests to a suite in any format, or makes the file. Only new bytes go in, and nothing is written until reading
 * the result shows the old tests unchanged and the new ones whole. The caller checks that `file` and
 * `fileBeside(file)` may be written.
 */
export async function addTests(file: string, addition: Addition, columns?: ColumnMap): Promise<Added> {
  return (await GrowingSuite.open(file, columns)).save(addition);
}

/** Where tests go that a suite's own format can't hold. */
export function fileBeside(file: string): string {
  return join(dirname(file), `${parse(file).name}.more.yaml`);
}

interface Stored {
  file: string;
  bytes?: Buffer;
  loaded?: LoadedSuite;
  /** What the file holds now, unless someone else has changed it. */
  current?: Buffer;
}

/** For work that revises its tests: each `save` takes the place of the one before. */
export class GrowingSuite {
  private constructor(
    private readonly own: Stored,
    private readonly beside: Stored,
    private readonly columns?: ColumnMap,
  ) {}

  static async open(file: string, columns?: ColumnMap): Promise<GrowingSuite> {
    const read = async (path: string): Promise<Stored> => {
      const bytes = await bytesOf(path);
      const loaded = bytes?.toString().trim() ? await parseSuite(bytes, path, columns) : undefined;
      return { file: path, bytes, loaded, current: bytes };
    };
    const own = await read(file);
    if (!own.loaded && !/\.ya?ml$/i.test(file))
      throw new UserError(`A new suite must be a YAML file, such as tests/login.yaml.`);
    return new GrowingSuite(own, await read(fileBeside(file)), columns);
  }

  /** As it was when opened, with the tests that went beside it earlier. */
  get existing(): Suite | undefined {
    const suite = this.own.loaded?.suite;
    return suite && { ...suite, modules: [...suite.modules, ...(this.beside.loaded?.suite.modules ?? [])] };
  }

  async save(addition: Addition): Promise<Added> {
    const { own, beside } = this;
    const added = this.complete(addition);
    const ids = added.modules.flatMap(({ tests }) => tests.map(({ id }) => id));
    const inPlace = await this.grown(own, added);
    const inherited = { ...own.loaded?.suite, name: `${added.name} (more)`, description: undefined, modules: [] };
    const result = inPlace ?? (await this.grown(beside, merged(inherited, added)));
    if (!result)
      throw new UserError(`Neither ${basename(own.file)} nor ${basename(beside.file)} can take these tests.`);
    const [target, other] = inPlace ? [own, beside] : [beside, own];
    await replace(target, result.bytes);
    await replace(other, other.bytes);
    const note = `${basename(own.file)} can't hold these tests as they are, so it is unchanged and they are in ${basename(beside.file)}. Run the folder to run both.`;
    return { loaded: result.loaded, ids, note: inPlace ? undefined : note };
  }

  private complete({ name, modules, ...shared }: Addition): Suite {
    const { existing, own } = this;
    const unique = uniqueNames(existing?.modules.flatMap(({ tests }) => tests.map(({ id }) => id)));
    const inheritsLogin = existing && [existing, ...existing.modules].some(({ login }) => login);
    const suiteName = existing?.name ?? name ?? parse(own.file).name;
    const completed = new Map<string, Test[]>();
    for (const module of modules) {
      const moduleName = module.name ?? own.loaded?.suite.modules.at(-1)?.name ?? suiteName;
      const tests = module.tests.map((test) =>
        inTestOrder({
          ...test,
          id: unique(test.id ?? slug(test.title)),
          login: test.login ?? (inheritsLogin ? (false as const) : undefined),
        }),
      );
      completed.set(moduleName, [...(completed.get(moduleName) ?? []), ...tests]);
    }
    return { ...shared, name: suiteName, modules: [...completed].map(([name, tests]) => ({ name, tests })) };
  }

  /** Undefined if the file can't take the tests without a change to them, or to those that it has. */
  private async grown(
    { file, bytes, loaded }: Stored,
    added: Suite,
  ): Promise<{ bytes: Buffer; loaded: LoadedSuite } | undefined> {
    const reread = async (grown: Buffer) => ({ bytes: grown, loaded: await parseSuite(grown, file, this.columns) });
    if (!bytes || !loaded) return reread(Buffer.concat([bytes ?? Buffer.alloc(0), Buffer.from(suiteToYaml(added))]));
    if (added.modules.every(({ tests }) => tests.length === 0)) return { bytes, loaded };
    const decoded = await decode(bytes);
    if (!decoded) return undefined;
    // Plain "UTF-16" would get a second byte order mark.
    const encodings = /16/.test(decoded.encoding) ? ['utf-16le', 'utf-16be'] : [decoded.encoding];
    const encoding = encodings.find((each) => iconv.encode(decoded.text, each).equals(bytes));
    if (!encoding) return undefined;

    const { suite, format } = loaded;
    const source = plainSource(decoded.text);
    const isData = format === 'plainproof' || format === 'adt';
    const wanted = merged({ ...suite, modules: [] }, isData ? added : withStartAsStep(added));
    const insertions = isData
      ? insertionsInData(source, suite, onlyNew(suite, added))
      : insertionsInProse(source, format, wanted, this.columns ?? {});
    if (!insertions) return undefined;
    // Tests that are wrong in themselves are refused, not sent elsewhere.
    suiteFromData({ ...wanted, modules: [...suite.modules, ...wanted.modules] });
    try {
      const result = await reread(iconv.encode(withInsertions(decoded.text, insertions), encoding));
      return holdsBoth(result.loaded.suite, suite, wanted) ? result : undefined;
    } catch (error) {
      if (error instanceof SuiteError) return undefined;
      throw error;
    }
  }
}

function merged(base: Suite, added: Suite): Suite {
  const both = <Value>(own?: Record<string, Value>, more?: Record<string, Value>) =>
    (own || more) && { ...more, ...own };
  const url = base.url ?? added.url;
  return {
    ...base,
    url,
    variables: both(base.variables, added.variables),
    flows: both(base.flows, added.flows),
    modules: added.modules,
  };
}

function onlyNew(suite: Suite, added: Suite): Suite {
  const fresh = <Value>(own: Record<string, Value> = {}, more: Record<string, Value> = {}) => {
    const entries = Object.entries(more).filter(([name]) => !Object.hasOwn(own, name));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const lines = compileSuite({ suite }).modules.flatMap(({ tests }) =>
    tests.flatMap((test) => [`Go to ${test.start}`, ...test.lines.map(({ text }) => text)]),
  );
  // A url would send tests that spell out their address to another app.
  const url = (suite.url ?? firstOrigin(lines)) ? undefined : added.url;
  return { ...added, url, variables: fresh(suite.variables, added.variables), flows: fresh(suite.flows, added.flows) };
}

/** Most formats have no place for `start`. */
function withStartAsStep(suite: Suite): Suite {
  const opened = ({ start, ...test }: Test): Test => {
    const key = test.preconditions?.length ? 'preconditions' : 'steps';
    return start ? { ...test, [key]: [`Go to ${start}`, ...(test[key] ?? [])] } : test;
  };
  return { ...suite, modules: suite.modules.map((module) => ({ ...module, tests: module.tests.map(opened) })) };
}

/** Each test as it would run, without the line numbers and the variables that nothing in it reads. */
function asRun(suite: Suite) {
  const compiled = compileSuite({ suite });
  return compiled.modules.flatMap(({ tests, setup, teardown, parallel }) =>
    tests.map(({ variables, ...test }) => {
      const all = { ...test, group: [compiled.setup, compiled.teardown, setup, teardown, parallel] };
      const json = JSON.stringify(all, (key, value: unknown) => (key === 'sourceLine' ? undefined : value));
      const read = Object.entries(variables).filter(([name]) =>
        expressionsIn(json + JSON.stringify(variables)).some((each) => each.includes(name)),
      );
      return { ...(JSON.parse(json) as typeof all), variables: Object.fromEntries(read) };
    }),
  );
}

function holdsBoth(grown: Suite, old: Suite, wanted: Suite): boolean {
  const [now, before, added] = [asRun(grown), asRun(old), asRun(wanted)];
  const byId = new Map(now.map((test) => [test.id, test]));
  const isWhole = ({ id, title, lines, start, login, skip, needs, tags, variables }: (typeof added)[number]) => {
    const found = byId.get(id);
    return (
      found &&
      isDeepStrictEqual(
        [title, lines, start, login?.lines, skip, needs],
        [found.title, found.lines, found.start, found.login?.lines, found.skip, found.needs],
      ) &&
      tags.every((tag) => found.tags.includes(tag)) &&
      Object.keys(variables).every((name) => name in found.variables)
    );
  };
  return (
    now.length === before.length + added.length &&
    (!old.url || grown.url === old.url) &&
    before.every((test) => isDeepStrictEqual(test, byId.get(test.id))) &&
    added.every(isWhole)
  );
}

function bytesOf(file: string): Promise<Buffer | undefined> {
  return readFile(file).catch((error: unknown) => (hasCode(error, 'ENOENT') ? undefined : Promise.reject(error)));
}

async function replace(stored: Stored, bytes: Buffer | undefined): Promise<void> {
  const { file, current } = stored;
  if (isDeepStrictEqual(bytes, current)) return;
  if (!isDeepStrictEqual(await bytesOf(file), current)) {
    throw new UserError(`${basename(file)} was changed by someone else meanwhile, and was left as it is.`);
  }
  await mkdir(dirname(file), { recursive: true });
  if (!bytes) await rm(file);
  else if (current) await writeFileAtomic(file, bytes);
  else await writeFile(file, bytes, { flag: 'wx' });
  stored.current = bytes;
}
