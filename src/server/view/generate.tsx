import { Hono } from 'hono';
import { describeIssues } from '../../config/setting-values.ts';
import { generateOptionsSchema } from '../../planner/generate/options.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { workUrl } from '../../reports/view-urls.ts';
import type { Service } from '../../runner/service.ts';
import type { AccessEnv } from '../access/rights.ts';
import { formOf, Problem, page, type ViewContext } from './layout.tsx';
import { modelForView } from './start-run.ts';
import { readAddress } from './suite-routes.tsx';

type Fields = Record<string, string | undefined>;

export function generateRoutes(service: Service) {
  return new Hono<AccessEnv>()
    .get('/suites/generate', (c) => generateForm(c, modelForView(service), { url: service.settings.url }))
    .post('/suites/generate', async (c) => {
      const fields = await formOf(c);
      const given = (name: string) => fields[name]?.trim() || undefined;
      try {
        const wishes = { focus: given('focus'), spec: given('spec'), allowWrites: given('allowWrites') !== undefined };
        const { data: options, error } = generateOptionsSchema.safeParse(wishes);
        if (error) throw new UserError(describeIssues(error));
        const user = given('user');
        const changes = {
          url: readAddress(given('url')),
          model: modelForView(service),
          variables: user ? { user } : undefined,
        };
        const { startGeneration } = await import('../../planner/generate/generate.ts');
        return c.redirect(workUrl((await startGeneration(service, options, changes)).id), 303);
      } catch (error) {
        return generateForm(c, modelForView(service), fields, messageOf(error));
      }
    });
}

function generateForm(c: ViewContext, model: string, fields: Fields, problem?: string) {
  return page(
    c,
    { title: 'Generate a suite', section: 'Suites', status: problem ? 422 : 200 },
    <>
      <h1>Generate a suite</h1>
      <p class="muted">
        {model === 'none'
          ? 'No model is chosen in Settings, so you get a smoke suite: it checks that pages open as they do today.'
          : `${model} writes the tests. They are run and repaired, and saved as a new file in tests/.`}
      </p>
      <Problem message={problem} />
      <form class="card form spaced" method="post">
        <label>
          The app's address
          <input name="url" value={fields.url} placeholder="http://localhost:3000" />
        </label>
        <label>
          Sign in as <small>Optional. The password is the secret PASSWORD in Settings.</small>
          <input name="user" value={fields.user} />
        </label>
        <label hidden={model === 'none'}>
          Focus <small>Optional, such as "the login flow".</small>
          <input name="focus" value={fields.focus} />
        </label>
        <label hidden={model === 'none'}>
          Specification <small>Optional. What the app should do.</small>
          <textarea name="spec" rows={8}>
            {fields.spec}
          </textarea>
        </label>
        <label class="tick" hidden={model === 'none'}>
          <input type="checkbox" name="allowWrites" checked={fields.allowWrites !== undefined} /> Also run tests that
          change the app's data
        </label>
        <button type="submit" class="primary">
          Generate
        </button>
      </form>
    </>,
  );
}
