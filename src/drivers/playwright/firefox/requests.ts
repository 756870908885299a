import {
  BidiError,
  type Bytes,
  type Command,
  type Event,
  type Header,
  type RequestEvent,
  type Send,
} from './protocol.ts';
import type { Listener } from './relay.ts';
import { BODY_HEADER, type Firefox, type Rules } from './rules.ts';

const MAX_BODY_BYTES = 20_000_000;

const header = (name: string, value: string): Header => ({ name, value: { type: 'string', value } });

/**
 * Holds each request of a Firefox before it is sent, at every hop of a redirect and in every tab, which Playwright's
 * routing does not. It stops navigations off the allowed origins, and adds the test's headers for those origins only.
 */
export class FirefoxRequests implements Listener, Firefox {
  emulatesMedia = true;
  private rules?: Rules;
  private readonly frames = new Set<string>();
  /** Tabs that have shown no page yet. */
  private readonly empty = new Set<string>();
  /** Playwright's intercepts for this test. It leaves those of earlier tests in place. */
  private readonly routes = new Set<string>();
  /** Requests that Playwright is deciding on, and how each is sent if it is let through. */
  private readonly handedOver = new Map<string, { request: string; headers?: Header[] }>();
  private readonly stopped = new Set<string>();
  private readonly triedProxy = new Set<string>();

  constructor(
    private readonly send: Send,
    private readonly proxyLogin?: { username: string; password: string },
  ) {}

  async start(): Promise<void> {
    await this.send('network.addIntercept', { phases: ['beforeRequestSent'] });
    await this.send('network.addDataCollector', { dataTypes: ['request'], maxEncodedDataSize: MAX_BODY_BYTES });
  }

  follow(rules: Rules): void {
    this.rules = rules;
    for (const kept of [this.frames, this.empty, this.routes, this.handedOver, this.stopped, this.triedProxy])
      kept.clear();
  }

  onCommand({ method, params }: Command): Promise<unknown> | undefined {
    switch (method) {
      case 'browsingContext.create':
        // Playwright asks for a window, which costs more than a short test does.
        return this.send(method, { ...params, type: 'tab' });
      case 'emulation.setMediaFeaturesOverride':
        // Playwright sends it for every context. Without it, the profile's light scheme holds.
        return this.send(method, params).catch((error: unknown) => {
          if (!(error instanceof BidiError) || error.code !== 'unknown command') throw error;
          this.emulatesMedia = false;
          return {};
        });
      case 'network.addIntercept':
        return this.send<{ intercept: string }>(method, params).then((result) => {
          this.routes.add(result.intercept);
          return result;
        });
      case 'network.continueRequest': {
        const held = this.handedOver.get(params.request);
        this.handedOver.delete(params.request);
        return held && this.send(method, held);
      }
      default:
        return undefined;
    }
  }

  onEvent(event: Event): Promise<Event> | Event | undefined {
    switch (event.method) {
      case 'browsingContext.contextCreated': {
        const { context, parent, originalOpener } = event.params;
        if (parent) this.frames.add(context);
        else if (originalOpener) this.empty.add(context);
        return event;
      }
      case 'browsingContext.navigationCommitted':
        if (event.params.url !== 'about:blank') this.empty.delete(event.params.context);
        return event;
      case 'network.beforeRequestSent':
        return this.decide(event.params).then((params) => ({ ...event, params }));
      case 'network.fetchError':
        // The app is not at fault for a request that was stopped here.
        if (this.stopped.delete(event.params.request.request)) event.params.errorText = 'NS_BINDING_ABORTED';
        return event;
      case 'network.authRequired': {
        const { request } = event.params.request;
        if (event.params.response.status !== 407 || !this.proxyLogin || this.triedProxy.delete(request)) return event;
        this.triedProxy.add(request);
        const credentials = { type: 'password', ...this.proxyLogin };
        void this.tell('network.continueWithAuth', { request, action: 'provideCredentials', credentials });
        return undefined;
      }
      default:
        return event;
    }
  }

  /** Gives the request as Playwright is to see it. */
  private async decide(event: RequestEvent): Promise<RequestEvent> {
    const { rules } = this;
    const { request: id, url, destination, bodySize } = event.request;
    const seen = { ...event, isBlocked: false, intercepts: undefined };
    if (!event.isBlocked) return seen;
    if (!rules) {
      void this.tell('network.continueRequest', { request: id });
      return seen;
    }
    // A frame may come from anywhere.
    const isFrame = this.frames.has(event.context) || destination.endsWith('frame');
    if ((event.navigation || destination === 'document') && !isFrame && !rules.origins.allows(url)) {
      rules.onStopped?.(url);
      void this.stop(event);
      return seen;
    }

    // Firefox carries a request's headers along its redirects.
    const isOwn = ({ name, value }: Header): boolean => rules.headers.get(name.toLowerCase()) === value.value;
    const headers = event.request.headers.filter((each) => !event.redirectCount || !isOwn(each));
    const body = bodySize ? this.keepBody(id, rules) : [];
    const sent = { request: id, headers: rules.headers.size ? withOwn(headers, rules, url) : undefined };
    // At a redirect Playwright asks no route, and would send the first request's credentials wherever it leads.
    const isRouted = !event.redirectCount && event.intercepts?.some((intercept) => this.routes.has(intercept));
    if (isRouted) this.handedOver.set(id, sent);
    else void this.tell('network.continueRequest', sent);
    return { ...(isRouted ? event : seen), request: { ...event.request, headers: [...headers, ...(await body)] } };
  }

  private async stop({ context, request: { request } }: RequestEvent): Promise<void> {
    this.stopped.add(request);
    await this.tell('network.failRequest', { request });
    // A tab that never got a document answers nothing.
    if (this.empty.has(context)) await this.tell('browsingContext.close', { context });
  }

  /** Gives the header that names it, or none if Firefox has not kept it. */
  private async keepBody(request: string, { bodies }: Rules): Promise<Header[]> {
    const asked = this.send<{ bytes: Bytes }>('network.getData', { request, dataType: 'request' });
    const { bytes } = (await asked.catch(() => undefined)) ?? {};
    if (!bytes) return [];
    bodies.set(request, Buffer.from(bytes.value, bytes.type === 'base64' ? 'base64' : 'utf8'));
    return [header(BODY_HEADER, request)];
  }

  private async tell(method: string, params: object): Promise<void> {
    // The tab may have closed, and its request with it.
    await this.send(method, params).catch(() => {});
  }
}

function withOwn(headers: Header[], rules: Rules, url: string): Header[] {
  if (!rules.origins.allows(url)) return headers;
  const others = headers.filter(({ name }) => !rules.headers.has(name.toLowerCase()));
  return [...others, ...[...rules.headers].map(([name, value]) => header(name, value))];
}
