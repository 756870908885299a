import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CONFIG_FILE, type Settings } from '../config/settings.ts';
import { findFirefox } from '../drivers/playwright/firefox/find.ts';
import { checkModel, connectModel, modelOptions } from '../models/connect.ts';
import { ADD_ON_NAMES, ADD_ONS, findAddOn, installCommand } from '../program/add-ons.ts';
import { messageOf } from '../program/user-error.ts';
import { untilAborted } from '../program/waiting.ts';
import { openBucket } from '../store/open-bucket.ts';
import { readSecretsManager } from './secrets-manager.ts';
import { tryRuntime } from './try-runtime.ts';

export interface Finding {
  name: string;
  ok: boolean;
  detail: string;
}

/** Each resolves with what it found, or rejects with what is wrong. */
export type Checks = Record<string, (settings: Settings, signal: AbortSignal) => Promise<string>>;

const CHECKS: Checks = {
  'Node.js': async () => {
    const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
    const isSupported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
    if (!isSupported) throw new Error(`${process.version} is not supported. Use 20.19, or 22.12 or later.`);
    return process.version;
  },

  Settings: async ({ configFile, workspace }) => configFile ?? `No ${CONFIG_FILE} in ${workspace}; none is needed`,

  'Data folder': async ({ home }) => {
    await mkdir(home, { recursive: true });
    const probe = await mkdtemp(join(home, 'doctor-'));
    await writeFile(join(probe, 'probe'), 'probe').finally(() => rm(probe, { recursive: true }));
    return home;
  },

  Evidence: async (settings) => {
    const bucket = await openBucket(settings);
    await bucket?.check();
    return bucket ? `On disk, and in s3://${bucket.name}` : 'On disk';
  },

  Browser: async ({ runtime, browser: browserNames, browserPath, firefoxPath, headed, proxy }) => {
    if (runtime !== 'local') return `None is needed here with the ${runtime} runtime`;
    const { executableOf, launchBrowser } = await import('../drivers/playwright/browser.ts');
    const tried = browserNames.map(async (browserName) => {
      const options = { browserName, browserPath, firefoxPath, headed, proxy };
      const browser = await launchBrowser(options);
      await browser.newPage().finally(() => browser.close());
      const path = await executableOf(options);
      return `${browserName} ${browser.version()}${path ? ` (${path})` : ''}`;
    });
    // Each is closed again before the first problem is told.
    await Promise.allSettled(tried);
    const found = await Promise.all(tried);
    const spare = browserNames.includes('firefox') ? undefined : await findFirefox(firefoxPath);
    return [...found, ...(spare ? [`--browser firefox would use ${spare}`] : [])].join('; ');
  },

  // Lines ask for these, not settings, so a missing one is no problem yet.
  'Add-ons': async () =>
    ADD_ON_NAMES.map((name) =>
      findAddOn(name)
        ? `${name} is installed`
        : `${name} is not installed. ${ADD_ONS[name].neededBy} need it: ${installCommand(name)}`,
    ).join('; '),

  Runtime: (settings) => tryRuntime(settings),

  Secrets: async ({ awsSecretId }) => {
    if (!awsSecretId) return 'From PLAINPROOF_SECRET_NAME variables';
    return `From variables, and from ${awsSecretId}: ${[...(await readSecretsManager(awsSecretId)).keys()].join(', ')}`;
  },

  Model: async (settings, signal) => {
    const { model } = settings;
    if (!model) return "Not set: none in a shell, and the host's assistant under MCP";
    if (model === 'none') return 'none: only literal and recorded lines run';
    if (model === 'host') return "host: the MCP host's assistant answers";
    const { inputTokens, outputTokens } = await checkModel(connectModel(model, modelOptions(settings)), signal);
    return `${model} answered one question (${inputTokens + outputTokens} tokens)`;
  },
};

/** A model, a runtime or an app that never answers is a finding too. */
const LIMIT_MS = 30_000;

/** Tries everything that a run depends on. With an API model, that costs one small call. `more` are by name. */
export function diagnose(settings: Settings, more: Checks = {}, limitMs = LIMIT_MS): Promise<Finding[]> {
  const late = `No answer within ${limitMs / 1000} seconds.`;
  return Promise.all(
    Object.entries({ ...CHECKS, ...more }).map(([name, check]) => {
      const signal = AbortSignal.timeout(limitMs);
      return untilAborted(check(settings, signal), signal).then(
        (detail) => ({ name, ok: true, detail }),
        (error: unknown) => ({ name, ok: false, detail: signal.aborted ? late : messageOf(error) }),
      );
    }),
  );
}
