import type { RunResult } from '../../program/result.ts';
import { runUrl } from '../../reports/view-urls.ts';
import { requestForFailures, ValuesNeeded } from '../../runner/rerun.ts';
import type { Service } from '../../runner/service.ts';
import { formOf, page, type ViewContext } from './layout.tsx';
import { settingsForView } from './start-run.ts';

export async function rerunFailures(c: ViewContext, service: Service, result: RunResult) {
  const configured = new Map(Object.entries(service.settings.variables));
  const typed = Object.entries(await formOf(c)).map(([name, value]) => [name, value || configured.get(name)]);
  const again = new Map(typed.flatMap(([name, value]) => (name && value ? [[name, value] as const] : [])));
  try {
    const request = await requestForFailures(service, result, again, c.req.query('test'));
    const accepting = c.req.query('accept') === 'yes' && { updateBaselines: true, frozen: false };
    const run = await service.startRun({
      ...request,
      settings: { ...request.settings, ...settingsForView(service), ...accepting },
    });
    return c.redirect(runUrl(run.id), 303);
  } catch (error) {
    if (!(error instanceof ValuesNeeded)) throw error;
    const names = [...new Set([...again.keys(), ...error.variables, ...error.addresses])];
    const hint = (name: string) => {
      if (URL.canParse(name)) return 'The whole address, with its user name and password';
      return configured.has(name) ? "Leave it empty to use this server's value" : undefined;
    };
    return page(
      c,
      { title: 'Rerun failures', section: 'Runs', status: 422 },
      <>
        <h1>Rerun failures</h1>
        <p>These may be secret, so the run did not store them. Give the values that it had.</p>
        <form class="card form spaced" method="post">
          {names.map((name) => (
            <label>
              {name} <small>{hint(name)}</small>
              <input type="password" name={name} autocomplete="off" required={!configured.has(name)} />
            </label>
          ))}
          <div class="actions">
            <button type="submit" class="primary">
              Run
            </button>
            <a href={runUrl(result.runId)}>Cancel</a>
          </div>
        </form>
      </>,
    );
  }
}
