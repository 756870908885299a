import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { findFirefox } from '../../src/drivers/playwright/firefox/find.ts';
import { condaPrefix } from './conda.ts';

/** The installed Firefox, which `npm test` sees to where it may. Without root, conda-forge's. */
export async function firefoxForTests(): Promise<string> {
  const installed = await findFirefox(process.env.PLAINPROOF_FIREFOX_PATH);
  if (installed) return installed;
  // That package brings none of the libraries that it needs.
  const prefix = await condaPrefix('firefox gtk3 alsa-lib dbus xorg-libx11');
  const script = `#!/bin/sh\nLD_LIBRARY_PATH="${prefix}/lib" exec "${prefix}/bin/firefox" "$@"\n`;
  const path = join(prefix, 'start-firefox');
  await writeFileAtomic(path, script, { mode: 0o755 });
  return path;
}
