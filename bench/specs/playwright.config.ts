import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

const { BENCH_APP: app, BENCH_URL: baseURL, PLAINPROOF_BROWSER_PATH: executablePath } = process.env;

/** The peer keeps no evidence, and gives up on a missing element after 5 s as we do, where its default is 30 s. */
export default defineConfig({
  testMatch: `${app}.spec.ts`,
  globalSetup: app === 'carddemo' ? './sign-on.ts' : undefined,
  fullyParallel: true,
  reporter: 'json',
  outputDir: resolve('test-results'),
  use: { baseURL, actionTimeout: 5000, launchOptions: { executablePath } },
});
