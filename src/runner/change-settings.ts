import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { parseConfigFile } from '../config/config-file.ts';
import { readSetting } from '../config/setting-values.ts';
import { addressSchema, CONFIG_FILE, describeSettings, type Settings, settingsSchema } from '../config/settings.ts';
import { withSettings } from '../config/write-config.ts';
import { hasCode, readText } from '../program/files.ts';
import { originOf } from '../program/native-app.ts';
import { UserError } from '../program/user-error.ts';
import { readSecretsManager } from './secrets-manager.ts';
import type { Service } from './service.ts';
import { StoredVariables } from './stored-variables.ts';

export const SECRET_VARIABLE = 'PLAINPROOF_SECRET_';

/** All that can be changed, with the name of its control. None of them names a command, a program or a file. */
export const CHANGEABLE = {
  url: "The app's address",
  remoteOrigins: 'Allowed origins',
  model: 'Model',
  bedrockRegion: 'Bedrock region',
  runtime: 'Runtime',
  agentcoreRegion: 'AgentCore region',
  agentcoreRuntimeArn: 'AgentCore Runtime ARN',
  workerUrls: 'Worker addresses',
  s3Region: 'S3 region',
} as const;
export type Changeable = keyof typeof CHANGEABLE;

/** Kept with the secrets, and never shown. */
export const KEYS = {
  ANTHROPIC_API_KEY: 'Anthropic API key',
  OPENAI_API_KEY: 'OpenAI API key',
  OPENAI_BASE_URL: 'OpenAI-compatible address',
  AWS_BEARER_TOKEN_BEDROCK: 'Bedrock API key',
  PLAINPROOF_CDP_ENDPOINT: 'Remote browser address',
  PLAINPROOF_WORKER_TOKEN: 'Worker token',
} as const;
export type KeyName = keyof typeof KEYS;

export const changeSchema = z.strictObject({
  /** As typed. An empty one goes back to its default. */
  settings: z.partialRecord(z.enum(Object.keys(CHANGEABLE) as Changeable[]), z.string().max(10_000)).default({}),
  /** By variable. null removes one. */
  secrets: z.record(z.string(), z.string().min(1).max(10_000).nullable()).default({}),
});
export type Change = z.infer<typeof changeSchema>;

/** A change that was refused because of these settings or variables. */
export class FieldError extends UserError {
  constructor(
    message: string,
    readonly fields: string[],
  ) {
    super(message);
  }
}

const isKey = (name: string): name is KeyName => Object.hasOwn(KEYS, name);
const labelOf = (name: string): string => (isKey(name) ? KEYS[name] : name.slice(SECRET_VARIABLE.length));
const originsOf = (urls: (string | undefined)[]): string[] => urls.flatMap((url) => (url ? originOf(url) : []));
const REGION = /^[a-z]{2,4}(-[a-z]+)+-\d+$/;
/** The settings that are secret, by the variable that holds them. */
const SECRET_SETTINGS = { PLAINPROOF_CDP_ENDPOINT: 'cdpEndpoint', PLAINPROOF_WORKER_TOKEN: 'workerToken' } as const;

/** Changes a running service's settings, and stores them for the next start. */
export class SettingsChanger {
  private readonly oneAtATime = pLimit(1);
  /** Those that a flag or a variable gave, which outrank the file at the next start, or that it can't take. */
  private readonly outranked = new Set<string>();

  constructor(private readonly service: Service) {}

  /** All of it or none. Gives what the person should know. */
  apply(change: Change): Promise<string[]> {
    return this.oneAtATime(async () => {
      const { service } = this;
      const { settings } = service;
      const values = readValues(change.settings);
      const next: Settings = { ...settings, ...values, ...readSecretSettings(change.secrets) };
      const stored = await StoredVariables.read(settings);
      const variables = await this.variablesToWrite(change.secrets, next, stored);

      const file = join(settings.workspace, CONFIG_FILE);
      const text = (await readText(file)) ?? '';
      const inFile = { ...settingsSchema.parse({}), ...parseConfigFile(text, file) };
      const keys = Object.keys(values) as Changeable[];
      for (const key of keys) if (!isDeepStrictEqual(inFile[key], settings[key])) this.outranked.add(key);
      const config = withSettings(text, values, file);

      // The workspace in the data folder is made only when it is first needed.
      await mkdir(settings.workspace, { recursive: true });
      // A new address is stored only after the secrets for it, and never used with the old ones.
      await stored.write(variables);
      if (keys.length && (await tryWriting(file, config))) next.configFile = file;
      else for (const key of keys) this.outranked.add(key);
      Object.assign(settings, next);
      if (service.onlyOrigins) service.confine();
      return keys
        .filter((key) => this.outranked.has(key))
        .map((key) => `"${CHANGEABLE[key]}" applies until the server restarts. How it is started then sets it again.`);
    });
  }

  private async variablesToWrite(given: Change['secrets'], next: Settings, stored: StoredVariables) {
    const { settings } = this.service;
    const before = this.addressesOf(settings, process.env.OPENAI_BASE_URL);
    const base = given.OPENAI_BASE_URL === undefined ? process.env.OPENAI_BASE_URL : given.OPENAI_BASE_URL;
    const after = this.addressesOf(next, base ?? undefined);
    const newFor = (kind: keyof typeof after) => after[kind].filter((address) => !before[kind].includes(address));
    if (settings.cdpHeaders && next.cdpEndpoint !== settings.cdpEndpoint) {
      const message = `The remote browser's headers would go to the new address. Change both in ${CONFIG_FILE}.`;
      throw new FieldError(message, ['PLAINPROOF_CDP_ENDPOINT']);
    }

    // What only a restart or an AWS administrator can change. Entering it again shows that it is known.
    const fixed = new Map<string, string>();
    const held = Object.entries({ ...process.env, PLAINPROOF_WORKER_TOKEN: settings.workerToken }).filter(
      ([name, value]) => value && (name.startsWith(SECRET_VARIABLE) || isKey(name)),
    );
    if (settings.awsSecretId && newFor('secrets').length) {
      for (const [name, value] of await readSecretsManager(settings.awsSecretId)) {
        fixed.set(SECRET_VARIABLE + name, value);
      }
    }
    for (const [name, value = ''] of held) if (stored.isFixed(name) || !process.env[name]) fixed.set(name, value);
    for (const [name, value] of Object.entries(given)) {
      if (!fixed.has(name) || fixed.get(name) === value) continue;
      const message = `${labelOf(name)} is set outside this page, and can't be changed here. What you entered is not its value.`;
      throw new FieldError(
        value === null ? `${labelOf(name)} is set outside this page, and can't be removed here.` : message,
        [name],
      );
    }

    const kindOf = (name: string) => (name.startsWith(SECRET_VARIABLE) ? 'secrets' : name);
    const moved = [...new Set([...held.map(([name]) => name), ...fixed.keys()])].flatMap((name) => {
      const kind = kindOf(name);
      const addresses = kind in after && !Object.hasOwn(given, name) ? newFor(kind as keyof typeof after) : [];
      return addresses.length ? [{ name, addresses }] : [];
    });
    if (moved.length) {
      const names = moved.map(({ name }) => name);
      const where = [...new Set(moved.flatMap(({ addresses }) => addresses))].join(', ');
      const message = `This change could send ${names.map(labelOf).join(', ')} to ${where}. Enter each again, or remove it, and save.`;
      throw new FieldError(message, names);
    }
    return Object.fromEntries(Object.entries(given).filter(([name]) => !fixed.has(name)));
  }

  /** Where each kind of secret can be sent. */
  private addressesOf(settings: Settings, openAiUrl: string | undefined) {
    const { url, remoteOrigins = [], runtime, cdpEndpoint, workerUrls = [], agentcoreRuntimeArn, model } = settings;
    const runtimes: Record<Settings['runtime'], (string | undefined)[]> = {
      local: [],
      cdp: originsOf([cdpEndpoint]),
      'agentcore-browser': [`AgentCore in ${settings.agentcoreRegion ?? 'the default region'}`],
      'agentcore-runtime': [agentcoreRuntimeArn],
      worker: workerUrls,
      queue: [settings.queueUrl],
      appium: originsOf([settings.appiumUrl]),
      'device-farm': [settings.deviceFarmProjectArn],
    };
    const unset = url || this.service.onlyOrigins ? [] : ["each suite's own address"];
    const region = settings.bedrockRegion ?? /^bedrock:arn:[^:]*:[^:]*:([^:]+)/.exec(model ?? '')?.[1];
    return {
      secrets: [...originsOf([url, ...remoteOrigins]), ...unset, ...runtimes[runtime].flatMap((each) => each ?? [])],
      PLAINPROOF_WORKER_TOKEN: workerUrls,
      OPENAI_API_KEY: [openAiUrl || 'OpenAI'],
      AWS_BEARER_TOKEN_BEDROCK: [`Bedrock in ${region ?? 'the default region'}`],
    };
  }
}

/** A container's config file is often read-only. */
async function tryWriting(file: string, text: string): Promise<boolean> {
  try {
    await writeFileAtomic(file, text);
    return true;
  } catch (error) {
    if (hasCode(error, 'EACCES', 'EROFS', 'EPERM', 'EBUSY')) return false;
    throw error;
  }
}

function readValue(key: keyof typeof settingsSchema.shape, typed: string, label: string, field: string = key): unknown {
  const info = describeSettings().find((each) => each.key === key);
  if (!info || !typed.trim()) return info?.fallback;
  try {
    return readSetting(info, info.type === 'array' ? typed.replace(/\s+/g, ',') : typed, label);
  } catch (error) {
    throw error instanceof UserError ? new FieldError(error.message, [field]) : error;
  }
}

function readValues(typed: Change['settings']): Partial<Settings> {
  const entries = Object.entries(typed).map(([name, text]) => {
    const key = name as Changeable;
    const label = CHANGEABLE[key];
    const value = readValue(key, text, label);
    if (text.includes('…'))
      throw new FieldError(`${label}: "…" stands for a part that is not shown. Type it out.`, [key]);
    // A region becomes a part of a host name.
    if (key.endsWith('Region') && value !== undefined && !REGION.test(String(value)))
      throw new FieldError(`${label}: give a region such as us-east-1.`, [key]);
    if ([value].flat().some((each) => typeof each === 'string' && URL.parse(each)?.username))
      throw new FieldError(`${label}: leave out the user name and password, which would be stored in the open.`, [key]);
    return [key, value];
  });
  return Object.fromEntries(entries);
}

/** Also refuses any variable that is not a secret or a key, since others can make Node or a shell run code. */
function readSecretSettings(secrets: Change['secrets']): Partial<Settings> {
  for (const [name, value] of Object.entries(secrets)) {
    if (!isKey(name) && !/^PLAINPROOF_SECRET_\w+$/.test(name))
      throw new FieldError("A secret's name has only letters, digits and _, such as ADMIN_PASSWORD.", [name]);
    if (name === 'OPENAI_BASE_URL' && value && addressSchema.safeParse(value).data !== value)
      throw new FieldError(`${KEYS[name]}: give an address such as http://localhost:11434/v1.`, [name]);
  }
  const given = Object.entries(SECRET_SETTINGS).filter(([name]) => Object.hasOwn(secrets, name));
  return Object.fromEntries(
    given.map(([name, key]) => [key, readValue(key, secrets[name] ?? '', labelOf(name), name)]),
  );
}
