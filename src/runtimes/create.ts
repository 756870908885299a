import type { Settings } from '../config/settings.ts';
import { needAddOn } from '../program/add-ons.ts';
import { UserError } from '../program/user-error.ts';
import type { Runtime } from './runtime.ts';

type Needed = 'cdpEndpoint' | 'agentcoreRuntimeArn' | 'workerUrls' | 'queueUrl' | 's3Bucket' | 'deviceFarmProjectArn';

/** Only the chosen runtime's libraries are loaded. `warn` hears of sessions that could not be stopped. */
export async function createRuntime(settings: Settings, warn: (message: string) => void): Promise<Runtime> {
  const { runtime, browserPath, firefoxPath, headed, proxy } = settings;
  const [browser] = settings.browser;
  function needed<Key extends Needed>(key: Key): NonNullable<Settings[Key]> {
    const value = settings[key];
    if (value?.length) return value;
    const variable = `PLAINPROOF_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
    throw new UserError(`The ${runtime} runtime needs ${key} in plainproof.yaml, or ${variable}.`);
  }
  // Running in another browser than the one asked for would give a pass that means less than it seems to.
  if (runtime !== 'local' && browser !== 'chromium') {
    throw new UserError(`The browser is ${browser}, which can be chosen only with the local runtime, or on a worker.`);
  }
  const agentCore = { region: settings.agentcoreRegion, endpoint: settings.agentcoreEndpoint, warn };

  switch (runtime) {
    case 'local': {
      const { createLocalRuntime } = await import('./local.ts');
      return createLocalRuntime({ browserName: browser, browserPath, firefoxPath, headed, proxy });
    }
    case 'cdp':
      return (await import('./cdp.ts')).createCdpRuntime(needed('cdpEndpoint'), settings.cdpHeaders);
    case 'agentcore-browser': {
      const { createAgentCoreBrowserRuntime } = await import('./agentcore/browser.ts');
      return createAgentCoreBrowserRuntime({ ...agentCore, browserId: settings.agentcoreBrowserId });
    }
    case 'agentcore-runtime': {
      const { createAgentCoreRuntime } = await import('./agentcore/runtime.ts');
      return createAgentCoreRuntime({ ...agentCore, arn: needed('agentcoreRuntimeArn') });
    }
    case 'appium':
    case 'device-farm': {
      // Before any device is rented.
      needAddOn('mobile');
      const lab =
        runtime === 'appium'
          ? (await import('./devices/appium.ts')).appiumLab(settings)
          : new (await import('./devices/farm.ts')).DeviceFarm(needed('deviceFarmProjectArn'), settings, warn);
      return (await import('./devices/runtime.ts')).createDeviceRuntime(lab, settings.workspace);
    }
    case 'worker': {
      const { createHttpWorkersRuntime } = await import('./remote/http-workers.ts');
      return createHttpWorkersRuntime(needed('workerUrls'), settings.workerToken);
    }
    case 'queue':
      return (await import('./queue/runtime.ts')).createQueueRuntime({
        queueUrl: needed('queueUrl'),
        s3: { bucket: needed('s3Bucket'), region: settings.s3Region, endpoint: settings.s3Endpoint },
        waitMs: settings.queueTimeout * 1000,
      });
  }
}
