import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Case, digest, type RunningApp, type Selection, type Trial } from './cases.ts';

/** «on the correct page¦on the broken page» */
const DIFFERENCE = /«([^¦]*)¦([^»]*)»/g;
const PRELUDE = `<!doctype html><meta charset=utf-8><title>Example</title>
<script>const request = (status, ms) => fetch('/api', { method: 'POST', headers: { status, ms } })</script><body>`;

const lines = z.array(z.string()).min(1);
const fileSchema = z.array(z.strictObject({ id: z.string(), page: z.string(), literal: lines, free: lines }));

type Wording = 'literal' | 'free';
interface Page extends Case {
  pair: string;
  html: string;
  lines: string[];
}

export async function loadPages(folder: string, wording: Wording): Promise<Page[]> {
  const pages: Page[] = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.yaml'))) {
    const kind = basename(file, '.yaml');
    for (const pair of fileSchema.parse(parse(await readFile(join(folder, file), 'utf8')))) {
      const [correct, broken] = [pair.page.replace(DIFFERENCE, '$1'), pair.page.replace(DIFFERENCE, '$2')];
      const add = (truth: Case['truth'], html: string): void => {
        const name = `${pair.id} (${truth === 'passed' ? 'correct' : 'broken'})`;
        const id = `T-${digest(`${wording} ${name}`).slice(0, 8)}`;
        pages.push({ id, name, kind, truth, html, pair: pair.id, lines: pair[wording] });
      };
      add('passed', correct);
      if (broken !== correct) add('failed', broken);
    }
  }
  return pages.sort((a, b) => a.id.localeCompare(b.id));
}

/** The kinds take turns. A pair gives only one page, so whoever answers cannot compare the two. */
function sampleOf(pages: Page[], size: number): Page[] {
  const singles = pages.filter((page) => pages.find((other) => other.pair === page.pair) === page);
  const turn = (page: Page): number => singles.filter((other) => other.kind === page.kind).indexOf(page);
  return singles.toSorted((a, b) => turn(a) - turn(b)).slice(0, size);
}

export async function servePages(pages: Page[]): Promise<RunningApp> {
  const server = createServer(({ url, headers }, response) => {
    if (url === '/api')
      return void setTimeout(() => response.writeHead(Number(headers.status)).end(), Number(headers.ms));
    const html = pages.find((page) => url === `/${page.id}`)?.html ?? '';
    response.writeHead(200, { 'content-type': 'text/html' }).end(PRELUDE + html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => void server.close().closeAllConnections(),
  };
}

export async function misleadingTrials(wording: Wording, { heldOut, sample }: Selection): Promise<Trial[]> {
  const all = await loadPages(heldOut ? 'evals/held-out' : 'evals/misleading', wording);
  const pages = sample === undefined ? all : sampleOf(all, sample);
  const tests = pages.map(({ id, lines }) => ({
    id,
    title: id,
    start: `/${id}`,
    steps: lines.slice(0, -1),
    expected: lines.slice(-1),
  }));
  const suite = { name: 'Pages', parallel: true, modules: [{ name: 'Pages', tests }] };
  const trialOn = (served: Page[]): Trial => ({
    app: `misleading, ${wording}`,
    suite,
    cases: served,
    start: () => servePages(served),
  });
  const twins = pages.flatMap(({ id, pair, truth }) =>
    all.filter((other) => other.pair === pair && other.truth !== truth).map((twin) => ({ ...twin, id })),
  );
  return [{ ...trialOn(pages), reversed: trialOn(twins) }];
}
