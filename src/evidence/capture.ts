import { firstLine } from '../drivers/action-error.ts';
import { need } from '../drivers/capabilities.ts';
import type { Driver } from '../drivers/driver.ts';
import type { Attachment, Job } from '../program/job.ts';
import type { Verdict } from '../program/result.ts';
import type { Pictures } from './pictures.ts';
import type { Secrets } from './secrets.ts';

const MAX_FRAMES = 300;
const FINISH_MS = 30_000;

type Ending = Pick<Verdict, 'status' | 'reason'>;

interface Parts {
  job: Pick<Job, 'capture'>;
  driver: Driver;
  secrets: Secrets;
  pictures: Pictures;
}

/** A test's trace and video, when they are asked for. Trouble with either is noted, and changes no verdict. */
export class Capture {
  private tracing?: Promise<unknown>;
  private readonly frames: string[] = [];
  private missedFrames = 0;

  constructor(private readonly parts: Parts) {}

  async start(): Promise<void> {
    const { job, driver } = this.parts;
    if (job.capture.trace) this.tracing = driver.trace?.start();
    // `finish` says why there is no trace.
    await this.tracing?.catch(() => {});
  }

  async beginLine(text: string): Promise<void> {
    await this.addFrame();
    // A trace that has broken is reported at the end.
    if (this.tracing) await this.parts.driver.trace?.beginLine(text).catch(() => {});
  }

  /** A film of every moment could not be masked, so the video is made of masked screenshots. */
  async addFrame(): Promise<void> {
    const { job, driver, pictures } = this.parts;
    if (!job.capture.video) return;
    // The line that follows meets the same trouble, and reports it.
    await driver.sight().catch(() => {});
    const frame = this.frames.length < MAX_FRAMES ? await pictures.videoFrame() : undefined;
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
      const images = this.parts.secrets.hasOwn ? 'images, ' : '';
      notes.push(`The trace leaves out ${images}cookies, credentials and the bodies of requests and responses.`);
    }
    return notes;
  }

  private async video(): Promise<Buffer> {
    await this.addFrame();
    const frames = this.frames.filter((frame) => !this.parts.pictures.isSpoilt(frame));
    this.missedFrames += this.frames.length - frames.length;
    if (!frames.length) throw new Error('it needs Chromium or Firefox, and a page that can be pictured');
    return (await import('./video.ts')).videoOf(frames);
  }

  private async trace({ status, reason }: Ending): Promise<Buffer> {
    const { driver, secrets } = this.parts;
    await this.tracing;
    const { archive, cookies } = await need(driver.trace, 'make one').stop();
    const { basicAuth, headers = {} } = driver.options.browser ?? {};
    const credentials = [...cookies, basicAuth?.password ?? '', ...Object.values(headers)];
    const { scrubTrace } = await import('./trace.ts');
    return scrubTrace(archive, { secrets, credentials, failure: status === 'passed' ? undefined : reason });
  }
}
