import type { Request, Route } from 'playwright-core';
import type { Session } from '../../drivers/playwright/session.ts';
import { replaceExpressions } from '../../program/expression.ts';
import type { OpOf } from '../../program/program.ts';
import type { Ending } from '../ending.ts';
import type { Variables } from '../variables.ts';
import { expandJson, readJson } from './json.ts';
import { describeRoute, expandUrl, fitsGlob, fitsRequest } from './url-pattern.ts';

type Rule = OpOf<'mock' | 'block'>;

const lifts = (rule: Rule): boolean =>
  rule.op === 'mock' &&
  Boolean(rule.passthrough) &&
  [rule.status, rule.body, rule.headers].every((part) => part === undefined);

const isFault = (rule: Rule): boolean => rule.op === 'block' || (rule.status ?? 0) >= 400;

/** A test's mocks and blocks. Requests are intercepted only from the first one on, as that turns off the cache. */
export class Mocks {
  private readonly rules: Rule[] = [];
  private readonly answered = new WeakSet<Request>();
  private readonly used = new Set<Rule>();
  private readonly spoiled = new Set<string>();

  constructor(
    private readonly driver: Session,
    private readonly variables: Variables,
    private readonly appHeaders: Record<string, string> = {},
  ) {}

  /** Gives a sentence for the evidence. */
  async add(written: Rule): Promise<string> {
    const rule = { ...this.variables.expand(written), url: expandUrl(this.variables, written.url) };
    if (rule.op === 'mock' && written.op === 'mock' && written.body) {
      const isJson = readJson(replaceExpressions(written.body, () => '0')) !== undefined;
      if (isJson) rule.body = expandJson(this.variables, written.body);
    }
    if (this.rules.push(rule) === 1)
      await this.driver.context.route(
        () => true,
        (route) => this.answer(route).catch(() => route.abort().catch(() => {})),
      );
    const verb = rule.op === 'block' ? 'Blocked' : lifts(rule) ? 'Let through' : 'Mocked';
    return `${verb} every ${describeRoute(rule)}`;
  }

  get isInUse(): boolean {
    return this.rules.length > 0;
  }

  hasAnswered(request: Request): boolean {
    return this.answered.has(request);
  }

  /** Whether the test itself made a request to this address fail. */
  hasSpoiled(address: string): boolean {
    return this.spoiled.has(address);
  }

  /** For a check that no such request is sent, which says why a mock went unused. */
  excuse(url: string): void {
    for (const rule of this.rules) if (fitsGlob(rule.url, url)) this.used.add(rule);
  }

  /** A test of how the app takes a fault has shown nothing if the fault never came about. */
  ending(): Ending | undefined {
    const hasFired = ({ url }: Rule): boolean => [...this.used].some((rule) => rule.url === url);
    const idle = this.rules.find((rule) => isFault(rule) && rule.op === 'mock' && !hasFired(rule));
    if (!idle) return undefined;
    const reason = `The app made no ${describeRoute(idle)}, so it never met the error that the test mocks.`;
    return { status: 'inconclusive', cause: 'precondition', reason };
  }

  private async answer(route: Route): Promise<void> {
    const request = route.request();
    const rule = this.rules.findLast((candidate) => fitsRequest(candidate, request));
    if (!rule || lifts(rule)) return route.fallback();
    this.used.add(rule);
    if (isFault(rule)) this.spoiled.add(request.url());
    if (rule.op === 'block') return route.abort('blockedbyclient');
    this.answered.add(request);
    const { status, body, passthrough } = rule;
    const given = Object.fromEntries(
      Object.entries(rule.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
    );
    if (!passthrough) {
      const type = readJson(body ?? '') === undefined ? 'text/plain; charset=utf-8' : 'application/json';
      return route.fulfill({ status, body: body ?? '', headers: { 'content-type': type, ...given } });
    }
    // This process fetches the real response, so it keeps to the origins that the test may open.
    if (!this.driver.options.origins.allows(request.url())) return route.abort('blockedbyclient');
    const headers = { ...request.headers(), ...this.variables.expand(this.appHeaders) };
    const response = await route.fetch({ headers, maxRedirects: 0 });
    const { 'content-length': _length, 'content-encoding': _encoding, ...kept } = response.headers();
    return route.fulfill({ response, status, body, headers: { ...kept, ...given } });
  }
}
