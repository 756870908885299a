import { basename } from 'node:path';
import pLimit from 'p-limit';
import { readText } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import type { Workspace } from '../../runner/workspace.ts';
import { fileBeside, GrowingSuite } from '../../suite/add/add-tests.ts';
import { slug } from '../../suite/ids.ts';
import type { LoadedSuite } from '../../suite/load.ts';
import type { Suite } from '../../suite/schema.ts';
import { suiteToYaml } from '../../suite/write.ts';
import type { GenerateOptions } from './options.ts';

/** The file that a generation writes again and again as it goes, so that whatever stops it, its work is kept. */
export class SuiteFile {
  /** As last written. */
  loaded: LoadedSuite | undefined;
  /** For the user, when the tests went into another file. */
  note: string | undefined;
  private readonly inTurn = pLimit(1);

  private constructor(
    private readonly workspace: Workspace,
    readonly path: string,
    /** What the file holds, unless someone else has changed it. */
    private text: string | undefined,
    private readonly extended?: GrowingSuite,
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
    if (extend) {
      await workspace.readable(fileBeside(file));
      const exists = (await readText(file)) !== undefined;
      if (!exists) throw new UserError(`There is no suite at ${file} to extend.`);
      return new SuiteFile(workspace, file, undefined, await GrowingSuite.open(file, workspace.columns));
    }
    if (!/\.ya?ml$/i.test(file)) throw new UserError(`${given} must be a YAML file, such as tests/login.yaml.`);
    const text = await readText(file);
    if (text === undefined || overwrite) return new SuiteFile(workspace, file, text);
    throw new UserError(`${given} already exists, and was left as it is. Choose another path, extend or overwrite.`);
  }

  /** The suite that is being extended. */
  get existing(): Suite | undefined {
    return this.extended?.existing;
  }

  save(suite: Suite): Promise<void> {
    return this.inTurn(async () => {
      if (this.extended) {
        ({ loaded: this.loaded, note: this.note } = await this.extended.save(suite));
        return;
      }
      if ((await readText(this.path)) !== this.text) {
        throw new UserError(`${basename(this.path)} was changed by someone else meanwhile, and was left as it is.`);
      }
      const text = suiteToYaml(suite);
      this.loaded = await this.workspace.save(this.path, text, { overwrite: this.text !== undefined });
      this.text = text;
    });
  }
}
