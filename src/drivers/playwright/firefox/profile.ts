import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface ProxyServer {
  server: string;
  username?: string;
  password?: string;
}

type Preferences = Record<string, string | number | boolean>;

/** Firefox sets most of what automation needs by itself, such as no updates, telemetry or saved passwords. */
const PREFERENCES: Preferences = {
  'browser.startup.page': 0,
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'browser.aboutwelcome.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'media.gmp-manager.updateEnabled': false,
  'places.history.enabled': false,
  'browser.chrome.site_icons': false,
  'browser.sessionstore.max_tabs_undo': 0,
  'browser.cache.disk.enable': false,
  // A frame of another site stays in its page's process, where it can be given the focus.
  'fission.webContentIsolationStrategy': 0,
  // No connection is opened ahead of a request, which the origin guard could not stop.
  'network.http.speculative-parallel-limit': 0,
  'network.dns.disablePrefetch': true,
  'network.prefetch-next': false,
  // The address that a test gives is the one that opens, and shows as it was served.
  'dom.security.https_first': false,
  'browser.fixup.alternate.enabled': false,
  'devtools.jsonview.enabled': false,
  'pdfjs.disabled': true,
  // Light, whatever the machine's theme.
  'layout.css.prefers-color-scheme.content-override': 1,
  // A tab that has opened another goes on working, as it does in Chromium.
  'layout.testing.top-level-always-active': true,
  'dom.min_background_timeout_value': 0,
  'dom.min_background_timeout_value_without_budget_throttling': 0,
  'dom.timeout.enable_budget_timer_throttling': false,
  // Going back loads the page, as it does in Chromium. One that is thawed would keep the probe's old state.
  'browser.sessionhistory.max_total_viewers': 0,
  // With no screen, Firefox would tell pages that there is no mouse either.
  'ui.primaryPointerCapabilities': 6,
  'ui.allPointerCapabilities': 6,
};

/** Playwright's own setting would leave https out, and send the proxy's password to every site. */
function proxyPreferences({ server }: ProxyServer): Preferences {
  const { protocol, hostname, port } = new URL(server);
  const isSocks = protocol.startsWith('socks');
  const hosts = (isSocks ? ['socks'] : ['http', 'ssl']).flatMap((kind) => [
    [`network.proxy.${kind}`, hostname],
    [`network.proxy.${kind}_port`, Number(port) || (isSocks ? 1080 : 80)],
  ]);
  return {
    ...Object.fromEntries(hosts),
    'network.proxy.type': 1,
    'network.proxy.socks_version': protocol === 'socks4:' ? 4 : 5,
    'network.proxy.allow_hijacking_localhost': true,
    'network.proxy.failover_direct': false,
  };
}

/** Drawing the toolbar that nobody sees is a tenth of a short test. */
const NO_TOOLBAR = '#navigator-toolbox, #statuspanel { display: none !important }';

export async function writeProfile(folder: string, isHeadless: boolean, proxy?: ProxyServer): Promise<void> {
  const preferences = Object.entries({
    ...PREFERENCES,
    ...(proxy && proxyPreferences(proxy)),
    'toolkit.legacyUserProfileCustomizations.stylesheets': isHeadless,
  });
  const lines = preferences.map(([name, value]) => `user_pref(${JSON.stringify(name)}, ${JSON.stringify(value)});\n`);
  await writeFile(join(folder, 'user.js'), lines.join(''));
  await mkdir(join(folder, 'chrome'));
  await writeFile(join(folder, 'chrome', 'userChrome.css'), NO_TOOLBAR);
}
