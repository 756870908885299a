import { readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { hasCode, readVersioned, safeName } from '../program/files.ts';
import { type Evidence, evidenceSchema, type RunResult } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import {
  attemptFolder,
  CANCEL_FILE,
  EVIDENCE_FILE,
  isDead,
  isOver,
  OVERVIEW_FILE,
  overviewFileSchema,
  RUN_FILE,
  RUN_ID,
  RUN_VERSION,
  type RunOverview,
  runFileSchema,
} from './run-file.ts';
import { INPUTS_FILE, type RunInputs, runInputsSchema } from './run-inputs.ts';

const evidenceFileSchema = evidenceSchema.extend({ version: z.literal(RUN_VERSION) });

export async function attachmentsIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
}

/** Reads the runs in a data folder that many processes share. Each run is written by its owner's RunWriter alone. */
export class RunStore {
  private readonly root: string;

  constructor(home: string) {
    this.root = join(home, 'runs');
  }

  folderOf(runId: string): string {
    if (!RUN_ID.test(runId)) throw new UserError(`There is no run "${runId.slice(0, 80)}".`);
    return join(this.root, runId);
  }

  /** `attempt` is one that was retried. The last has the test's own folder. */
  evidenceFolderOf(runId: string, testId: string, attempt?: number): string {
    return join(this.folderOf(runId), safeName(testId), attempt ? attemptFolder(attempt) : '');
  }

  /** Newest first. */
  async ids(): Promise<string[]> {
    const names = await readdir(this.root).catch((error: unknown) => {
      if (hasCode(error, 'ENOENT', 'ENOTDIR')) return [];
      throw error;
    });
    return names
      .filter((name) => RUN_ID.test(name))
      .sort()
      .reverse();
  }

  /** The newest runs, or the newest before a given id. A run that can't be read is left out; `read` says why. */
  async list({ limit = 20, before }: { limit?: number; before?: string } = {}): Promise<RunOverview[]> {
    const ids = (await this.ids()).filter((id) => !before || id < before);
    const runs: RunOverview[] = [];
    while (runs.length < limit && ids.length) {
      const batch = ids.splice(0, Math.min(limit - runs.length, 64));
      // One damaged run must not hide the others.
      const found = await Promise.all(batch.map((id) => this.overview(id).catch(() => undefined)));
      runs.push(...found.filter((run) => run !== undefined));
    }
    return runs;
  }

  async overview(runId: string): Promise<RunOverview | undefined> {
    // The overview is only a copy, so the run itself stands in for a damaged one.
    const stored = await this.readFile(join(this.folderOf(runId), OVERVIEW_FILE), overviewFileSchema).catch(() => {});
    if (stored) return stored.result;
    const result = await this.read(runId);
    if (!result) return undefined;
    const { tests: _, ...overview } = result;
    return overview;
  }

  /** Undefined when there is no such run. Throws a UserError for a damaged or newer file. */
  async read(runId: string): Promise<RunResult | undefined> {
    if (!RUN_ID.test(runId)) return undefined;
    const file = join(this.folderOf(runId), RUN_FILE);
    const run = await this.readFile(file, runFileSchema);
    if (!run || isOver(run.result.state) || !isDead(run.owner, (await stat(file)).mtimeMs)) return run?.result;
    // The owner may have finished and left between the read and the look at its process.
    const { result } = (await this.readFile(file, runFileSchema)) ?? run;
    return isOver(result.state) ? result : { ...result, state: 'interrupted' };
  }

  /** Undefined for a run that stored none, as those of 0.1.0 did not. */
  readInputs(runId: string): Promise<RunInputs | undefined> {
    return this.readFile(join(this.folderOf(runId), INPUTS_FILE), runInputsSchema);
  }

  async readEvidence(
    runId: string,
    testId: string,
    attempt?: number,
  ): Promise<{ evidence: Evidence; folder: string } | undefined> {
    const folder = this.evidenceFolderOf(runId, testId, attempt);
    const stored = await this.readFile(join(folder, EVIDENCE_FILE), evidenceFileSchema);
    if (!stored) return undefined;
    const { version: _, ...evidence } = stored;
    return { evidence, folder };
  }

  /** The path of one of a test's attachments. */
  attachmentPath(runId: string, testId: string, name: string, attempt?: number): string {
    if (!/^\w[\w.-]*$/.test(name)) throw new UserError(`"${name.slice(0, 80)}" is not the name of an attachment.`);
    return join(this.evidenceFolderOf(runId, testId, attempt), name);
  }

  /** Asks the process that owns a run to cancel it. */
  async requestCancel(runId: string): Promise<void> {
    await writeFile(join(this.folderOf(runId), CANCEL_FILE), '');
  }

  private readFile<Data>(file: string, schema: z.ZodType<Data>): Promise<Data | undefined> {
    return readVersioned(file, { version: RUN_VERSION, schema, advice: "Delete that run's folder to be rid of it." });
  }
}
