import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { describeSettings, runtimeSchema, type SettingInfo, type Settings } from '../../config/settings.ts';
import { VERSION } from '../../config/version.ts';
import { Facts } from '../../reports/pages/parts.tsx';
import {
  CHANGEABLE,
  type Changeable,
  changeSchema,
  KEYS,
  SECRET_VARIABLE,
  SettingsChanger,
} from '../../runner/change-settings.ts';
import { diagnose } from '../../runner/doctor.ts';
import { readinessChecks, secretsNeededBy } from '../../runner/readiness.ts';
import { readSecretsManager } from '../../runner/secrets-manager.ts';
import type { Service } from '../../runner/service.ts';
import { StoredVariables } from '../../runner/stored-variables.ts';
import type { AccessEnv } from '../access/rights.ts';
import type { SecretState, SettingsData } from './client-data.ts';
import { action, ClientPage } from './client-page.tsx';
import { canRun, page, type ViewContext } from './layout.tsx';
import { listSuites, type SuiteFile } from './suite-files.ts';
import { inViewWords } from './view-words.ts';

const canChange = (c: ViewContext): boolean => c.var.rights?.includes('settings') ?? true;
const loadedOf = (files: SuiteFile[]) => files.flatMap(({ loaded }) => loaded ?? []);

export function settingsRoutes(service: Service) {
  const { settings } = service;
  const changer = new SettingsChanger(service);
  const app = new Hono<AccessEnv>().basePath('/settings');

  app.get('/', async (c) =>
    page(
      c,
      { title: 'Settings', section: 'Settings' },
      <>
        <h1>Settings</h1>
        <Facts items={[`plainproof ${VERSION}`, settings.configFile ?? 'no config file yet']} />
        <ClientPage name="settings" data={await dataFor(c, service)} />
        <details class="spaced">
          <summary>The other settings, which are changed in plainproof.yaml</summary>
          <OtherSettings settings={settings} />
        </details>
      </>,
    ),
  );

  app.post(
    '/save',
    action(changeSchema, async (change, c) => {
      if (!canChange(c)) throw new HTTPException(403, { message: 'Your account may not change settings.' });
      const notes = await changer.apply(change);
      return { notes, data: await dataFor(c, service) };
    }),
  );

  // The checks start a browser and may call a model, so opening the page does not run them.
  app.post(
    '/check',
    action(z.object({}), async () => {
      const files = await listSuites(service);
      const broken = files.filter(({ loaded }) => !loaded).map(({ path }) => path);
      const findings = await diagnose(settings, readinessChecks(service, loadedOf(files), broken));
      return { findings: findings.map((finding) => ({ ...finding, detail: inViewWords(finding.detail) })) };
    }),
  );
  return app;
}

async function dataFor(c: ViewContext, service: Service): Promise<SettingsData> {
  const { settings } = service;
  const stored = await StoredVariables.read(settings);
  const needed = secretsNeededBy(loadedOf(await listSuites(service)), settings.variables);
  // The page must open while Secrets Manager is out of reach. The check says why it is.
  const inAws = settings.awsSecretId
    ? await readSecretsManager(settings.awsSecretId).catch(() => undefined)
    : undefined;
  const inConfig: Record<string, string | undefined> = {
    PLAINPROOF_CDP_ENDPOINT: settings.cdpEndpoint,
    PLAINPROOF_WORKER_TOKEN: settings.workerToken,
  };
  const stateOf = (variable: string, label: string): SecretState => {
    const isElsewhere = !process.env[variable] && Boolean(inConfig[variable] ?? inAws?.has(label));
    const isSet = isElsewhere || Boolean(process.env[variable]);
    return {
      variable,
      label,
      isSet,
      isFixed: isElsewhere || stored.isFixed(variable),
      usedBy: needed.get(label) ?? [],
    };
  };
  const set = Object.keys(process.env).filter((name) => name.startsWith(SECRET_VARIABLE) && process.env[name]);
  const names = new Set([
    ...needed.keys(),
    ...set.map((name) => name.slice(SECRET_VARIABLE.length)),
    ...(inAws?.keys() ?? []),
  ]);
  const shown = (key: Changeable): string => [settings[key] ?? []].flat().map(withoutCredentials).join('\n');
  return {
    canChange: canChange(c),
    canCheck: canRun(c),
    labels: CHANGEABLE,
    values: mapValues(CHANGEABLE, shown),
    runtimes: runtimeSchema.options,
    keys: mapValues(KEYS, (variable) => stateOf(variable, KEYS[variable])),
    secrets: [...names].sort().map((name) => stateOf(SECRET_VARIABLE + name, name)),
    isConfined: service.onlyOrigins !== undefined,
  };
}

function mapValues<Key extends string, Value>(record: Record<Key, unknown>, valueFor: (key: Key) => Value) {
  return Object.fromEntries(Object.keys(record).map((key) => [key, valueFor(key as Key)])) as Record<Key, Value>;
}

function OtherSettings({ settings }: { settings: Settings }) {
  const all = describeSettings().filter(({ key }) => !(key in CHANGEABLE));
  const isSet = ({ key, fallback }: SettingInfo) => JSON.stringify(settings[key]) !== JSON.stringify(fallback);
  const rows = (title: string, infos: SettingInfo[]) => (
    <tbody>
      <tr>
        <th colspan={3} scope="rowgroup">
          {title}
        </th>
      </tr>
      {infos.map((info) => (
        <tr>
          <td>
            <code>{info.key}</code>
          </td>
          <td>{settings[info.key] === undefined ? <small>not set</small> : shownValue(info, settings[info.key])}</td>
          <td class="wide">
            <small>{info.description}</small>
          </td>
        </tr>
      ))}
    </tbody>
  );
  return (
    <table class="card headless settings spaced">
      {rows('Set here', all.filter(isSet))}
      {rows(
        'Defaults',
        all.filter((info) => !isSet(info)),
      )}
    </table>
  );
}

/** Variables and shell commands may hold credentials, and so may an address. */
function shownValue({ secret }: SettingInfo, value: unknown): string {
  if (secret) return 'set, and not shown';
  const isMapping = typeof value === 'object' && value !== null && !Array.isArray(value);
  const text = (isMapping ? Object.keys(value).map((key) => `${key}: …`) : [value].flat()).join(', ');
  return withoutCredentials(text) || 'none';
}

function withoutCredentials(text: string): string {
  return text.replace(/[^\s/,]*:[^\s/]*@|(?<=\?)\S+/g, '…');
}
