import { parse, relative, sep } from 'node:path';
import { Hono } from 'hono';
import { UserError } from '../../program/user-error.ts';
import { suiteUrl } from '../../reports/view-urls.ts';
import type { Service } from '../../runner/service.ts';
import { copySuite, deleteSuite, renameSuite } from '../../runner/suite-changes.ts';
import { SuiteOrder } from '../../store/suite-order.ts';
import type { AccessEnv } from '../access/rights.ts';
import { formOf, needRunRight, Problem, page, type ViewContext } from './layout.tsx';
import { freeName, openSuiteFile } from './suite-files.ts';

type Verb = 'Rename' | 'Copy' | 'Delete';

/** Renaming, copying, deleting and reordering whole suites. */
export function suiteFileRoutes(service: Service) {
  const { workspace, settings } = service;
  const app = new Hono<AccessEnv>().basePath('/suites');
  const order = new SuiteOrder(settings);
  const pathIn = async (c: ViewContext) => (await openSuiteFile(workspace, c.req.query('path'))).path;
  const listed = async () => order.sort(await workspace.findSuites());

  for (const verb of ['Rename', 'Copy', 'Delete'] as const) {
    app.get(`/${verb.toLowerCase()}`, async (c) => {
      needRunRight(c);
      const path = await pathIn(c);
      const { dir, name, ext } = parse(path);
      const to = verb === 'Copy' ? freeName(workspace, `${name}-copy`, dir.replaceAll(sep, '/'), ext) : path;
      return form(c, verb, path, to);
    });
  }

  for (const verb of ['Rename', 'Copy'] as const) {
    app.post(`/${verb.toLowerCase()}`, async (c) => {
      const path = await pathIn(c);
      const typed = (await formOf(c)).to?.trim() ?? '';
      try {
        const to = relative(
          workspace.root,
          await workspace.readable(parse(typed).ext ? typed : typed + parse(path).ext),
        );
        if (verb === 'Copy') await copySuite(workspace, path, to);
        else if (to !== path) {
          const paths = await listed();
          await renameSuite(workspace, path, to);
          await order.save(paths.map((each) => (each === path ? to : each)));
        }
        return c.redirect(suiteUrl(to), 303);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return form(c, verb, path, typed, error.message);
      }
    });
  }

  app.post('/delete', async (c) => {
    await deleteSuite(workspace, await pathIn(c), settings.home);
    return c.redirect('/suites', 303);
  });

  app.post('/move', async (c) => {
    const [path, paths] = [await pathIn(c), await listed()];
    const place = Math.max(0, paths.indexOf(path) + ((await formOf(c)).by === '-1' ? -1 : 1));
    await order.save(paths.filter((each) => each !== path).toSpliced(place, 0, path));
    return c.redirect(`/suites#suite-${place}`, 303);
  });
  return app;
}

function form(c: ViewContext, verb: Verb, path: string, to: string, problem?: string) {
  const title = `${verb} ${path}`;
  return page(
    c,
    { title, section: 'Suites', status: problem ? 422 : 200 },
    <>
      <h1>{title}</h1>
      <Problem message={problem} />
      <form class="card form spaced" method="post" action={suiteUrl(path, verb.toLowerCase())}>
        {verb === 'Delete' ? (
          <p>
            The suite and its recording leave the workspace. Its runs stay, and a copy is kept in the data folder, under
            "deleted".
          </p>
        ) : (
          <label>
            New file name <small>The recording goes along.</small>
            <input name="to" value={to} required />
          </label>
        )}
        <div class="actions spaced">
          <button type="submit" class={verb === 'Delete' ? 'danger' : 'primary'}>
            {verb}
          </button>
          <a href={suiteUrl(path)}>Cancel</a>
        </div>
      </form>
    </>,
  );
}
