import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Service } from '../../runner/service.ts';
import { RunSearch } from '../../store/run-search.ts';
import type { AccessEnv } from '../access/rights.ts';
import { compareRoutes } from './compare.tsx';
import { errorPage } from './error-page.tsx';
import { generateRoutes } from './generate.tsx';
import { historyRoutes } from './history.tsx';
import { liveRoutes } from './live.tsx';
import { runListRoutes } from './run-list.tsx';
import { runRoutes } from './run-routes.tsx';
import { settingsRoutes } from './settings-page.tsx';
import { editorRoutes } from './suite-editor.tsx';
import { suiteFileRoutes } from './suite-file-routes.tsx';
import { suiteRoutes } from './suite-routes.tsx';
import { testHistoryRoutes } from './test-history.tsx';
import { testRoutes } from './test-routes.tsx';
import { wizardRoutes } from './wizard.tsx';
import { workRoutes } from './work-page.tsx';

export function viewRoutes(service: Service): Hono<AccessEnv> {
  const search = new RunSearch(service.store);
  return new Hono<AccessEnv>()
    .route('/', runListRoutes(search))
    .route('/', runRoutes(service))
    .route('/', testRoutes(service))
    .route('/', liveRoutes(service))
    .route('/', historyRoutes(search))
    .route('/', testHistoryRoutes(search))
    .route('/', compareRoutes(service, search))
    .route('/', suiteRoutes(service))
    .route('/', editorRoutes(service))
    .route('/', suiteFileRoutes(service))
    .route('/', wizardRoutes(service))
    .route('/', generateRoutes(service))
    .route('/', workRoutes(service))
    .route('/', settingsRoutes(service))
    .all('*', (c) => errorPage(new HTTPException(404, { message: 'There is no such page.' }), c))
    .onError(errorPage);
}
