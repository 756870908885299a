import { mkdir, readdir, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fullPath } from '../config/load-settings.ts';
import { hasCode, shortHash } from '../program/files.ts';
import { isPrivateFile } from '../program/private-files.ts';
import { UserError } from '../program/user-error.ts';
import type { ColumnMap } from '../suite/column-map.ts';
import { looksLikeSuite, mayBeSuite } from '../suite/find-suites.ts';
import { type LoadedSuite, loadSuites, parseSuite, readStart } from '../suite/load.ts';
import type { Suite } from '../suite/schema.ts';
import { SuiteError } from '../suite/suite-error.ts';
import { suiteToYaml } from '../suite/write.ts';

const INLINE_FOLDER = 'inline-tests';
const NEVER_SUITES = /^(\..*|node_modules|dist|build|coverage|vendor|venv|target|tmp)$/;
const MAX_DEPTH = 5;
const MAX_FOLDERS = 2000;
const MAX_DOUBTFUL_BYTES = 20_000;

/** The folder against which tools resolve paths, and the only one in which they write suites. */
export class Workspace {
  /** Callers are remote, so suites are also read only from here. */
  isConfined = false;

  constructor(
    readonly root: string,
    readonly columns: ColumnMap = {},
  ) {}

  async load(paths: string[], moreColumns?: ColumnMap): Promise<LoadedSuite[]> {
    const columns = { ...this.columns, ...moreColumns };
    const files = paths.map((path) => fullPath(path, this.root));
    if (!this.isConfined) return loadSuites(files, columns);
    const check = (items: { file?: string }[]) => Promise.all(items.map(({ file }) => file && this.readable(file)));
    await Promise.all(paths.map((path) => this.readable(path)));
    // A folder may hold a link to a file elsewhere, which a problem's message would quote.
    const suites = await loadSuites(files, columns).catch(async (error: unknown) => {
      if (error instanceof SuiteError) await check(error.problems);
      throw error;
    });
    await check(suites);
    return suites;
  }

  /** Like `inside`, and it also refuses the files that hold credentials and shell commands. */
  async readable(path: string): Promise<string> {
    const file = await this.inside(path);
    if (await this.isReserved(file)) throw new UserError(`${path} is not a suite.`);
    return file;
  }

  /** The full path, provided that it lies in the workspace even after links are followed. */
  async inside(path: string): Promise<string> {
    const file = fullPath(path, this.root);
    const way = relative(await resolveLinks(this.root), await resolveLinks(file));
    if (way.split(sep)[0] === '..' || isAbsolute(way)) {
      throw new UserError(`${path} is outside the workspace, ${this.root}. Give a path inside it.`);
    }
    return file;
  }

  /** Checks the text as a suite, then writes it as it is. */
  async save(path: string, text: string, { overwrite = false } = {}): Promise<LoadedSuite> {
    const file = await this.inside(path);
    if ((await this.isReserved(file)) || !/\.ya?ml$/i.test(await resolveLinks(file))) {
      throw new UserError(`A suite can't be saved as ${path}. Give a name such as tests/login.yaml.`);
    }
    const loaded = await parseSuite(text, file);
    await mkdir(dirname(file), { recursive: true });
    if (overwrite) await writeFileAtomic(file, text);
    else {
      await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
        if (!hasCode(error, 'EEXIST')) throw error;
        throw new UserError(`${path} already exists, and was left as it is. Choose another path, or set overwrite.`);
      });
    }
    return loaded;
  }

  /** The same titles for the same app always get the same file, and so find their recording again. */
  saveInline(suite: Suite): Promise<LoadedSuite> {
    const titles = suite.modules.flatMap((module) => module.tests.map((test) => test.title)).sort();
    const words = (titles[0] ?? '').toLowerCase().match(/[a-z\d]+/g) ?? [];
    const name = [
      ...words.slice(0, 6).map((word) => word.slice(0, 20)),
      shortHash(JSON.stringify([suite.url, titles])),
    ];
    return this.save(join(INLINE_FOLDER, `${name.join('-')}.yaml`), suiteToYaml(suite), { overwrite: true });
  }

  /** The files that look like suites, nearest first. Some may turn out not to load. */
  async findSuites(): Promise<string[]> {
    const found: string[] = [];
    const folders = [{ path: this.root, depth: 0 }];
    for (const { path, depth } of folders) {
      // A folder that can't be listed holds no suite that could be run.
      const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
      for (const entry of entries.filter(({ name }) => !NEVER_SUITES.test(name))) {
        const full = join(path, entry.name);
        if (entry.isFile() && mayBeSuite(entry.name) && (await this.holdsTests(full)))
          found.push(relative(this.root, full));
        const goesDeeper = entry.isDirectory() && depth < MAX_DEPTH && folders.length < MAX_FOLDERS;
        if (goesDeeper) folders.push({ path: full, depth: depth + 1 });
      }
    }
    return found;
  }

  /** Whether `findSuites` looks at a file of this name and place. */
  wouldList(file: string): boolean {
    const parts = relative(this.root, file).split(sep);
    return (
      mayBeSuite(basename(file)) && parts.length <= MAX_DEPTH + 1 && !parts.some((part) => NEVER_SUITES.test(part))
    );
  }

  private async holdsTests(file: string): Promise<boolean> {
    // A file that can't be read is no use in a list.
    const bytes = await readStart(file).catch(() => undefined);
    if (bytes === undefined || isPrivateFile(relative(this.root, file))) return false;
    const likeness = await looksLikeSuite(file, bytes, this.columns);
    if (likeness === 'yes') return true;
    // Any YAML can be saved as a suite, whatever it looks like. A long one would look like a suite.
    if (likeness === 'no' && !(/\.ya?ml$/i.test(file) && bytes.length < MAX_DOUBTFUL_BYTES)) return false;
    return parseSuite(bytes, file, this.columns).then(
      () => true,
      () => false,
    );
  }

  private async isReserved(file: string): Promise<boolean> {
    const ways = [relative(this.root, file), relative(await resolveLinks(this.root), await resolveLinks(file))];
    return ways.some(isPrivateFile);
  }
}

/** Works for a path whose last parts don't exist yet. */
async function resolveLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (!hasCode(error, 'ENOENT') || dirname(path) === path) throw error;
    return join(await resolveLinks(dirname(path)), basename(path));
  }
}
