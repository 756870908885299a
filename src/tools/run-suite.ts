import { z } from 'zod';
import { runtimeSchema } from '../config/settings.ts';
import { browserNamesSchema } from '../program/browser-names.ts';
import { UserError } from '../program/user-error.ts';
import { groupBy } from '../reports/group-by.ts';
import { claimOutFolder } from '../reports/out-folder.ts';
import type { Service } from '../runner/service.ts';
import { columnMapSchema } from '../suite/column-map.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { modelArgument, modelUnderHost, urlArgument, variablesArgument } from './arguments.ts';
import { awaitProgress } from './progress-reply.ts';
import { startProof } from './proof.ts';
import { defineTool } from './tool.ts';

/** Loose, because the suite's own schema checks the rest, with better messages. */
const inlineTest = z.looseObject({
  title: z.string(),
  steps: z.array(z.union([z.string(), z.looseObject({})])).describe('One action, check or goal each'),
  expected: z.union([z.string(), z.array(z.string())]).optional(),
  module: z.string().optional().describe("Modules run side by side; a module's tests run in order"),
});
const sentenceAsTest = (test: unknown) => (typeof test === 'string' ? { title: test, steps: [test] } : test);
const list = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string())).optional();

export const runSuite = defineTool({
  name: 'run_suite',
  description:
    'Run web tests written in plain English in a real browser. Give suite (a file) or tests (inline, with url). ' +
    'Each test starts at url in a fresh browser and needs at least one check. Literal lines run at once: ' +
    'Type "ann" into the Email field; Click "Save"; Verify "Saved" is shown. Other wording comes back as questions ' +
    'for you to answer with the answer tool, once: later runs replay a recording. {{secret.NAME}} types the ' +
    "server's PLAINPROOF_SECRET_NAME variable. Returns verdicts, questions or a runId to wait on within 45 s.",
  showsRun: true,
  input: z.strictObject({
    suite: z.string().min(1).optional().describe('Path of a suite file or folder; see list_suites'),
    tests: z.array(z.preprocess(sentenceAsTest, inlineTest)).optional(),
    url: urlArgument.describe("The app's address. Replaces the suite's"),
    only: list.describe('Test ids'),
    tags: list.describe('Only tests with one of these tags'),
    variables: variablesArgument,
    columns: columnMapSchema.optional(),
    model: modelArgument,
    runtime: runtimeSchema.optional().describe('Where tests run. Any but local must be set up in the config'),
    browser: browserNamesSchema.optional().describe('Each test runs in each'),
    frozen: z.boolean().optional().describe('Replay only: no model, no healing, no recording written'),
    prove: z.boolean().optional().describe('Also find weak checks: those that could not have failed'),
  }),
  async handle({ suite, tests, only, tags, prove, ...settings }, context) {
    const { service } = context;
    if (service.settings.out) claimOutFolder(service.settings.out);
    if ((suite === undefined) === (tests === undefined)) {
      throw new UserError('Give either suite (a path; list_suites finds them) or tests (inline, with url).');
    }
    const suites = suite
      ? await service.workspace.load([suite], settings.columns)
      : [await saveInline(service, tests, settings.url)];
    const model = modelUnderHost(settings.model, service.settings);
    const request = { suites, only, tags, settings: { ...settings, model } };
    const run = prove ? startProof(service, request) : await service.startRun(request);
    const notes = tests ? [`The tests are saved as ${suites[0]?.file}; give that as suite to run them again.`] : [];
    return awaitProgress(run.id, context, { notes });
  },
});

async function saveInline(
  { workspace, settings }: Service,
  tests: z.infer<typeof inlineTest>[] = [],
  url = settings.url,
): Promise<LoadedSuite> {
  const { suiteFromData } = await import('../suite/load.ts');
  const modules = [...groupBy(tests, (test) => test.module ?? 'Tests')].map(([name, members]) => ({
    name,
    tests: members.map(({ module: _, ...test }) => test),
  }));
  return workspace.saveInline(suiteFromData({ name: 'Inline tests', ...(url && { url }), modules }).suite);
}
