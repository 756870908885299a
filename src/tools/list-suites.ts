import { z } from 'zod';
import { clip } from '../program/clip.ts';
import { messageOf } from '../program/user-error.ts';
import { oneLine } from '../reports/printable.ts';
import { count } from '../reports/wording.ts';
import type { Workspace } from '../runner/workspace.ts';
import { clipStrings } from './bounds.ts';
import { fill } from './reply.ts';
import { defineTool } from './tool.ts';

const SUITES_PER_PAGE = 40;

export const listSuites = defineTool({
  name: 'list_suites',
  description: "List the suite files in the workspace or, given suite, that suite's tests with their ids.",
  annotations: { readOnlyHint: true },
  input: z.strictObject({ suite: z.string().min(1).optional(), offset: z.number().int().min(0).optional() }),
  async handle({ suite, offset = 0 }, { service: { workspace }, room }) {
    const { key, total, items } = await (suite ? testsOf(workspace, suite, offset) : suitesIn(workspace, offset));
    const head = `${count(total, key.slice(0, -1))} in ${suite ?? `the workspace, ${workspace.root}`}`;
    const then = total
      ? 'Call run_suite with a path as suite, and only to choose tests by id.'
      : 'Call run_suite with tests and url, or save_suite to write a suite.';
    return fill(room, items.length, (length) => {
      const shown = items.slice(0, length);
      const nextOffset = offset + length < total ? offset + length : undefined;
      return {
        next: nextOffset ? `For more, call again with offset ${nextOffset}. ${then}` : then,
        text: [head, ...shown.map(({ row }) => oneLine(row))].join('\n'),
        data: { workspace: workspace.root, [key]: shown.map(({ entry }) => entry), total, nextOffset },
      };
    });
  },
});

interface Listed {
  row: string;
  entry: Record<string, unknown>;
}

async function suitesIn(workspace: Workspace, offset: number) {
  const paths = await workspace.findSuites();
  const describe = async (path: string): Promise<Listed> => {
    try {
      const [loaded] = await workspace.load([path]);
      const tests = loaded?.suite.modules.flatMap((module) => module.tests).length ?? 0;
      const { name, url } = clipStrings({ name: loaded?.suite.name, url: loaded?.suite.url }, 200);
      const row = `${path}: ${name}, ${count(tests, 'test')}${url ? `, ${url}` : ''}`;
      return { row, entry: { path, name, url, tests, format: loaded?.format } };
    } catch (error) {
      const problem = clip(messageOf(error), 400);
      return { row: `${path} does not load: ${problem}`, entry: { path, problem } };
    }
  };
  const items = await Promise.all(paths.slice(offset, offset + SUITES_PER_PAGE).map(describe));
  return { key: 'suites', total: paths.length, items };
}

async function testsOf(workspace: Workspace, path: string, offset: number) {
  const modules = (await workspace.load([path])).flatMap(({ suite }) => suite.modules);
  const tests = modules.flatMap(({ name, tests }) =>
    tests.map(({ id, title, tags }) => ({ id, title: clip(title, 200), module: clip(name, 200), tags })),
  );
  const items = tests.slice(offset).map((entry): Listed => {
    const tags = entry.tags?.length ? ` [${entry.tags.join(', ')}]` : '';
    return { row: `${entry.id}: ${entry.title} (${entry.module})${tags}`, entry };
  });
  return { key: 'tests', total: tests.length, items };
}
