import { createRequire } from 'node:module';

/** Loaded on first use. `import` would first scan its megabytes of CommonJS for names, which takes a third longer. */
export function loadPlaywright(): typeof import('playwright-core') {
  return createRequire(import.meta.url)('playwright-core');
}
