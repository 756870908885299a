import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { hasCode, readText } from '../program/files.ts';
import { readSetting } from './setting-values.ts';
import { CONFIG_FILE, describeSettings, type Settings, settingsSchema } from './settings.ts';
import { findHostProject, isUnexpanded } from './workspace-folder.ts';

/** The variables that the process was started with. They outrank those of `.env` files. */
export const STARTING_VARIABLES: ReadonlySet<string> = new Set(Object.keys(process.env));

type Values = Record<string, unknown>;

export interface SettingSources {
  /** By setting key, as typed. */
  flags?: Values;
  /** An MCP host started us, perhaps in a folder that is nobody's project. */
  underHost?: boolean;
}

/** Flags outrank PLAINPROOF_* variables, then the config file, then other tools' variables. Loads `.env` files. */
export async function loadSettings({ flags = {}, underHost = false }: SettingSources = {}): Promise<Settings> {
  const fromFlags = readFlags(flags);
  const early = settingsSchema.parse({ ...readVariables(), ...fromFlags });
  const named =
    early.workspace && !(underHost && isUnexpanded(early.workspace)) ? fullPath(early.workspace) : undefined;
  const project = named ?? (underHost ? await findHostProject() : process.cwd());
  const workspace = project ?? join(homeOf(early.home), 'workspace');

  const configFile = join(workspace, CONFIG_FILE);
  const text = await readText(configFile);
  const fromFile = text === undefined ? {} : (await import('./config-file.ts')).parseConfigFile(text, configFile);
  await loadEnvFiles(settingsSchema.parse({ ...fromFile, ...readVariables() }).envFiles, workspace);

  const layers = [readOtherToolsVariables(), fromFile, readVariables(), fromFlags];
  const variables = Object.assign({}, ...layers.map((layer) => layer.variables));
  const settings = settingsSchema.parse(Object.assign({}, ...layers, { variables }));
  return {
    ...settings,
    workspace,
    isFallbackWorkspace: project === undefined,
    home: homeOf(settings.home, early.home ? undefined : workspace),
    out: settings.out && fullPath(settings.out, workspace),
    configFile: text === undefined ? undefined : configFile,
  };
}

function readFlags(flags: Values): Values {
  const given = describeSettings().filter(({ key }) => flags[key] !== undefined);
  return Object.fromEntries(given.map((info) => [info.key, readSetting(info, flags[info.key], `--${info.flag}`)]));
}

function readVariables(): Values {
  const given = describeSettings().filter((info) => info.notFrom !== 'variable' && process.env[info.variable]?.trim());
  return Object.fromEntries(
    given.map((info) => [info.key, readSetting(info, process.env[info.variable], info.variable)]),
  );
}

/** Such common names may be meant for another program, so a value that makes no sense here is ignored. */
function readOtherToolsVariables(): Values {
  const { maxQuestions, stepTimeout, agentcoreRegion, agentcoreRuntimeArn } = settingsSchema.shape;
  return {
    maxQuestions: maxQuestions.safeParse(Number(process.env.MAX_STEPS)).data,
    agentcoreRegion: agentcoreRegion.safeParse(process.env.BROWSER_REGION).data,
    agentcoreRuntimeArn: agentcoreRuntimeArn.safeParse(process.env.AGENTCORE_RUNTIME_ARN).data,
    stepTimeout: stepTimeout.safeParse(Number(process.env.ACTION_TIMEOUT) / 1000).data,
  };
}

async function loadEnvFiles(files: string[], workspace: string): Promise<void> {
  for (const file of files) {
    const text = await readText(fullPath(file, workspace)).catch((error: unknown) => {
      // A Python virtual environment is often a folder named .env.
      if (!hasCode(error, 'EISDIR')) throw error;
    });
    if (!text) continue;
    const { default: dotenv } = await import('dotenv');
    for (const [name, value] of Object.entries(dotenv.parse(text))) process.env[name] ??= value;
  }
}

function homeOf(home: string | undefined, base?: string): string {
  return home ? fullPath(home, base) : join(homedir(), '.plainproof');
}

/** No shell expands the ~ of a path in a host's settings or a tool's arguments. */
export function fullPath(path: string, base = process.cwd()): string {
  return resolve(
    base,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  );
}
