import { Hono } from 'hono';
import { describeSettings, type SettingInfo, type Settings } from '../../config/settings.ts';
import { VERSION } from '../../config/version.ts';
import { Facts } from '../../reports/pages/parts.tsx';
import { diagnose, type Finding } from '../../runner/doctor.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, page, type ViewContext } from './layout.tsx';

export function settingsRoutes(settings: Settings) {
  return (
    new Hono<AccessEnv>()
      .get('/settings', (c) => settingsPage(c, settings))
      // The checks start a browser and may call a model, so opening the page does not run them.
      .post('/settings', async (c) => settingsPage(c, settings, await diagnose(settings)))
  );
}

function settingsPage(c: ViewContext, settings: Settings, findings?: Finding[]) {
  const all = describeSettings();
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
  return page(
    c,
    { title: 'Settings', section: 'Settings' },
    <>
      <div class="heading">
        <div>
          <h1>Settings</h1>
          <Facts items={[`plainproof ${VERSION}`, settings.configFile ?? 'no config file']} />
        </div>
        {canRun(c) && <PostButton action="/settings" label="Check the setup" kind="primary" />}
      </div>
      {findings && (
        <table class="card headless runs spaced" aria-label="Checks">
          <tbody>
            {findings.map(({ name, ok, detail }) => (
              <tr>
                <td>
                  <span class={`badge ${ok ? 'passed' : 'failed'}`}>{ok ? 'ok' : 'problem'}</span>
                </td>
                <td>
                  <strong>{name}</strong> {detail}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <table class="card headless settings">
        {rows('Set here', all.filter(isSet))}
        {rows(
          'Defaults',
          all.filter((info) => !isSet(info)),
        )}
      </table>
    </>,
  );
}

/** Variables and shell commands may hold credentials, and so may an address. */
function shownValue({ secret }: SettingInfo, value: unknown): string {
  if (secret) return 'set, and not shown';
  const isMapping = typeof value === 'object' && value !== null && !Array.isArray(value);
  const text = (isMapping ? Object.keys(value).map((key) => `${key}: …`) : [value].flat()).join(', ');
  return text.replace(/[^\s/,]*:[^\s/]*@|(?<=\?)\S+/g, '…') || 'none';
}
