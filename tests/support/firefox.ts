import { findFirefox } from '../../src/drivers/playwright/firefox/find.ts';
import { condaProgram } from './conda.ts';

/** The installed Firefox, which `npm test` sees to where it may. Without root, conda-forge's. */
export async function firefoxForTests(): Promise<string> {
  return (await findFirefox(process.env.PLAINPROOF_FIREFOX_PATH)) ?? condaProgram('firefox', 'firefox');
}
