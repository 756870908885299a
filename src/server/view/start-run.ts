import type { Settings } from '../../config/settings.ts';
import type { Service } from '../../runner/service.ts';
import type { LoadedSuite } from '../../suite/load.ts';

/** No assistant is there to answer the questions of work that a web page starts. */
export function modelForView({ settings: { model = 'none' } }: Service): string {
  return model === 'host' ? 'none' : model;
}

/** Someone is there to look at the tests that pass, too. */
export function settingsForView(service: Service): Partial<Settings> {
  return { model: modelForView(service), timeline: service.settings.timeline === 'off' ? 'off' : 'all' };
}

export function startRun(service: Service, suites: LoadedSuite[], { url, only }: { url?: string; only?: string[] }) {
  return service.startRun({ suites, only, settings: { url, ...settingsForView(service) } });
}
