// Test files share their worker's process, so each leaves it as it found it.
import { afterAll, vi } from 'vitest';
import { cleanUp } from './cleanups.ts';

const env = { ...process.env };

afterAll(async () => {
  await cleanUp();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
});
