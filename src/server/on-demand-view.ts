import type { Service } from '../runner/service.ts';

/** Gives a stdio server a web view, which is loaded and started only when a reply first needs a link. */
export function withViewOnDemand(service: Service): Service {
  let origin: Promise<string | undefined> | undefined;
  service.viewOrigin = () => {
    origin ??= import('./http.ts')
      .then(async ({ serveView }) => (await serveView(service)).url)
      // Where nothing may listen, replies go without links.
      .catch(() => undefined);
    return origin;
  };
  return service;
}
