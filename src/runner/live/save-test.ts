import { basename, dirname } from 'node:path';
import pLimit from 'p-limit';
import type { TestSession } from '../../agent/session/test-session.ts';
import { Variables } from '../../agent/variables.ts';
import { credentialsIn } from '../../evidence/credentials.ts';
import { valuesOf } from '../../evidence/mask-recording.ts';
import { mapStrings, secretNamesIn } from '../../program/expression.ts';
import type { Job, Line } from '../../program/job.ts';
import type { TestRecording } from '../../program/recording.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { Recordings, readRecordings } from '../../store/recordings.ts';
import { fileBeside, GrowingSuite } from '../../suite/add/add-tests.ts';
import { compileSuite } from '../../suite/compile.ts';
import { routineKey } from '../routine-key.ts';
import { draftTest } from './draft-test.ts';
import { storeSecrets } from './env-file.ts';
import { NewSecrets } from './new-secrets.ts';
import type { StartingPoint } from './starting-point.ts';
import type { Surroundings } from './surroundings.ts';

export interface SaveRequest {
  path: string;
  title: string;
  /** By default, that of the test that the session started from, or else the suite's last. */
  module?: string;
}

export interface SavedTest {
  /** The file that holds it, which may be one beside the file that was asked for. */
  file: string;
  testId: string;
  /** Its lines, as written. */
  lines: string[];
  notes: string[];
  /** Whether the file still has it. */
  isThere(): Promise<boolean>;
}

interface Draft {
  start: StartingPoint;
  job: Job;
  test: TestSession;
  lines: Line[];
  hasCheck: boolean;
}

/** Two sessions may add to one file, or want one name for a secret. */
const oneAtATime = pLimit(1);

export function saveTest(draft: Draft, request: SaveRequest, service: Surroundings): Promise<SavedTest> {
  return oneAtATime(() => save(draft, request, service));
}

async function save(draft: Draft, { path, title, module }: SaveRequest, service: Surroundings): Promise<SavedTest> {
  const { start, job, lines } = draft;
  const { secrets } = draft.test;
  const { workspace, settings } = service;
  if (!title.trim()) throw new UserError('The test needs a title.');
  const file = await workspace.readable(path);
  await workspace.readable(fileBeside(file));
  const growing = await GrowingSuite.open(file, workspace.columns);
  // A recording that can't be read stops the save before the suite is touched.
  await readRecordings(file);
  const suite = growing.existing;
  const isSource = file === start.loaded.file;
  const name = module ?? (isSource ? start.planned.module.name : undefined);
  const into = name === undefined ? suite?.modules.at(-1) : suite?.modules.find((each) => each.name === name);
  const { test, flows, notes } = draftTest(start, lines, { suite, module: into, isSource });

  const ownUrl = credentialsIn(job.url).length ? new URL(job.url).origin : job.url;
  const url = isSource ? job.url : (settings.url ?? suite?.url ?? ownUrl);
  const recorded = draft.test.recording();
  if (!isSameAddress(url, job.url)) test.start = startUnder(url, draft, test.start, recorded);
  const written = { title, test, flows };
  const hiding = await NewSecrets.in(written, secrets, secretNamesIn(suite ?? {}), settings.awsSecretId);
  const hidden = hiding.hide(written);
  const { loaded, ids, note } = await growing.save({
    url: ownUrl,
    flows: hidden.flows,
    modules: [{ name, tests: [{ ...hidden.test, title: hidden.title }] }],
  });

  const saved = compileSuite(loaded, settings.variables)
    .modules.flatMap(({ tests }) => tests)
    .find(({ id }) => id === ids[0]);
  if (!saved || !loaded.file) throw new Error(`The new test is not in ${path}.`);
  const recordings = new Recordings(await readRecordings(loaded.file), loaded.file, (text) => notes.push(text));
  const store = (key: string, recording: TestRecording, own: Line[]): void => {
    const texts = own.map(({ text }) => secrets.given.redact(new Variables(job, secrets).portable(text)));
    const rewritten = hiding.rewrite(recording, texts, valuesOf({ ...job, lines: own }));
    recordings.set(key, movedTo(url, rewritten, draft));
  };
  store(saved.recordingKey, recorded, lines);
  const loginKey = saved.login && routineKey('login', saved.login.key);
  if (loginKey && job.login?.recording && loaded.file !== start.loaded.file && !recordings.get(loginKey))
    store(loginKey, job.login.recording, job.login.lines);
  await recordings.flush();

  const uploads = recorded.some(({ program }) => program.some(({ op }) => op === 'upload'));
  const { id: testId } = saved;
  const savedFile = loaded.file;
  return {
    file: savedFile,
    testId,
    lines: saved.lines.map(({ text }) => text),
    notes: [
      note,
      ...notes,
      !draft.hasCheck && 'The test checks nothing yet, so it cannot pass. Add what you expect to see.',
      uploads && dirname(savedFile) !== job.folder && `Put the files that it uploads in ${dirname(savedFile)}.`,
      await keepSecrets(hiding, service),
    ].filter((text) => typeof text === 'string'),
    async isThere() {
      const { existing } = await GrowingSuite.open(savedFile, workspace.columns);
      return existing?.modules.some(({ tests }) => tests.some(({ id }) => id === testId)) ?? false;
    },
  };
}

const isSameAddress = (a: string, b: string): boolean => URL.canParse(a) && new URL(a).href === new URL(b).href;

/** Where the session began, for a suite that has another url. */
function startUnder(url: string, { job, lines }: Draft, start: string | undefined, recording: TestRecording): string {
  const begun = new URL(job.url);
  if (URL.canParse(url) && new URL(url).origin === begun.origin && !begun.username)
    return start ?? begun.href.slice(begun.origin.length);
  const ops = [
    ...recording.flatMap(({ program }) => program),
    ...lines.flatMap(({ text }) => parsePhrase(text, 'step') ?? []),
  ];
  const opensPath = ops.some((op) => op.op === 'goto' && !/^(https?:|\{\{app\.)/.test(op.url));
  if (new URL(url, job.url).origin !== begun.origin && (opensPath || start !== undefined))
    throw new UserError(`That suite runs at ${url}, so this test's paths would lead there. Save it in another file.`);
  return start ?? job.url;
}

/** A recording speaks of the app's address by name, and the suite's may be another than the session's. */
function movedTo(url: string, recording: TestRecording, { job, test }: Draft): TestRecording {
  if (!URL.canParse(url) || isSameAddress(url, job.url)) return recording;
  const { expand } = new Variables(job, test.secrets);
  const spelled = mapStrings(recording, (text) => text.replace(/\{\{app\.(url|origin)\}\}/g, (name) => expand(name)));
  return new Variables({ ...job, url, writtenUrl: undefined }, test.secrets).portable(spelled);
}

/** A remote caller may not change what the server's other callers run with. */
async function keepSecrets({ unset }: NewSecrets, { workspace, settings }: Surroundings): Promise<string | undefined> {
  const names = Object.keys(unset);
  if (!names.length) return undefined;
  const used = `In place of a password, the test has ${names.map((name) => `{{secret.${name}}}`).join(' and ')}.`;
  const variables = names.map((name) => `PLAINPROOF_SECRET_${name}`).join(' and ');
  try {
    const file = workspace.isConfined ? undefined : await storeSecrets(unset, settings);
    if (file)
      return `${used} The value is in ${basename(file)}, as ${variables}. Keep that file out of version control.`;
    return `${used} Set ${variables} wherever it is to run.`;
  } catch (error) {
    return `${used} Set ${variables} wherever it is to run. The value could not be stored: ${messageOf(error)}`;
  }
}
