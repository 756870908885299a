import { join, parse } from 'node:path';
import { Hono } from 'hono';
import { addressSchema } from '../../config/settings.ts';
import { safeName } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import { runUrl } from '../../reports/view-urls.ts';
import { reviewSuite } from '../../runner/review-suite.ts';
import type { Service } from '../../runner/service.ts';
import type { AccessEnv } from '../access/rights.ts';
import { EXPORTERS } from './exporters.ts';
import { canRun, page } from './layout.tsx';
import { modelForView, startRun } from './start-run.ts';
import { isEditable, listSuites, openSuiteFile } from './suite-files.ts';
import { SuiteList, SuitePage } from './suite-pages.tsx';

export function suiteRoutes(service: Service) {
  const { workspace } = service;
  const app = new Hono<AccessEnv>().basePath('/suites');
  const loadSuite = async (path: string | undefined) => {
    const { loaded, problem } = await openSuiteFile(workspace, path);
    if (!loaded) throw new UserError(problem);
    return loaded;
  };

  app.get('/', async (c) => {
    const suites = await listSuites(service);
    const list = <SuiteList suites={suites} workspace={workspace.root} canRun={canRun(c)} />;
    return page(c, { title: 'Suites', section: 'Suites' }, list);
  });

  app.post('/run-all', async (c) => {
    const suites = (await listSuites(service)).flatMap(({ loaded }) => loaded ?? []);
    return c.redirect(runUrl((await startRun(service, suites, {})).id), 303);
  });

  app.get('/view', async (c) => {
    const file = await openSuiteFile(workspace, c.req.query('path'));
    const review = isEditable(file)
      ? await reviewSuite(file.text, join(workspace.root, file.path), service.settings)
      : undefined;
    const content = (
      <SuitePage
        {...file}
        review={review}
        hasModel={modelForView(service) !== 'none'}
        url={service.settings.url}
        formats={[...EXPORTERS.keys()]}
        canRun={canRun(c)}
      />
    );
    return page(c, { title: file.loaded?.suite.name ?? file.path, section: 'Suites' }, content);
  });

  app.get('/export', async (c) => {
    const { path = '', format = '' } = c.req.query();
    const exporter = EXPORTERS.get(format);
    if (!exporter) throw new UserError(`The formats are ${[...EXPORTERS.keys()].join(', ')}.`);
    const body = await exporter.write(await loadSuite(path));
    return c.body(body, 200, {
      'content-type': typeof body === 'string' ? 'text/plain; charset=UTF-8' : 'application/zip',
      'content-disposition': `attachment; filename="${safeName(parse(path).name)}.${exporter.extension}"`,
    });
  });

  app.post('/run', async (c) => {
    const loaded = await loadSuite(c.req.query('path'));
    const form = await c.req.formData();
    const only = form.has('all') ? [] : form.getAll('only').map(String);
    if (form.has('some') && only.length === 0) throw new UserError('Tick the tests to run, or choose "Run all".');
    const run = await startRun(service, [loaded], { url: readAddress(form.get('url')?.toString()), only });
    return c.redirect(runUrl(run.id), 303);
  });
  return app;
}

export function readAddress(typed: string | undefined): string | undefined {
  if (!typed?.trim()) return undefined;
  const { data, error } = addressSchema.safeParse(typed);
  if (error) throw new UserError(`${error.issues[0]?.message}.`);
  return data;
}
