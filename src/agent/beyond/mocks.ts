import type { Request, Route } from 'playwright-core';
import type { Session } from '../../page/session.ts';
import { replaceExpressions } from '../../program/expression.ts';
import type { OpOf } from '../../program/program.ts';
import type { Variables } from '../variables.ts';
import { expandJson, readJson } from './json.ts';
import { describeRoute, fitsRequest } from './url-pattern.ts';

type Rule = OpOf<'mock' | 'block'>;

const lifts = (rule: Rule): boolean =>
  rule.op === 'mock' &&
  Boolean(rule.passthrough) &&
  [rule.status, rule.body, rule.headers].every((part) => part === undefined);

/** A test's mocks and blocks. Requests are intercepted only from the first one on, as that turns off the cache. */
export class Mocks {
  private readonly rules: Rule[] = [];
  private readonly answered = new WeakSet<Request>();

  constructor(
    private readonly session: Session,
    private readonly variables: Variables,
    private readonly appHeaders: Record<string, string> = {},
  ) {}

  /** Gives a sentence for the evidence. */
  async add(written: Rule): Promise<string> {
    const rule = this.variables.expand(written);
    if (rule.op === 'mock' && written.op === 'mock' && written.body) {
      const isJson = readJson(replaceExpressions(written.body, () => '0')) !== undefined;
      if (isJson) rule.body = expandJson(this.variables, written.body);
    }
    if (this.rules.push(rule) === 1)
      await this.session.context.route(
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

  private async answer(route: Route): Promise<void> {
    const request = route.request();
    const rule = this.rules.findLast((candidate) => fitsRequest(candidate, request));
    if (!rule || lifts(rule)) return route.fallback();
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
    if (!this.session.options.origins.allows(request.url())) return route.abort('blockedbyclient');
    const headers = { ...request.headers(), ...this.variables.expand(this.appHeaders) };
    const response = await route.fetch({ headers, maxRedirects: 0 });
    const { 'content-length': _length, 'content-encoding': _encoding, ...kept } = response.headers();
    return route.fulfill({ response, status, body, headers: { ...kept, ...given } });
  }
}
