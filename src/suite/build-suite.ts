import { z } from 'zod';
import { appAddress } from '../program/native-app.ts';
import { webAddress } from './address.ts';
import { compileSuite } from './compile.ts';
import { findProblems } from './find-problems.ts';
import { fit } from './fit.ts';
import { slug, uniqueNames } from './ids.ts';
import { LIMITS, limitText } from './limits.ts';
import { isMapping, lineOf, placedAt, plainKey } from './places.ts';
import { moduleSchema, SUITE_VERSION, type Suite, suiteSchema, testSchema } from './schema.ts';
import { type Problem, quoted, refuse, SuiteError } from './suite-error.ts';

const draftTests = z.array(testSchema.partial()).optional();
export const draftSchema = suiteSchema.partial().extend({
  modules: z.array(moduleSchema.partial().extend({ tests: draftTests })).optional(),
  tests: draftTests,
});
/** A suite before its names and ids are filled in. */
export type Draft = z.infer<typeof draftSchema>;

/** Turns data in our shape into a whole, valid suite, or throws with `problems` and every other that it has. */
export function buildSuite(data: unknown, defaultName: string, problems: Problem[] = []): Suite {
  refuseNewerVersion(data);
  const draft = fit(draftSchema, data ?? {}, problems);
  if (!draft) throw new SuiteError(problems);
  const suite = complete(draft, defaultName);
  completeAddresses(suite, problems);
  const all = problems.concat(findProblems(suite, problems));
  if (all.length > 0) throw new SuiteError(all.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  const issue = suiteSchema.safeParse(suite).error?.issues[0];
  if (issue) refuse(`${issue.path.join('.')} is not valid.`, `${issue.message}.`);
  // Writing it out is what finds a suite that is past the limits.
  compileSuite({ suite });
  return suite;
}

function refuseNewerVersion(data: unknown): void {
  if (!isMapping(data)) return;
  const key = Object.keys(data).find((each) => plainKey(each) === 'version') ?? 'version';
  if (Number(data[key]) > SUITE_VERSION) {
    const cause = `This suite is in format version ${data[key]}, and this plainproof reads version ${SUITE_VERSION}.`;
    refuse(cause, 'Update plainproof. If "version" is meant for your app, remove it.', lineOf(data, key));
  }
}

// Changes the draft in place, because source lines are tied to its objects.
function complete(draft: Draft, defaultName: string): Suite {
  const name = draft.name ?? defaultName;
  const loose = draft.tests?.length ? [placedAt(lineOf(draft, 'tests'), { name, tests: draft.tests })] : [];
  delete draft.tests;
  const drafts = [...loose, ...(draft.modules ?? [])];
  const allTests = drafts.flatMap((module) => module.tests ?? []);
  if (allTests.reduce((count, test) => count + (test.data?.length ?? 1), 0) > LIMITS.tests) {
    refuse(`The suite has more than ${limitText('tests')} tests, counting data rows.`, 'Split it into several suites.');
  }
  const unique = uniqueNames(allTests.flatMap((test) => test.id ?? []));
  const modules = drafts.map((module, position) => {
    const tests = (module.tests ?? []).map((test) => {
      const title = test.title ?? test.id ?? test.steps?.find((step) => typeof step === 'string') ?? 'Untitled';
      return Object.assign(test, { id: test.id ?? unique(slug(title)), title, steps: test.steps ?? [] });
    });
    return Object.assign(module, { name: module.name ?? (drafts.length > 1 ? `Module ${position + 1}` : name), tests });
  });
  return Object.assign(draft, { name, modules });
}

function completeAddresses(suite: Suite, problems: Problem[]): void {
  const address = (written: string, key: string) => {
    const complete = appAddress(written) ?? webAddress(written);
    const fix = 'Write it out, like http://localhost:3000 or https://example.com. --url replaces it for one run.';
    if (!complete) problems.push({ line: lineOf(suite, key), cause: `${quoted(written)} is not a web address.`, fix });
    return complete ?? written;
  };
  if (suite.url) suite.url = address(suite.url, 'url');
  if (suite.allowedOrigins) suite.allowedOrigins = suite.allowedOrigins.map((each) => address(each, 'allowedOrigins'));
}
