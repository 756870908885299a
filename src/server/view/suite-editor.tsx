import { parse } from 'node:path';
import { Hono } from 'hono';
import { shortHash } from '../../program/files.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { suiteUrl } from '../../reports/view-urls.ts';
import type { Workspace } from '../../runner/workspace.ts';
import { parseSuite } from '../../suite/load.ts';
import { suiteToYaml } from '../../suite/write.ts';
import type { AccessEnv } from '../access/rights.ts';
import { formOf, Problem, page, type ViewContext } from './layout.tsx';
import { openSuiteFile } from './suite-files.ts';

const EXAMPLE = `name: My app
url: http://localhost:3000
tests:
  - title: Signing in
    steps:
      - Type "ann" into the Name field
      - Click "Sign in"
    expected: '"Welcome" is shown'
`;

interface Draft {
  path: string;
  text: string;
  /** Identifies the file's text when the editor opened. A new suite has none. */
  opened?: string;
  problem?: string;
  /** What an import could not carry over. */
  notes?: string[];
}

export function editorRoutes(workspace: Workspace) {
  const app = new Hono<AccessEnv>().basePath('/suites');

  app.get('/new', (c) => editor(c, { path: 'tests/my-app.yaml', text: EXAMPLE }));

  app.get('/edit', async (c) => {
    const { path, text, problem } = await openSuiteFile(workspace, c.req.query('path'));
    return editor(c, { path, text, problem, opened: shortHash(text) });
  });

  app.post('/save', async (c) => {
    const { path = '', text = '', opened } = await formOf(c);
    const draft: Draft = { path: path.trim(), text, opened };
    try {
      const current = opened ? (await openSuiteFile(workspace, path)).text : undefined;
      if (current !== undefined && shortHash(current) !== opened) {
        draft.opened = shortHash(current);
        throw new UserError('The file has changed since you opened it. Save again to replace it with this text.');
      }
      // Browsers send every line end as CRLF.
      const content = current?.includes('\r\n') ? text : text.replaceAll('\r\n', '\n');
      await workspace.save(draft.path, content, { overwrite: current !== undefined });
      return c.redirect(suiteUrl(draft.path), 303);
    } catch (error) {
      return editor(c, { ...draft, problem: messageOf(error) }, 422);
    }
  });

  app.get('/import', (c) => importForm(c));

  app.post('/import', async (c) => {
    const { file } = await c.req.parseBody();
    if (typeof file !== 'object') return importForm(c, 'Choose a file.');
    try {
      const { suite, notes } = await parseSuite(Buffer.from(await file.arrayBuffer()), file.name, workspace.columns);
      return editor(c, { path: `tests/${parse(file.name).name}.yaml`, text: suiteToYaml(suite), notes });
    } catch (error) {
      return importForm(c, messageOf(error));
    }
  });
  return app;
}

function editor(c: ViewContext, { path, text, opened, problem, notes }: Draft, status?: 422) {
  const title = opened ? `Edit ${path}` : 'New suite';
  return page(
    c,
    { title, section: 'Suites', status },
    <>
      <h1>{title}</h1>
      <Problem message={problem} />
      {notes?.map((note) => (
        <p class="notice inconclusive">{note}</p>
      ))}
      <form class="card form spaced" method="post" action="/suites/save">
        {opened && <input type="hidden" name="opened" value={opened} />}
        <label hidden={!!opened}>
          File
          <input name="path" value={path} required />
        </label>
        <label>
          Suite
          {/* Browsers drop a text area's first line end. */}
          <textarea name="text" rows={24} wrap="off" spellcheck={false}>{`\n${text}`}</textarea>
        </label>
        <div class="actions">
          <button type="submit" class="primary">
            Check and save
          </button>
          <a href={opened ? suiteUrl(path) : '/suites'}>Cancel</a>
        </div>
      </form>
    </>,
  );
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
