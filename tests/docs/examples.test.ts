import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { SCHEMA_FILES } from '../../scripts/schemas.ts';
import { buildProgram } from '../../src/cli/program.ts';
import { conclusionText } from '../../src/cli/result-text.ts';
import { parseConfigFile } from '../../src/config/config-file.ts';
import { failuresMarkdown, summaryMarkdown } from '../../src/reports/markdown.ts';
import { CAUSES } from '../../src/reports/wording.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { problemsOf, testsOf } from '../suite/read.ts';
import { blocksIn, CONFIGS, PAGES, SUITES } from './manual.ts';

const program = await buildProgram(() => true);

const anchorsOf = (page) =>
  [...PAGES[page].matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
const validatorOf = (kind) =>
  new Ajv({ strict: false, logger: false }).compile(JSON.parse(SCHEMA_FILES[`docs/schemas/${kind}.json`]));

test('every suite loads, and fits the JSON Schema', async () => {
  const fits = validatorOf('suite');
  expect(SUITES.length).toBeGreaterThan(5);
  for (const { page, code } of SUITES) {
    expect(await problemsOf(code), page).toEqual([]);
    expect(fits(parse(code)) || fits.errors, code).toBe(true);
  }
  expect(fits({ tests: [{ title: 'A', stepz: [] }] })).toBe(false);
});

test('every config file loads, and fits the JSON Schema', () => {
  const fits = validatorOf('config');
  expect(CONFIGS.length).toBeGreaterThan(2);
  for (const { page, code } of CONFIGS) {
    parseConfigFile(code, page);
    expect(fits(parse(code)) || fits.errors, code).toBe(true);
  }
  expect([fits({ parallel: 'many' }), fits({ workspace: '.' })]).toEqual([false, false]);
});

test.each(Object.keys(SCHEMA_FILES))('%s is current (npm run docs)', (path) => {
  expect(readFileSync(path, 'utf8') === SCHEMA_FILES[path]).toBe(true);
});

test("a newcomer's first suites need no model", async () => {
  const first = SUITES.filter(({ page }) => /README|getting-started/.test(page));
  const tests = (await Promise.all(first.map(({ code }) => testsOf(code)))).flat();
  const lines = tests.flatMap((each) => each.lines);
  expect(lines.length).toBeGreaterThan(5);
  expect(lines.filter(({ text, role }) => !parsePhrase(text, role))).toEqual([]);
});

test('every line that Hard pages and Troubleshooting advise is a built-in phrase', () => {
  const widgets = PAGES['docs/hard-pages.md'].split('## Clicks')[0];
  const lines = [widgets, PAGES['docs/troubleshooting.md']].flatMap((text) =>
    [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code).filter((code) => /^[A-Z][a-z]+ /.test(code)),
  );
  expect(lines.length).toBeGreaterThan(15);
  expect(lines.filter((line) => !parsePhrase(line, 'step'))).toEqual([]);
});

test('every command exists, with its flags', () => {
  const named = (parent, name) => parent?.commands.find((command) => command.name() === name);
  const inline = Object.values(PAGES).flatMap((text) => text.match(/(?<=`)plainproof [a-z][^`\n]*/g) ?? []);
  const inBlocks = [...blocksIn('sh'), ...blocksIn('yaml')].flatMap(
    ({ code }) => code.match(/(?<=^(?!#)(?:[^#\n]* )?)plainproof [a-z][^#|\n]*/gm) ?? [],
  );
  expect(inBlocks.length).toBeGreaterThan(20);
  const unknown = [...inline, ...inBlocks].filter((line) => {
    const [, name, ...words] = line.replace(/"[^"]*"|'[^']*'/g, 'TEXT').split(/ +/);
    const command = named(named(program, name), words[0]) ?? named(program, name);
    const flags = command?.options.flatMap(({ long, short }) => [long, short]);
    return !flags || words.some((word) => /^--?[a-z]/.test(word) && !flags.includes(word.split('=')[0]));
  });
  expect(unknown).toEqual([]);
});

test('every link leads to a file and a heading', () => {
  const broken = Object.entries(PAGES).flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const isThere = existsSync(target) && (!anchor || !PAGES[target] || anchorsOf(target).includes(anchor));
      return isThere ? [] : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('every cause in the source has a title, and a heading in Troubleshooting', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(join('src', path), 'utf8'))
    .join('\n');
  const written = [...source.matchAll(/(?:status: [^,\n]+,\s+cause: |new Undecided\(\s*)'([a-z-]+)'/g)];
  expect(Object.keys(CAUSES)).toEqual(expect.arrayContaining([...new Set(written.map(([, cause]) => cause))]));
  expect(written.length).toBeGreaterThan(20);
  expect(anchorsOf('docs/troubleshooting.md')).toEqual(expect.arrayContaining(Object.keys(CAUSES)));
});

test('the terminal and the reports point to the heading of the cause', () => {
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  const stopped = { id: 'a', title: 'A', module: 'M', status: 'inconclusive', cause: 'origin', reason: 'It left.' };
  const summary = { total: 1, passed: 0, failed: 0, inconclusive: 1, error: 0, skipped: 0, cancelled: 0 };
  const tests = [{ ...stopped, durationMs: 1, usage }];
  const result = { runId: 'r', name: 'Shop', state: 'finished', durationMs: 1, summary, usage, tests };
  const texts = [
    conclusionText(result, {}),
    summaryMarkdown(result),
    failuresMarkdown({ result, evidence: new Map() }),
  ];
  for (const text of texts) expect(text).toMatch(/docs\/troubleshooting\.md\\?#origin/);
});
