import { relative } from 'node:path';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import type { Secrets } from '../../evidence/secrets.ts';
import { HIDDEN_PREFIX } from '../../program/expression.ts';
import { shortHash } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import type { LiveSession, StepResult } from '../../runner/live/live-session.ts';
import { actAt, pointAt } from '../../runner/record/pointing.ts';
import { readingOf } from '../../runner/review-suite.ts';
import type { Service } from '../../runner/service.ts';
import { compileSuite } from '../../suite/compile.ts';
import type { AccessEnv } from '../access/rights.ts';
import type { WizardData, WizardState } from './client-data.ts';
import { action, ClientPage } from './client-page.tsx';
import { needRunRight, page } from './layout.tsx';
import { modelForView } from './start-run.ts';
import { freeName, openSuiteFile } from './suite-files.ts';
import { readAddress } from './suite-routes.tsx';
import { inViewWords } from './view-words.ts';

/** An open page asks for a picture far more often than this. */
const ABANDONED_MS = 60_000;

const given = z.string().optional();
const startSchema = z.object({
  url: given,
  suite: given,
  test: given,
  line: z.coerce.number().int().min(1).optional(),
});
const fraction = z.number().min(0).max(1);
const point = z.object({ x: fraction, y: fraction });
const actSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('click'), how: z.enum(['double', 'right']).optional() }),
  z.object({ do: z.literal('hover') }),
  z.object({ do: z.literal('type'), text: z.string() }),
  z.object({ do: z.literal('choose'), option: z.string() }),
]);
const nothing = z.object({});

function stateOf({ id, isOpen, lines, hasCheck }: LiveSession, results: StepResult[] = []): WizardState {
  return {
    id,
    isOpen,
    lines,
    hasCheck,
    results: results.map((each) => ({ ...each, reason: inViewWords(each.reason) })),
  };
}

/** Even a picture is asked for with POST, so that only those who may run tests see into a session. */
export function wizardRoutes(service: Service) {
  const { workspace, sessions, settings } = service;
  const app = new Hono<AccessEnv>().basePath('/wizard');
  /** When the page of each of the wizard's sessions was last heard from. Other sessions are not reached from here. */
  const lastHeard = new WeakMap<LiveSession, number>();
  const secretsOf = new WeakMap<LiveSession, Secrets>();

  async function testIn(suite: string | undefined, id: string | undefined) {
    if (suite === undefined) return undefined;
    const { loaded, problem } = await openSuiteFile(workspace, suite);
    if (!loaded) throw new UserError(problem);
    const tests = compileSuite(loaded).modules.flatMap((module) => module.tests);
    const test = tests.find((each) => id === undefined || [id, `${id}[1]`].includes(each.id));
    if (!test) throw new HTTPException(404, { message: `${suite} no longer has that test.` });
    return test;
  }

  function sessionOf(c: Context): LiveSession {
    const session = sessions.find(c.req.param('id') ?? '');
    if (!session || !lastHeard.has(session)) throw new HTTPException(410, { message: 'The browser has closed.' });
    lastHeard.set(session, Date.now());
    return session;
  }

  function post<Body>(
    name: string,
    schema: z.ZodType<Body>,
    perform: (session: LiveSession, body: Body) => Promise<object>,
  ) {
    app.post(
      `/sessions/:id/${name}`,
      action(schema, (body, c) => perform(sessionOf(c), body)),
    );
  }

  /** What needs the browser is refused with 410 once that has closed. */
  function postToPage<Body>(name: string, schema: z.ZodType<Body>, perform: Parameters<typeof post<Body>>[2]) {
    post(name, schema, (session, body) => {
      if (!session.isOpen) throw new HTTPException(410, { message: 'The browser has closed.' });
      return perform(session, body);
    });
  }

  app.get('/', async (c) => {
    needRunRight(c);
    const { data: start, error } = startSchema.safeParse(c.req.query());
    if (error) throw new UserError('The line to continue from must be a number from 1.');
    const test = await testIn(start.suite, start.test);
    const into = c.req.query('into') ?? start.suite;
    const target = into === undefined ? undefined : await openSuiteFile(workspace, into);
    const url = settings.url ?? target?.loaded?.suite.url;
    const data: WizardData = {
      workspace: shortHash(workspace.root),
      start: { ...start, test: test?.id },
      url: url && new URL(url).origin + new URL(url).pathname,
      title: test ? `${test.title} (continued)` : '',
      path: target?.path ?? freeName(workspace, 'my-app'),
      suites: await workspace.findSuites(),
      hasModel: modelForView(service) !== 'none',
    };
    return page(c, { title: 'Record a test', section: 'Suites' }, <ClientPage name="wizard" data={data} />);
  });

  app.post(
    '/read',
    action(z.object({ text: z.string().max(10_000) }), async ({ text }) => readingOf({ text, role: 'step' })),
  );

  app.post(
    '/sessions',
    action(startSchema.extend({ after: given }), async ({ url, suite, test: testId, line, after }) => {
      const test = await testIn(suite, testId);
      const address = readAddress(url);
      if (!test && !address) throw new UserError(`Fill in "The app's address".`);
      if (sessions.going.length >= settings.maxSessions) {
        const left = sessions.going.find((each) => Date.now() - (lastHeard.get(each) ?? Date.now()) > ABANDONED_MS);
        if (!left)
          throw new UserError(`${sessions.going.length} browsers are open already. Press "Finish" in another tab.`);
        await left.close();
      }
      const untilLine = test && Math.min((line ?? Number.POSITIVE_INFINITY) - 1, test.lines.length);
      const request = { url: address, suite, testId: test?.id, untilLine, settings: { model: modelForView(service) } };
      const session = await sessions.open(request);
      const results = await session.opened;
      lastHeard.set(session, Date.now());
      await session.use(async ({ secrets }) => {
        secretsOf.set(session, secrets);
        // The page has only masked lines to replay, so the passwords that were typed come from the earlier session.
        const earlier = sessions.find(after ?? '');
        for (const { expression, value, source } of (earlier && secretsOf.get(earlier)?.all) ?? []) {
          if (source === 'used' && expression.startsWith(HIDDEN_PREFIX))
            secrets.hide(expression.slice(HIDDEN_PREFIX.length), value, source);
        }
      });
      return { ...stateOf(session, results), rest: test?.lines.slice(session.lines.length).map(({ text }) => text) };
    }),
  );

  post('state', nothing, async (session) => stateOf(session));
  postToPage('picture', nothing, async (session) => ({ jpeg: await session.picture() }));
  postToPage('run', z.object({ lines: z.array(z.string()) }), async (session, { lines }) =>
    stateOf(session, await session.run(lines)),
  );
  postToPage('point', z.object({ point }), (session, body) => pointAt(session, body.point));
  postToPage('act', z.object({ point, act: actSchema }), async (session, body) =>
    stateOf(session, await actAt(session, body.point, body.act)),
  );
  // Steps scroll by themselves, so looking around is not kept.
  postToPage('scroll', z.object({ to: z.enum(['up', 'down']) }), async (session, { to }) => {
    const [result] = await session.run([`Scroll ${to}`]);
    if (result?.status === 'passed') await session.undo(1);
    return stateOf(session);
  });
  post('undo', nothing, async (session) => {
    if (session.lines.length) await session.undo(1);
    return stateOf(session);
  });
  post('save', z.object({ path: z.string().trim(), title: z.string() }), async (session, { path, title }) => {
    const file = await workspace.readable(/\.\w+$/.test(path) ? path : `${path || 'tests/my-app'}.yaml`);
    if (!workspace.wouldList(file)) throw new UserError('Give a file name such as tests/login.yaml.');
    const saved = await session.save({ path: file, title });
    return { path: relative(workspace.root, saved.file), testId: saved.testId, notes: saved.notes.map(inViewWords) };
  });
  post('close', nothing, async (session) => {
    await session.close();
    return stateOf(session);
  });
  return app;
}
