import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { findBrowser } from '../../src/drivers/playwright/browser.ts';

const home = dirname(createRequire(import.meta.url).resolve('@playwright/test/package.json'));

export interface SpecResult {
  status: string;
  error: string;
}

/** Runs an exported project, which can import @playwright/test and nothing else. Gives results by test id. */
export async function runPlaywright(folder: string, env: Record<string, string>, args: string[] = []) {
  const link = join(folder, 'node_modules/@playwright/test');
  mkdirSync(dirname(link), { recursive: true });
  if (!existsSync(link)) symlinkSync(home, link, 'junction');
  const browser = await findBrowser(process.env.PLAINPROOF_BROWSER_PATH);
  const child = spawn(process.execPath, [join(home, 'cli.js'), 'test', '--reporter=json', ...args], {
    cwd: folder,
    env: { ...process.env, PLAINPROOF_BROWSER_PATH: browser, ...env },
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!stdout) throw new Error(stderr);
  const report: JSONReport = JSON.parse(stdout);
  if (report.errors.length) throw new Error(report.errors.map(({ message }) => message).join('\n'));

  const results: Record<string, SpecResult> = {};
  const visit = ({ specs, suites = [] }: JSONReportSuite): void => {
    for (const { title, file, tests } of specs) {
      const { status = 'not-run', error } = tests[0]?.results.at(-1) ?? {};
      if (file.endsWith('.spec.ts') || status !== 'passed')
        results[title.split(': ')[0] ?? title] = { status, error: stripVTControlCharacters(error?.message ?? '') };
    }
    suites.forEach(visit);
  };
  report.suites.forEach(visit);
  return { results, seconds: report.stats.duration / 1000 };
}

export const only = (ids: string[]): string[] => ['--grep', `\\b(${ids.join('|')}):`];
