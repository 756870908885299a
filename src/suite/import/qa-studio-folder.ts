import { basename, dirname, relative, sep } from 'node:path';
import { buildSuite } from '../build-suite.ts';
import type { LoadedSuite } from '../parse-suite.ts';
import type { Test } from '../schema.ts';

/** QA Studio keeps one test in each file, so a folder of them is one suite, with a module for each subfolder. */
export function joinQaStudioFiles(folder: string, parts: LoadedSuite[]): LoadedSuite {
  const name = basename(folder);
  const origins = [...new Set(parts.flatMap(({ suite }) => suite.url ?? []))];
  // A file with no address needs --url, which QA Studio then applies to every test.
  const url = parts.every(({ suite }) => suite.url) ? origins[0] : undefined;
  const modules = new Map<string, Partial<Test>[]>();
  const notes: string[] = [];
  for (const { suite, file = '', notes: own } of parts) {
    const path = relative(folder, file);
    const module = dirname(path) === '.' ? name : dirname(path).replaceAll(sep, '/');
    if (!modules.has(module)) modules.set(module, []);
    for (const { id, ...test } of suite.modules.flatMap((each) => each.tests)) {
      const start = url && suite.url !== url ? `${suite.url}${test.start ?? ''}` : test.start;
      // A copy has no source lines, which would mislead beside the name of a folder.
      modules.get(module)?.push(structuredClone({ ...test, start }));
    }
    notes.push(...own.map((note) => `${path}: ${note}`));
  }
  const others = origins.filter((origin) => origin !== url);
  if (others.length > 0) {
    notes.push(
      url
        ? `--url replaces only ${url}. Some tests start at ${others.join(', ')}.`
        : `Some tests have no address, so give --url. It also replaces ${others.join(', ')} in the others.`,
    );
  }
  const draft = {
    url,
    allowedOrigins: url && others.length > 0 ? others : undefined,
    modules: [...modules].map(([each, tests]) => ({ name: each, tests })),
  };
  return { suite: buildSuite(draft, name), file: folder, format: 'qa-studio', notes };
}
