import { basename } from 'node:path';
import pLimit from 'p-limit';
import { isMap, isSeq, parseDocument } from 'yaml';
import { UserError } from '../program/user-error.ts';
import type { Workspace } from '../runner/workspace.ts';
import { readText } from '../store/files.ts';
import { slug } from '../suite/ids.ts';
import { type LoadedSuite, parseSuite } from '../suite/load.ts';
import type { Suite } from '../suite/schema.ts';
import { suiteToYaml } from '../suite/write.ts';
import type { GenerateOptions } from './generate/options.ts';

/** The file that a generation writes again and again as it goes, so that whatever stops it, its work is kept. */
export class SuiteFile {
  /** As last written. */
  loaded: LoadedSuite | undefined;
  private readonly inTurn = pLimit(1);

  private constructor(
    private readonly workspace: Workspace,
    readonly path: string,
    /** What the file holds, unless someone else has changed it. */
    private text: string | undefined,
    private readonly base?: { text: string; suite: Suite },
  ) {}

  static async open(workspace: Workspace, { path, extend, overwrite, focus }: GenerateOptions): Promise<SuiteFile> {
    if (path && extend) throw new UserError('Give path for a new suite or extend for an existing one, not both.');
    const given = extend ?? path;
    if (!given) {
      const stem = `tests/${focus ? slug(focus).replace(/^(test-)?(the-)?(?=.)/, '') : 'generated'}`;
      for (let copy = 1; ; copy++) {
        const file = await workspace.inside(`${stem}${copy > 1 ? `-${copy}` : ''}.yaml`);
        if ((await readText(file)) === undefined) return new SuiteFile(workspace, file, undefined);
      }
    }
    const file = await workspace.readable(given);
    if (!/\.ya?ml$/i.test(file)) throw new UserError(`${given} must be a YAML file, such as tests/login.yaml.`);
    const text = await readText(file);
    if (!extend) {
      if (text === undefined || overwrite) return new SuiteFile(workspace, file, text);
      throw new UserError(`${given} already exists, and was left as it is. Choose another path, extend or overwrite.`);
    }
    if (text === undefined) throw new UserError(`There is no suite at ${file} to extend.`);
    const { suite, format } = await parseSuite(text, file);
    const document = parseDocument(text);
    if (format !== 'plainproof' || !['modules', 'tests'].some((key) => isSeq(document.get(key)))) {
      throw new UserError(`${given} is not in plainproof's own form, so it can't be extended. Give a new path.`);
    }
    return new SuiteFile(workspace, file, text, { text, suite });
  }

  /** The suite that is being extended. */
  get existing(): Suite | undefined {
    return this.base?.suite;
  }

  save(suite: Suite): Promise<void> {
    return this.inTurn(async () => {
      if ((await readText(this.path)) !== this.text) {
        throw new UserError(`${basename(this.path)} was changed by someone else meanwhile, and was left as it is.`);
      }
      const text = this.base ? extended(this.base, suite) : suiteToYaml(suite);
      this.loaded = await this.workspace.save(this.path, text, { overwrite: this.text !== undefined });
      this.text = text;
    });
  }
}

/** Adds to the document and not to its data, which keeps its comments and layout. */
function extended(base: { text: string; suite: Suite }, added: Suite): string {
  // Read as text, a value such as 007 is written back as it was.
  const document = parseDocument(base.text, { schema: 'failsafe' });
  const nodeOf = (value: unknown) =>
    document.createNode(parseDocument(JSON.stringify(value), { schema: 'failsafe' }).toJS());
  if (added.url && !base.suite.url) document.set('url', added.url);
  for (const key of ['variables', 'flows'] as const) {
    const fresh = Object.entries(added[key] ?? {}).filter(([name]) => base.suite[key]?.[name] === undefined);
    if (fresh.length && !isMap(document.get(key))) document.set(key, document.createNode({}));
    for (const [name, value] of fresh) document.setIn([key, name], nodeOf(value));
  }
  const inheritsLogin = [base.suite, ...base.suite.modules].some(({ login }) => login);
  for (const module of added.modules) {
    const tests = module.tests.map((test) => ({ ...test, login: test.login ?? (inheritsLogin ? false : undefined) }));
    const modules = document.get('modules');
    const same = isSeq(modules)
      ? modules.items.find((item) => isMap(item) && item.get('name') === module.name)
      : document;
    const list = same === document || isMap(same) ? (isMap(same) ? same : document).get('tests') : undefined;
    if (isSeq(list)) for (const test of tests) list.add(nodeOf(test));
    else document.addIn(['modules'], nodeOf({ ...module, tests }));
  }
  return document.toString({ lineWidth: 0 });
}
