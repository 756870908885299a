import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { UserError } from '../../program/user-error.ts';
import type { Service } from '../../runner/service.ts';
import { RunSearch } from '../../store/run-search.ts';
import { SuiteError } from '../../suite/suite-error.ts';
import type { AccessEnv } from '../access/rights.ts';
import { compareRoutes } from './compare.tsx';
import { generateRoutes } from './generate.tsx';
import { historyRoutes } from './history.tsx';
import { Problem, page, type ViewContext } from './layout.tsx';
import { liveRoutes } from './live.tsx';
import { runListRoutes } from './run-list.tsx';
import { runRoutes } from './run-routes.tsx';
import { settingsRoutes } from './settings-page.tsx';
import { editorRoutes } from './suite-editor.tsx';
import { suiteRoutes } from './suite-routes.tsx';
import { workRoutes } from './work-page.tsx';

export function viewRoutes(service: Service): Hono<AccessEnv> {
  const search = new RunSearch(service.store);
  return new Hono<AccessEnv>()
    .route('/', runListRoutes(search))
    .route('/', runRoutes(service))
    .route('/', liveRoutes(service))
    .route('/', historyRoutes(service.store, search))
    .route('/', compareRoutes(service, search))
    .route('/', suiteRoutes(service))
    .route('/', editorRoutes(service.workspace))
    .route('/', generateRoutes(service))
    .route('/', workRoutes(service))
    .route('/', settingsRoutes(service.settings))
    .all('*', (c) => errorPage(new HTTPException(404, { message: 'There is no such page.' }), c))
    .onError(errorPage);
}

function errorPage(error: Error, c: ViewContext): Response {
  const isRefusal = error instanceof UserError || error instanceof SuiteError;
  const status = error instanceof HTTPException ? error.status : isRefusal ? 400 : 500;
  if (status === 500) console.error(error);
  const title = status === 404 ? 'Not found' : 'That did not work';
  return page(
    c,
    { title, status },
    <>
      <h1>{title}</h1>
      <Problem message={error.message} />
    </>,
  );
}
