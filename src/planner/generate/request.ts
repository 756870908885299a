import { stat } from 'node:fs/promises';
import { fullPath } from '../../config/load-settings.ts';
import type { Settings } from '../../config/settings.ts';
import { mentionsPassword } from '../../evidence/credentials.ts';
import { Secrets } from '../../evidence/secrets.ts';
import { replaceExpressions, secretNamesIn } from '../../program/expression.ts';
import { readText } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import { loadSecrets } from '../../runner/secrets.ts';
import type { Service } from '../../runner/service.ts';
import type { GenerateOptions } from './options.ts';
import { Passwords } from './passwords.ts';
import { SuiteFile } from './suite-file.ts';

const MAX_SPEC_CHARACTERS = 100_000;
const SECRET_VARIABLE = /^PLAINPROOF_SECRET_/;

/** What the user asked for, read and checked. */
export interface Request {
  url?: string;
  focus?: string;
  /** Empty when there is none. It holds no secret. */
  spec: string;
  modules: string[];
  variables: Record<string, string>;
  secrets: Secrets;
  passwords: Passwords;
  allowWrites: boolean;
  file: SuiteFile;
  /** The file to write. A default name comes from the focus, and so waits until its passwords are known. */
  finalFile(): Promise<SuiteFile>;
}

/** Throws a UserError for whatever rules a generation out, before any browser opens. */
export async function readRequest(service: Service, options: GenerateOptions, settings: Settings): Promise<Request> {
  const spec = await readSpec(service, options);
  const file = await SuiteFile.open(service.workspace, options);
  const url = settings.url ?? file.existing?.url;
  if (!url && !spec) throw new UserError("Give the app's url, a specification, or both.");
  if (!url && settings.model === 'none') {
    throw new UserError('With no url there is nothing to explore, and a specification needs a model. Give either.');
  }
  if (url) service.checkOrigin(url);
  const secrets = await readSecrets(options.secrets, secretNamesIn([file.existing, settings.variables]), settings);
  const variables = secrets.redactAll({ ...file.existing?.variables, ...settings.variables });
  const passwords = new Passwords(variables, secrets);
  const { focus = '', path, extend } = options;
  passwords.adoptStated(focus);
  const withoutSecrets = (): string => replaceExpressions(secrets.redact(focus), () => '').trim();
  return {
    url,
    focus: options.focus && secrets.redact(options.focus),
    spec: secrets.redact(spec),
    modules: options.modules ?? [],
    variables,
    secrets,
    passwords,
    allowWrites: options.allowWrites ?? false,
    file,
    finalFile: async () => ((path ?? extend) ? file : SuiteFile.open(service.workspace, { focus: withoutSecrets() })),
  };
}

async function readSpec({ workspace }: Service, { spec = '', specFile }: GenerateOptions): Promise<string> {
  const tooLong = new UserError(
    `The specification is over ${MAX_SPEC_CHARACTERS.toLocaleString('en-US')} characters, which is the limit. ` +
      'Split it, and add each part to the suite with extend.',
  );
  let stored = '';
  if (specFile) {
    const file = workspace.isConfined ? await workspace.readable(specFile) : fullPath(specFile, workspace.root);
    const facts = await stat(file).catch(() => undefined);
    if (!facts?.isFile()) throw new UserError(`There is no specification file at ${file}.`);
    if (facts.size > MAX_SPEC_CHARACTERS * 4) throw tooLong;
    stored = (await readText(file)) ?? '';
    if (!stored.trim()) throw new UserError(`${specFile} is empty.`);
    if (stored.includes('\0')) throw new UserError(`${specFile} is not UTF-8 text. Save it as text or Markdown.`);
  }
  const text = `${spec}\n\n${stored}`.replace(/\r\n?/g, '\n').trim();
  if (text.length > MAX_SPEC_CHARACTERS) throw tooLong;
  return text;
}

/** Unless the user names them, only secrets that are named like passwords are put to use. */
async function readSecrets(named: string[] | undefined, mentioned: string[], settings: Settings): Promise<Secrets> {
  const set = Object.keys(process.env).filter((name) => SECRET_VARIABLE.test(name));
  const bare = (name: string): string => name.replace(SECRET_VARIABLE, '');
  const wanted = named?.map(bare) ?? set.map(bare).filter(mentionsPassword);
  const values = await loadSecrets([...wanted, ...mentioned], settings.awsSecretId);
  if (wanted.some((name) => !values[name]) && named) {
    // What was given may be a password in place of its name, so it is not repeated.
    const known = set.map(bare).join(', ') || 'none';
    throw new UserError(`A secret is not set. Give the NAME of a PLAINPROOF_SECRET_NAME variable. Set now: ${known}.`);
  }
  const secrets = new Secrets(values);
  for (const name of set) if (!values[bare(name)]) secrets.watchFor(bare(name), process.env[name] ?? '');
  return secrets;
}
