import { addressSchema, type Settings } from '../config/settings.ts';
import { secretNamesIn } from '../program/expression.ts';
import { UserError } from '../program/user-error.ts';
import { readRecordings } from '../store/recordings.ts';
import { type CompiledSuite, compileSuite } from '../suite/compile.ts';
import { firstOrigin } from '../suite/import/imported.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { PlannedSuite, PlannedTest } from './planned.ts';
import { loadSecrets } from './secrets.ts';
import { qualifyIds, type Selection, selectTests } from './select.ts';
import { testsOfShard } from './shard.ts';

const OUR_FORMAT = 'plainproof';

/** The tests to run. Throws a UserError for whatever rules a run out. */
export async function planTests(
  suites: LoadedSuite[],
  settings: Settings,
  selection: Selection = {},
  urls?: Map<string, string>,
): Promise<PlannedTest[]> {
  const planned: PlannedTest[][] = [];
  for (const loaded of suites) {
    const url = urls?.get(loaded.file ?? '') ?? settings.url;
    planned.push(testsOf(await planSuite(loaded, { ...settings, url })));
  }
  const tests = selectTests(qualifyIds(planned.flat()), selection);
  return selection.shard ? testsOfShard(tests, selection.shard) : tests;
}

async function planSuite(loaded: LoadedSuite, settings: Settings): Promise<PlannedSuite> {
  const { QA_EMAIL, QA_PASSWORD } = loaded.format === 'agent-e2e' ? process.env : {};
  const compiled = compileSuite(loaded, { ...(QA_EMAIL && { email: QA_EMAIL }), ...settings.variables });
  const url = settings.url ?? otherToolsUrl(loaded) ?? compiled.url ?? firstAddressIn(compiled);
  if (!url) {
    throw new UserError(`${loaded.file ?? compiled.name} has no url. Add one to the suite, or give url (--url).`);
  }
  return {
    ...compiled,
    url,
    writtenUrl: compiled.url === url ? undefined : compiled.url,
    secrets: {
      ...(QA_PASSWORD && { QA_PASSWORD }),
      ...(await loadSecrets(secretNamesIn(compiled), settings.awsSecretId)),
    },
    recordings: await readRecordings(compiled.file),
  };
}

/** These names are set for all sorts of programs, so they never redirect a suite of ours that has a url. */
function otherToolsUrl({ format, suite }: LoadedSuite): string | undefined {
  if (format === OUR_FORMAT && suite.url) return undefined;
  const addresses = [process.env.BASE_URL, process.env.TARGET_URL].filter((url) => url && !url.startsWith('/'));
  return addresses.map((url) => addressSchema.safeParse(url).data).find(Boolean);
}

/** Tests that spell out where they go need no url. */
function firstAddressIn(suite: CompiledSuite): string | undefined {
  const texts = suite.modules.flatMap(({ tests }) =>
    tests.flatMap(({ start, lines }) => [`Go to ${start ?? ''}`, ...lines.map((line) => line.text)]),
  );
  return firstOrigin(texts);
}

function testsOf(suite: PlannedSuite): PlannedTest[] {
  const tests = suite.modules.flatMap((module) =>
    module.tests.map((test): PlannedTest => ({ id: test.id, test, module, suite, needs: [] })),
  );
  const byId = new Map(tests.map((planned) => [planned.id, planned]));
  for (const planned of tests) {
    planned.needs = planned.test.needs.flatMap((id) => byId.get(id) ?? []);
  }
  return tests;
}
