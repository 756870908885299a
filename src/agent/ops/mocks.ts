import { type Interception, need, type SentRequest } from '../../drivers/capabilities.ts';
import type { Driver } from '../../drivers/driver.ts';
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
  private readonly answered = new WeakSet<SentRequest>();
  private readonly used = new Set<Rule>();
  private readonly spoiled = new Set<string>();

  constructor(
    private readonly driver: Driver,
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
    const network = need(this.driver.network, 'mock or block requests');
    if (this.rules.push(rule) === 1) await network.intercept((request) => this.decide(request));
    const verb = rule.op === 'block' ? 'Blocked' : lifts(rule) ? 'Let through' : 'Mocked';
    return `${verb} every ${describeRoute(rule)}`;
  }

  get isInUse(): boolean {
    return this.rules.length > 0;
  }

  hasAnswered(request: SentRequest): boolean {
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

  private decide(request: SentRequest): Interception | undefined {
    const rule = this.rules.findLast((candidate) => fitsRequest(candidate, request));
    if (!rule || lifts(rule)) return undefined;
    this.used.add(rule);
    if (isFault(rule)) this.spoiled.add(request.url);
    if (rule.op === 'block') return { do: 'block' };
    this.answered.add(request);
    const { status, body, passthrough } = rule;
    const given = Object.fromEntries(
      Object.entries(rule.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
    );
    if (!passthrough) {
      const type = readJson(body ?? '') === undefined ? 'text/plain; charset=utf-8' : 'application/json';
      return { do: 'answer', status, body: body ?? '', headers: { 'content-type': type, ...given } };
    }
    // This process fetches the real response, so it keeps to the origins that the test may open.
    if (!this.driver.options.origins.allows(request.url)) return { do: 'block' };
    return { do: 'alter', requestHeaders: this.variables.expand(this.appHeaders), status, body, headers: given };
  }
}
