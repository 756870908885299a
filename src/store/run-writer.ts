import { mkdirSync, writeFileSync } from 'node:fs';
import { access, mkdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Low } from 'lowdb';
import { DataFile } from 'lowdb/node';
import writeFileAtomic from 'write-file-atomic';
import { hasCode } from '../program/files.ts';
import type { Outcome } from '../program/job.ts';
import { type Evidence, endingSchema, type RunResult } from '../program/result.ts';
import { messageOf } from '../program/user-error.ts';
import { CoalescedWrite } from './coalesced-write.ts';
import {
  CANCEL_FILE,
  EVIDENCE_FILE,
  OVERVIEW_FILE,
  RUN_FILE,
  RUN_VERSION,
  type RunFile,
  thisProcess,
} from './run-file.ts';
import { INPUTS_FILE, type RunInputs } from './run-inputs.ts';
import type { RunStore } from './run-store.ts';

const HEARTBEAT_MS = 500;

interface RunSource {
  id: string;
  result(): RunResult;
  given?: { stored(isOver: boolean): RunInputs; observe?(evidence: Evidence): void };
  cancel(): void;
  warn(message: string): void;
}

/** The one writer of a run's folder. It never rejects: what can't be saved becomes a warning, and the run goes on. */
export class RunWriter {
  private readonly folder: string;
  private readonly writes: CoalescedWrite;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: RunStore,
    private readonly run: RunSource,
  ) {
    this.folder = store.folderOf(run.id);
    const adapter = new DataFile<RunFile | null>(join(this.folder, RUN_FILE), {
      parse: JSON.parse,
      stringify: JSON.stringify,
    });
    const db = new Low(adapter, null);
    this.writes = new CoalescedWrite(
      async () => {
        await mkdir(this.folder, { recursive: true });
        db.data = { version: RUN_VERSION, owner: thisProcess(), result: run.result() };
        await db.write();
      },
      (error) => this.report('The results', error),
    );
  }

  async open(): Promise<void> {
    this.heartbeat = setInterval(() => void this.beat(), HEARTBEAT_MS).unref();
    this.save();
    await this.writes.flush();
    await this.saveInputs(false);
  }

  save(): void {
    this.writes.request();
  }

  /** Gives the folder, unless nothing could be saved. An attempt that will be retried goes into a folder of its own. */
  saveEvidence(testId: string, outcome: Outcome, retriedAttempt?: number): string | undefined {
    this.run.given?.observe?.(outcome.evidence);
    const folder = this.store.evidenceFolderOf(this.run.id, testId, retriedAttempt);
    // The run's result has only the verdict that came of all attempts.
    const ending = retriedAttempt ? endingSchema.parse(outcome.verdict) : undefined;
    const failed = (error: unknown) => this.report('Some evidence', error);
    try {
      // A test's slot waits for this. With hundreds ending at once, each trip through the event loop is a long wait.
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, EVIDENCE_FILE), JSON.stringify({ version: RUN_VERSION, ...outcome.evidence, ending }));
    } catch (error) {
      failed(error);
      return undefined;
    }
    const files = outcome.attachments.filter(({ name }) => /^\w[\w.-]*$/.test(name) && name !== EVIDENCE_FILE);
    for (const { name, base64 } of files) {
      try {
        writeFileSync(join(folder, name), base64, 'base64');
      } catch (error) {
        failed(error);
      }
    }
    return folder;
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.saveInputs(true);
    this.save();
    await this.writes.flush();
    const { tests: _, ...result } = this.run.result();
    // Readers fall back on the run's own file, so neither of these failing loses anything.
    await Promise.allSettled([
      writeFile(join(this.folder, OVERVIEW_FILE), JSON.stringify({ version: RUN_VERSION, result })),
      rm(join(this.folder, CANCEL_FILE), { force: true }),
    ]);
  }

  private async saveInputs(isOver: boolean): Promise<void> {
    const inputs = this.run.given?.stored(isOver);
    if (!inputs) return;
    try {
      await mkdir(this.folder, { recursive: true });
      await writeFileAtomic(join(this.folder, INPUTS_FILE), JSON.stringify({ version: RUN_VERSION, ...inputs }), {
        fsync: false,
      });
    } catch (error) {
      this.report('The results', error);
    }
  }

  private async beat(): Promise<void> {
    const now = new Date();
    const [request] = await Promise.allSettled([
      access(join(this.folder, CANCEL_FILE)),
      utimes(join(this.folder, RUN_FILE), now, now),
    ]);
    if (request.status === 'fulfilled') this.run.cancel();
  }

  private report(what: string, error: unknown): void {
    // Node's messages end with the file's name, which would make one warning of each test's.
    const why = hasCode(error, 'ENOSPC', 'EDQUOT') ? 'the disk is full' : messageOf(error).split(',')[0];
    this.run.warn(`${what} could not be saved in ${this.folder}: ${why}.`);
  }
}
