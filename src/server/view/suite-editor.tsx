import { existsSync } from 'node:fs';
import { parse, relative } from 'node:path';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import pLimit from 'p-limit';
import { z } from 'zod';
import { shortHash } from '../../program/files.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { reviewSuite } from '../../runner/review-suite.ts';
import type { Service } from '../../runner/service.ts';
import { followRenames, freePath } from '../../runner/suite-changes.ts';
import type { Workspace } from '../../runner/workspace.ts';
import { type LoadedSuite, parseSuite } from '../../suite/load.ts';
import { suiteToYaml, toYaml } from '../../suite/write.ts';
import type { AccessEnv } from '../access/rights.ts';
import type { EditorData, SaveReply } from './client-data.ts';
import { action, ClientPage } from './client-page.tsx';
import { needRunRight, Problem, page, type ViewContext } from './layout.tsx';
import { modelForView } from './start-run.ts';
import { freeName, isEditable, openSuiteFile } from './suite-files.ts';
import { inViewWords } from './view-words.ts';

const draftSchema = z.object({ path: z.string().trim(), text: z.string(), opened: z.string().optional() });

const idsOf = (loaded?: LoadedSuite): string[] =>
  loaded?.suite.modules.flatMap(({ tests }) => tests.map(({ id }) => id)) ?? [];

export function editorRoutes(service: Service) {
  const { workspace, settings } = service;
  const app = new Hono<AccessEnv>().basePath('/suites');
  const oneAtATime = pLimit(1);

  function editor(c: ViewContext, draft: Pick<EditorData, 'path' | 'text'> & Partial<EditorData>) {
    needRunRight(c);
    const hasModel = modelForView(service) !== 'none';
    const data = { ids: [], notes: [], ...draft, hasModel, workspace: shortHash(workspace.root) };
    const title = draft.opened ? `Edit ${draft.path}` : 'New suite';
    return page(c, { title, section: 'Suites' }, <ClientPage name="editor" data={data} />);
  }
  const editCopy = (c: ViewContext, { suite, notes }: LoadedSuite, name: string) =>
    editor(c, { path: freeName(workspace, parse(name).name), text: suiteToYaml(suite), notes, isImport: true });

  app.get('/new', (c) => {
    const tests = [{ title: 'My first test', steps: [''], expected: [''] }];
    const url = settings.url && new URL(settings.url).origin;
    return editor(c, { path: freeName(workspace, 'my-app'), text: toYaml({ name: 'My app', url, tests }) });
  });

  app.get('/edit', async (c) => {
    if (!existsSync(await workspace.readable(c.req.query('path') ?? '')))
      throw new HTTPException(404, {
        message: 'That file is gone. Under Suites, "New suite" offers any unsaved changes to it.',
      });
    const file = await openSuiteFile(workspace, c.req.query('path'));
    const { path, text, loaded, problem } = file;
    const line = Number(c.req.query('line')) || undefined;
    if (isEditable(file))
      return editor(c, { path, text: withLf(text), opened: shortHash(text), ids: idsOf(loaded), line });
    if (!loaded) throw new UserError(problem);
    return editCopy(c, loaded, path);
  });

  app.post(
    '/review',
    action(draftSchema, async ({ path, text, opened }) => {
      const review = await reviewSuite(text, await workspace.readable(opened ? path : 'new-suite.yaml'), settings);
      return { ...review, problems: review.problems.map((each) => ({ ...each, fix: inViewWords(each.fix) })) };
    }),
  );

  app.post(
    '/save',
    action(draftSchema, (draft) => oneAtATime(() => save(workspace, draft))),
  );

  app.get('/import', (c) => importForm(c));

  app.post('/import', async (c) => {
    const { file } = await c.req.parseBody();
    if (typeof file !== 'object') return importForm(c, 'Choose a file.');
    try {
      const loaded = await parseSuite(Buffer.from(await file.arrayBuffer()), file.name, workspace.columns);
      return editCopy(c, loaded, file.name);
    } catch (error) {
      return importForm(c, messageOf(error));
    }
  });
  return app;
}

const withLf = (text: string): string => text.replace(/\r\n?/g, '\n');

async function save(
  workspace: Workspace,
  { path: given, text, opened }: z.infer<typeof draftSchema>,
): Promise<SaveReply> {
  if (!given) throw new UserError('Give the file a name, such as tests/login.yaml.');
  const file = await workspace.readable(parse(given).ext ? given : `${given}.yaml`);
  const path = relative(workspace.root, file);
  const current = existsSync(file) ? await openSuiteFile(workspace, path).catch(() => undefined) : undefined;
  // The second click of a double click finds its work done.
  if (current?.loaded && withLf(current.text) === text)
    return { path, opened: shortHash(current.text), ids: idsOf(current.loaded), notes: [] };
  if (opened && !existsSync(file)) return { conflict: 'deleted' };
  if (opened && current && shortHash(current.text) !== opened)
    return { conflict: 'changed', opened: shortHash(current.text) };
  const overwrite = Boolean(opened && current);
  if (!overwrite) await freePath(workspace, path);
  const content = current?.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  const loaded = await workspace.save(path, content, { overwrite });
  const notes = current?.loaded
    ? await followRenames(current.loaded, loaded, file).catch((error: unknown) => [messageOf(error)])
    : [];
  return { path, opened: shortHash(content), ids: idsOf(loaded), notes };
}

function importForm(c: ViewContext, problem?: string) {
  return page(
    c,
    { title: 'Import a suite', section: 'Suites', status: problem ? 422 : 200 },
    <>
      <h1>Import a suite</h1>
      <Problem message={problem} />
      <form class="card form spaced" method="post" enctype="multipart/form-data">
        <label>
          File <small>YAML, JSON, Gherkin, Markdown, CSV or Excel. You see the result before it is saved.</small>
          <input type="file" name="file" required />
        </label>
        <button type="submit" class="primary">
          Import
        </button>
      </form>
    </>,
  );
}
