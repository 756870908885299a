import type { LoadedSuite } from '../../suite/load.ts';
import { suiteToAdt, suiteToYaml } from '../../suite/write.ts';

interface Exporter {
  extension: string;
  write(loaded: LoadedSuite): string | Promise<ArrayBuffer>;
}

export const EXPORTERS = new Map<string, Exporter>([
  ['yaml', { extension: 'yaml', write: ({ suite }) => suiteToYaml(suite) }],
  ['adt', { extension: 'adt.yaml', write: ({ suite }) => suiteToAdt(suite) }],
  ['playwright', { extension: 'playwright.zip', write: zippedPlaywrightProject }],
]);

/** A download has no other place for what the command line prints, so that goes in a file. */
async function zippedPlaywrightProject(loaded: LoadedSuite): Promise<ArrayBuffer> {
  const { toPlaywright } = await import('../../export/to-playwright.ts');
  const { strToU8, zipSync } = await import('fflate');
  const { files, notes } = await toPlaywright(loaded);
  if (notes.length > 0) files.set('NOTES.txt', `${notes.join('\n')}\n`);
  const entries = [...files].map(([path, text]) => [path, strToU8(text)]);
  return Uint8Array.from(zipSync(Object.fromEntries(entries))).buffer;
}
