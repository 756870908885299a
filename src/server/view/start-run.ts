import type { Service } from '../../runner/service.ts';
import type { LoadedSuite } from '../../suite/load.ts';

/** No assistant is there to answer the questions of work that a web page starts. */
export function modelForView({ settings: { model = 'none' } }: Service): string {
  return model === 'host' ? 'none' : model;
}

export function startRun(service: Service, suites: LoadedSuite[], { url, only }: { url?: string; only?: string[] }) {
  return service.startRun({ suites, only, settings: { url, model: modelForView(service) } });
}
