import type { Settings } from '../../config/settings.ts';
import type { Lab } from './lab.ts';

export type AppiumOptions = Pick<Settings, 'appiumUrl' | 'appiumCapabilities' | 'appiumSessions' | 'device'>;

/** Any Appium server: an emulator's, a desk's or a vendor's. */
export function appiumLab({ appiumUrl, appiumCapabilities, appiumSessions, device }: AppiumOptions): Lab {
  return {
    capacity: appiumSessions,
    lend: async ({ file }) => ({
      url: appiumUrl,
      capabilities: {
        'appium:app': file,
        // Otherwise a new build with an old version number would not be the one that is tested.
        'appium:enforceAppInstall': file ? true : undefined,
        'appium:udid': device,
        ...appiumCapabilities,
      },
    }),
  };
}
