import { secretNamesIn } from '../program/expression.ts';
import { hasPassed } from '../program/recording.ts';
import { messageOf } from '../program/user-error.ts';
import { readRecordings } from '../store/recordings.ts';
import { compileSuite } from '../suite/compile.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { Checks } from './doctor.ts';
import { planTests } from './plan.ts';
import { readingOf } from './review-suite.ts';
import { loadSecrets } from './secrets.ts';
import type { Service } from './service.ts';
import { tryRuntime } from './try-runtime.ts';

const MOST_TARGETS = 10;
const NO_TARGET = `There is nothing to test yet. Fill in "The app's address", here or in a suite.`;

/** The names of the secrets that suites use, each with the names of those suites. */
export function secretsNeededBy(suites: LoadedSuite[], variables: Record<string, string>): Map<string, string[]> {
  const needed = new Map<string, string[]>();
  for (const { suite } of suites) {
    for (const name of secretNamesIn([suite, variables])) needed.set(name, [...(needed.get(name) ?? []), suite.name]);
  }
  return needed;
}

/** What decides whether this server can run these suites. `broken` are the files that do not load. */
export function readinessChecks(service: Service, suites: LoadedSuite[], broken: string[]): Checks {
  const { url, runtime, proxy, app, model = 'none' } = service.settings;
  const urls = url ? [url] : suites.flatMap(({ suite }) => suite.url ?? []);
  const targets = [...new Map(urls.map((each) => [new URL(each).origin, each]))];
  const isAllowed = ([origin]: [string, string]): boolean => service.onlyOrigins?.includes(origin) ?? true;
  const allowed = targets.filter(isAllowed).slice(0, MOST_TARGETS);
  return {
    async 'Allowed origins'() {
      if (!service.onlyOrigins) return 'Any, since only this machine can reach the server';
      const refused = targets.filter((target) => !isAllowed(target)).map(([origin]) => origin);
      if (refused.length) throw new Error(`Nothing can run at ${refused.join(', ')}. Add it to "Allowed origins".`);
      if (!service.onlyOrigins.length)
        throw new Error(`Nothing can run. Fill in "The app's address" or "Allowed origins".`);
      return service.onlyOrigins.join(', ');
    },

    async Target(_, signal) {
      if (!allowed.length) throw new Error(targets.length ? 'It was not tried, since it is not allowed.' : NO_TARGET);
      if (runtime !== 'local') return 'Opened by the runtime: see Runtime';
      if (proxy) return tryRuntime({ ...service.settings, url: allowed[0]?.[1] }, { evenLocal: true });
      const answers = await Promise.all(allowed.map(([origin, address]) => reach(origin, address, signal)));
      const problems = answers.filter(({ ok }) => !ok).map(({ text }) => text);
      if (problems.length && app?.start) return `${problems.join(' ')} A run starts the app first.`;
      if (problems.length) throw new Error(`${problems.join(' ')} Start the app, or correct its address.`);
      return answers.map(({ text }) => text).join(' ');
    },

    async Suites(settings) {
      if (broken.length) throw new Error(`These have problems, which their pages show: ${broken.join(', ')}.`);
      if (suites.length) await planTests(suites, settings);
      return suites.length ? `${suites.length} can be read` : 'None yet';
    },

    // No assistant answers the questions of a run that starts in the view.
    ...(['none', 'host'].includes(model) && { Model: () => checkWithoutModel(suites) }),

    async Runtime(settings) {
      if (runtime !== 'local' && !allowed.length) throw new Error('It was not tried, since there is no app to open.');
      return tryRuntime({ ...settings, url: allowed[0]?.[1] });
    },

    async Secrets({ variables, awsSecretId }) {
      const needed = secretsNeededBy(suites, variables);
      const set = await loadSecrets([...needed.keys()], awsSecretId);
      const missing = [...needed].filter(([name]) => !Object.hasOwn(set, name));
      const list = missing.map(([name, users]) => `${name} (used by ${users.slice(0, 3).join(', ')})`).join(', ');
      if (missing.length) throw new Error(`Not set on this server: ${list}. Enter each under "Secrets".`);
      return needed.size ? `Set: ${[...needed.keys()].join(', ')}` : 'No suite needs one';
    },
  };
}

async function checkWithoutModel(suites: LoadedSuite[]): Promise<string> {
  for (const loaded of suites) {
    const recorded = [...(await readRecordings(loaded.file)).values()].flat().filter(hasPassed);
    const tests = compileSuite(loaded).modules.flatMap((module) => module.tests.filter(({ skip }) => !skip));
    const lines = tests.flatMap((test) => [...(test.login?.lines ?? []), ...test.lines]);
    const unread = lines.find(
      (line) =>
        readingOf(
          line,
          recorded.find((entry) => entry.line === line.text),
        ).by === 'model',
    );
    if (unread)
      throw new Error(`${loaded.suite.name} has steps that need one, and "Provider" names none. Its page lists them.`);
  }
  return 'None is set, and no step needs one';
}

async function reach(origin: string, address: string, signal: AbortSignal): Promise<{ ok: boolean; text: string }> {
  try {
    const { status, body } = await fetch(origin + new URL(address).pathname, { redirect: 'manual', signal });
    await body?.cancel();
    // An app that asks for a sign-in is there.
    return { ok: status < 500 && status !== 404, text: `${origin} answered with status ${status}.` };
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    return { ok: false, text: `${origin} did not answer (${messageOf(cause) || 'no connection'}).` };
  }
}
