import type { Request, Response, Route } from 'playwright-core';
import { ActionError, firstLine } from '../action-error.ts';
import type { ApiCall, Exchange, Interception, Network, SentRequest } from '../capabilities.ts';
import { abort, requestFailure } from './errors.ts';
import { sentBody, sentHeaders } from './firefox/rules.ts';
import type { Session } from './session.ts';

const API_TYPES = new Set(['fetch', 'xhr']);

class PageExchange implements Exchange {
  response?: Response;
  private text?: Promise<string | undefined>;

  constructor(
    private readonly session: Session,
    private readonly request: Request,
  ) {}

  get method(): string {
    return this.request.method();
  }

  get url(): string {
    return this.request.url();
  }

  get type(): string {
    return this.request.resourceType();
  }

  get headers(): Record<string, string> {
    return sentHeaders(this.request);
  }

  get body(): string | undefined {
    return sentBody(this.request)?.toString();
  }

  get status(): number | undefined {
    return this.response?.status();
  }

  get responseHeaders(): Record<string, string> {
    return this.response?.headers() ?? {};
  }

  get failure(): Exchange['failure'] {
    return requestFailure(this.request);
  }

  async ended(): Promise<void> {
    this.response = (await this.session.responsive(this.request.response())) ?? this.response;
  }

  responseBody(): Promise<string | undefined> {
    return this.session.responsive(Promise.resolve(this.readBody()));
  }

  readBody(): Promise<string | undefined> | undefined {
    // The browser drops the answers of a page that it has left.
    this.text ??= this.response?.text().catch(() => undefined);
    return this.text;
  }
}

async function carryOut(route: Route, interception: Interception | undefined): Promise<void> {
  switch (interception?.do) {
    case undefined:
      return route.fallback();
    case 'cancel':
      return abort(route, 'cancelled');
    case 'block':
      return abort(route, 'blocked');
    case 'answer':
      return route.fulfill({ status: interception.status, headers: interception.headers, body: interception.body });
    case 'alter': {
      const { requestHeaders, status, headers, body } = interception;
      const response = await route.fetch({
        headers: { ...sentHeaders(route.request()), ...requestHeaders },
        postData: sentBody(route.request()),
        maxRedirects: 0,
      });
      const { 'content-length': _length, 'content-encoding': _encoding, ...kept } = response.headers();
      return route.fulfill({ response, status, body, headers: { ...kept, ...headers } });
    }
  }
}

export class PageNetwork implements Network {
  private readonly exchanges = new WeakMap<Request, PageExchange>();

  constructor(private readonly session: Session) {}

  get failures(): Network['failures'] {
    return this.session.traffic.failures;
  }

  hasRefusedWrite(): boolean {
    return this.session.traffic.hasRefusedWrite();
  }

  watch(listener: (exchange: Exchange) => void, { keepsBodies = false, keepsFailures = false } = {}): void {
    const { context } = this.session;
    context.on('request', (request) => listener(this.exchangeOf(request)));
    context.on('response', (response) => {
      const exchange = this.exchangeOf(response.request());
      exchange.response = response;
      if (keepsBodies && API_TYPES.has(exchange.type)) void exchange.readBody();
      const isFailure = keepsFailures && response.status() >= 400;
      if (isFailure && (API_TYPES.has(exchange.type) || exchange.type === 'document')) void exchange.readBody();
    });
  }

  async intercept(decide: (request: SentRequest) => Interception | undefined): Promise<void> {
    const answer = async (route: Route): Promise<void> => carryOut(route, decide(this.exchangeOf(route.request())));
    // The page learns of a server that did not answer as a failed request, unless it has closed meanwhile.
    const fail = (route: Route): Promise<void> => route.abort().catch(() => {});
    await this.session.context.route(
      () => true,
      (route) => answer(route).catch(() => fail(route)),
    );
  }

  async call({ method, url, headers, body }: ApiCall): ReturnType<Network['call']> {
    const { context, loadTimeoutMs: timeout } = this.session;
    const response = await context.request
      .fetch(url, { method, headers, data: body, maxRedirects: 0, timeout })
      .catch((error: unknown) => {
        throw new ActionError('target-down', `${method} ${url} got no answer: ${firstLine(error)}`);
      });
    return { status: response.status(), text: () => response.text() };
  }

  private exchangeOf(request: Request): PageExchange {
    const exchange = this.exchanges.get(request) ?? new PageExchange(this.session, request);
    this.exchanges.set(request, exchange);
    return exchange;
  }
}
