import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Ending } from '../agent/ending.ts';
import type { Parts } from '../agent/ops/services.ts';
import { firstLine } from '../drivers/action-error.ts';
import { screenshot } from '../drivers/playwright/screenshot.ts';
import type { Attachment } from '../program/job.ts';

const MAX_FRAMES = 300;
const FINISH_MS = 30_000;

/** A test's trace and video, when they are asked for. ActionError with either is noted, and changes no verdict. */
export class Capture {
  private tracing?: Promise<unknown>;
  private isInLine = false;
  private readonly frames: string[] = [];
  private missedFrames = 0;

  constructor(private readonly parts: Parts) {}

  async start(): Promise<void> {
    const { job, driver } = this.parts;
    // Playwright's own pictures can't be masked.
    if (job.capture.trace) this.tracing = driver.context.tracing.start({ snapshots: true, screenshots: false });
    await this.tracing?.catch(() => {});
  }

  async beginLine(text: string): Promise<void> {
    await this.addFrame();
    if (!this.tracing) return;
    const { tracing } = this.parts.driver.context;
    if (this.isInLine) await tracing.groupEnd().catch(() => {});
    this.isInLine = true;
    await tracing.group(text).catch(() => {});
  }

  /** A film of every moment could not be masked, so the video is made of masked screenshots. */
  async addFrame(): Promise<void> {
    const { job, driver, secrets } = this.parts;
    if (!job.capture.video) return;
    const take = async (): Promise<string | undefined> => {
      const image = (await driver.tabs.cdp())?.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
      return image && (await driver.responsive(image))?.data;
    };
    await driver.sight().catch(() => {});
    const holdsSecret = secrets.isEmpty ? undefined : secrets.occurIn;
    const frame = this.frames.length < MAX_FRAMES ? await screenshot(driver, { holdsSecret, take }) : undefined;
    if (!frame) this.missedFrames++;
    else if (frame !== this.frames.at(-1)) this.frames.push(frame);
  }

  /** Attaches what was made, and gives the notes for the evidence. */
  async finish(ending: Ending, attachments: Attachment[]): Promise<string[] | undefined> {
    const { trace, video } = this.parts.job.capture;
    if (!trace && !video) return undefined;
    if (ending.status === 'cancelled') return ['The test was cancelled, so no trace or video was kept.'];
    const notes: string[] = [];
    const attach = async (name: string, contentType: string, making: Promise<Buffer>): Promise<void> => {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(new Error('it took too long')), FINISH_MS);
      });
      await Promise.race([making, late])
        .then((bytes) => attachments.push({ name, contentType, base64: bytes.toString('base64') }))
        .catch((error: unknown) => notes.push(`There is no ${name}: ${firstLine(error)}.`));
      clearTimeout(timer);
    };
    if (video) await attach('video.webm', 'video/webm', this.video());
    if (this.frames.length && this.missedFrames)
      notes.push(
        `The video lacks ${this.missedFrames} of the test's steps, at which no masked picture could be taken.`,
      );
    if (trace) await attach('trace.zip', 'application/zip', this.trace(ending));
    if (attachments.some(({ name }) => name === 'trace.zip')) {
      const images = this.parts.secrets.isEmpty ? '' : 'images, ';
      notes.push(`The trace leaves out ${images}cookies, credentials and the bodies of requests and responses.`);
    }
    return notes;
  }

  private async video(): Promise<Buffer> {
    await this.addFrame();
    if (!this.frames.length) throw new Error('it needs Chromium, and a page that can be pictured');
    return (await import('./video.ts')).videoOf(this.frames);
  }

  private async trace({ status, reason }: Ending): Promise<Buffer> {
    const { job, driver, secrets, variables } = this.parts;
    await this.tracing;
    const folder = await mkdtemp(join(tmpdir(), 'plainproof-trace-'));
    try {
      const path = join(folder, 'trace.zip');
      const cookies = await driver.context.cookies();
      await driver.context.tracing.stop({ path });
      const { basicAuth, headers = {} } = variables.expand(job.browser);
      const credentials = [...cookies.map(({ value }) => value), basicAuth?.password ?? '', ...Object.values(headers)];
      const { scrubTrace } = await import('./trace.ts');
      return scrubTrace(await readFile(path), {
        secrets,
        credentials,
        failure: status === 'passed' ? undefined : reason,
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
