import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Settings, settingsSchema } from '../../src/config/settings.ts';
import { type Job, type JobHooks, outcomeWithoutPage } from '../../src/program/job.ts';
import { Service } from '../../src/runner/service.ts';
import { suiteFromData } from '../../src/suite/load.ts';
import { PIXEL_PNG, sampleEvidence } from './sample-run.ts';

/** A real service whose runtime needs no browser: a test fails when its title says so. */
export async function scriptedService(
  settings: Partial<Settings> = {},
  beforeJob?: (job: Job, hooks: JobHooks) => unknown,
) {
  const root = await mkdtemp(join(tmpdir(), 'plainproof-scripted-'));
  const run = async (job: Job, hooks: JobHooks) => {
    await beforeJob?.(job, hooks);
    if (hooks.signal.aborted) return outcomeWithoutPage('cancelled', 'Stopped.');
    return {
      ...outcomeWithoutPage(job.title.includes('fails') ? 'failed' : 'passed', `As scripted: ${job.title}`),
      evidence: sampleEvidence(job.title),
      attachments: [{ name: 'final.png', contentType: 'image/png', base64: PIXEL_PNG.toString('base64') }],
    };
  };
  const all = { ...settingsSchema.parse({}), home: join(root, 'home'), workspace: join(root, 'work'), ...settings };
  const service = new Service(all, async () => ({ run, close: async () => {} }));
  const runTests = async (titles: string[], changes: Partial<Settings> = {}) => {
    const tests = titles.map((title) => ({ title, steps: ['Click Save'], expected: '"Saved" is shown' }));
    const suite = suiteFromData({ name: 'Shop', url: 'http://127.0.0.1:9', tests });
    const started = await service.startRun({ suites: [suite], settings: changes });
    await started.done;
    return started.result();
  };
  return { root, service, runTests };
}
