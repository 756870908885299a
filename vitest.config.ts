import { defineConfig } from 'vitest/config';

/** Each starts other big programs many times over. With them, a slow machine would need over ten minutes. */
const LONG = [
  'tests/beyond/audits.test.ts',
  'tests/cloud/commands.test.ts',
  'tests/cloud/queue.test.ts',
  'tests/export/playwright.test.ts',
  'tests/view/end-to-end.test.ts',
];

function filesFor(mode: string): { include: string[]; exclude?: string[] } {
  if (mode === 'long') return { include: LONG };
  if (mode !== 'short') return { include: ['tests/**/*.test.ts'] };
  console.log(`Left to "npm run test:long": ${LONG.join(', ')}`);
  return { include: ['tests/**/*.test.ts'], exclude: LONG };
}

export default defineConfig(({ mode }) => ({
  test: {
    ...filesFor(mode),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Much of a browser test is waiting, so more workers than cores still pays.
    maxWorkers: 3,
    // Loading Playwright and the sources afresh for each file would take a tenth of the time.
    isolate: false,
    setupFiles: ['tests/support/each-file.ts'],
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_ACCESS_KEY_ID: 'test-key',
      AWS_SECRET_ACCESS_KEY: 'test-secret',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  },
}));
