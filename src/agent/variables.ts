import { randomBytes } from 'node:crypto';
import { ActionError } from '../drivers/action-error.ts';
import { isCommon } from '../evidence/secret-pattern.ts';
import type { Secret, Secrets } from '../evidence/secrets.ts';
import {
  expressionsIn,
  HIDDEN_PREFIX,
  mapStrings,
  replaceExpressions,
  SECRET_PREFIX,
  secretNameOf,
  sumIn,
  TOTP_PREFIX,
} from '../program/expression.ts';
import type { Job } from '../program/job.ts';
import { originOf } from '../program/native-app.ts';
import { escapeRegExp } from '../program/pattern.ts';
import type { Data } from '../resolve/bind/scene.ts';
import { relativeDate } from './dates.ts';
import { sumOf } from './sums.ts';
import { oneTimeCode } from './totp.ts';

const MAX_DEPTH = 10;
const FIXED_KEYS = new Set([
  'op',
  'read',
  'is',
  'role',
  'covers',
  'why',
  'how',
  'as',
  'key',
  'tag',
  'inputType',
  'trail',
  'classes',
  'place',
  'id',
  'formName',
  'page',
]);

const trimSlash = (url: string): string => url.replace(/\/$/, '');

/** The values that a test's {{expressions}} stand for. */
export class Variables implements Data {
  readonly captures: Record<string, string> = {};
  /** The `with` values of the line in hand. */
  local: Record<string, string> = {};
  private readonly builtIn: Record<string, string>;

  constructor(
    private readonly job: Job,
    private readonly secrets: Secrets,
  ) {
    const unique = `u${randomBytes(5).readUIntBE(0, 5).toString(36).padStart(8, '0').slice(-7)}`;
    this.builtIn = {
      unique,
      now: new Date().toISOString(),
      'app.url': trimSlash(job.url),
      'app.origin': originOf(job.url),
    };
  }

  /** `outer` skips the line's own values, so that `with: {user: "{{user}}"}` means the test's. */
  private valueOf(name: string, depth = 0, outer = false): string | undefined {
    if (depth > MAX_DEPTH) return undefined;
    const own = (values: Record<string, string>, key = name): string | undefined =>
      Object.hasOwn(values, key) ? values[key] : undefined;
    const filled = (text: string): string =>
      replaceExpressions(text, (inner) => this.valueOf(inner, depth + 1, true) ?? `{{${inner}}}`);
    if (name.startsWith(SECRET_PREFIX)) return own(this.secrets.values, name.slice(SECRET_PREFIX.length));
    if (name.startsWith(HIDDEN_PREFIX)) return this.secrets.valueFor(name);
    if (name.startsWith(TOTP_PREFIX)) {
      const keyName = name.slice(TOTP_PREFIX.length);
      const key = own(this.captures, keyName) ?? own(this.secrets.values, keyName);
      if (!key) return key;
      if (own(this.captures, keyName)) this.secrets.hide(keyName, key, 'used');
      const code = oneTimeCode(keyName, key);
      this.secrets.hide('code', code, 'used');
      return code;
    }
    const local = outer ? undefined : own(this.local);
    if (local !== undefined) return filled(local);
    // A capture is the page's text, so expressions in it stay text.
    const captured = own(this.captures);
    const declared = own(this.job.variables);
    const workedOut = (): string | undefined =>
      relativeDate(name, this.job.browser.timezone) ?? sumOf(name, (part) => this.valueOf(part, depth + 1, outer));
    return captured ?? (declared === undefined ? (own(this.builtIn) ?? workedOut()) : filled(declared));
  }

  readonly knows = (name: string): boolean => this.valueOf(name) !== undefined;

  readonly expand = <Value>(value: Value): Value =>
    value === undefined
      ? value
      : mapStrings(value, (text) => replaceExpressions(text, (name) => this.valueOf(name) ?? `{{${name}}}`));

  /** Throws, naming what to supply, unless every expression of the text has a value. */
  require(text: string, comingCaptures: string[] = []): void {
    const reachable = (name: string, depth: number): string[] => {
      const source = this.local[name] ?? (name in this.captures ? undefined : this.job.variables[name]);
      return typeof source === 'string' && depth < MAX_DEPTH
        ? [name, ...expressionsIn(source).flatMap((inner) => reachable(inner, depth + 1))]
        : [name];
    };
    const name = expressionsIn(text)
      .flatMap((used) => reachable(used, 0))
      .find((used) => !this.knows(used) && !comingCaptures.includes(used));
    if (name === undefined) return;
    if (name.includes(' ') && sumIn(name))
      throw new ActionError(
        'precondition',
        `{{${name}}} can't be worked out. Each side must be given, and be one number.`,
      );
    const advice = secretNameOf(name)
      ? `Set PLAINPROOF_SECRET_${secretNameOf(name)}.`
      : `Give it under "variables", or with --var ${name}=….`;
    throw new ActionError('precondition', `{{${name}}} has no value. ${advice}`);
  }

  readonly carriesSecret = (text: string): boolean =>
    expressionsIn(text).some(
      (name) => name.startsWith(TOTP_PREFIX) || this.guardedIn(this.valueOf(name) ?? '').length > 0,
    );

  /** The secrets in a value that may go only where they belong. What the test itself holds is its own to use. */
  guardedIn(value: string): Secret[] {
    const found = [this.secrets.named(value), ...this.secrets.matchesIn(value).map(({ secret }) => secret)];
    const { lines, login, variables } = this.job;
    const own = [...lines, ...(login?.lines ?? [])]
      .flatMap((line) => [line.text, ...Object.values(line.variables ?? {})])
      .concat(Object.values({ ...variables, ...this.captures }))
      .map((text) => replaceExpressions(text, () => ' '));
    return found
      .filter((secret) => secret !== undefined)
      .filter(({ source, value: secret }) =>
        source === 'given' && !isCommon(secret)
          ? true
          : (source === 'given' || source === 'received') && !own.some((text) => text.includes(secret)),
      );
  }

  /** A {{hidden.NAME}} lasts only for the run. Each becomes the variable that holds its value, or else that value. */
  withoutHidden<Value>(value: Value): Value {
    const names = Object.keys({ ...this.job.variables, ...this.captures });
    const lasting = (hidden: string): string | undefined => {
      const text = this.valueOf(hidden);
      const isSpelled = text === undefined || this.job.lines.some((line) => line.text.includes(text));
      const name = isSpelled ? undefined : names.find((each) => this.valueOf(each, 0, true) === text);
      return name ? `{{${name}}}` : text;
    };
    return mapStrings(value, (text) =>
      text.replace(/\{\{(hidden\.[^{}]+)\}\}/g, (whole, hidden: string) => lasting(hidden) ?? whole),
    );
  }

  readonly generalise = <Value>(value: Value): Value => {
    const lines = JSON.stringify([this.job.lines.map(({ text }) => text), this.local]);
    const names = [
      ...new Set([...expressionsIn(lines), ...Object.keys({ ...this.captures, ...this.local }), 'unique']),
    ];
    const declared = Object.keys(this.job.variables);
    const known = [...names, ...declared].flatMap((name) => {
      const text = this.valueOf(name) ?? '';
      // What the test spells out is meant as it is, even if a variable has the same value.
      const isLiteral = lines.replace(/\{\{[^{}]*\}\}/g, ' ').includes(text) && !(name in this.local);
      return text && !isLiteral && !name.startsWith(SECRET_PREFIX)
        ? { name, text, inPart: names.includes(name) && text.length >= 3 }
        : [];
    });
    known.sort((a, b) => b.text.length - a.text.length);
    const rewrite = (text: string): string =>
      known.reduce((rest, { name, text: found, inPart }) => {
        if (rest === found && (inPart || found.length >= 3 || names.includes(name))) return `{{${name}}}`;
        const edges = name === 'unique' ? ['', ''] : ['(?<![\\p{L}\\p{N}])', '(?![\\p{L}\\p{N}])'];
        const pattern = new RegExp(`\\{\\{[^{}]*\\}\\}|${edges[0]}${escapeRegExp(found)}${edges[1]}`, 'gu');
        return inPart ? rest.replace(pattern, (match) => (match === found ? `{{${name}}}` : match)) : rest;
      }, text);
    return JSON.parse(JSON.stringify(value), (key, item: unknown) =>
      typeof item === 'string' && !FIXED_KEYS.has(key) ? rewrite(item) : item,
    );
  };

  /** Takes the app's address out, so that a recording fits any copy of the app and `--url` reaches steps that spell it. */
  portable<Value>(value: Value): Value {
    const addresses = [this.job.writtenUrl, this.job.url].filter(
      (url): url is string => url !== undefined && URL.canParse(url),
    );
    const forms = [
      ...addresses.map((url) => [trimSlash(url), 'app.url']),
      ...addresses.map((url) => [originOf(url), 'app.origin']),
    ];
    return mapStrings(value, (text) =>
      forms.reduce(
        (rest, [address = '', name]) =>
          rest.replace(new RegExp(`${escapeRegExp(address)}(?![\\w-]|[.:]\\w)`, 'g'), `{{${name}}}`),
        text,
      ),
    );
  }

  readonly address = (url: string): string => {
    const isHost =
      /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/.test(url) && !/^[\w-]+\.(html?|php|aspx?|jsp)(\/|$)/.test(url);
    const scheme = /^(localhost|127\.)/.test(url) ? 'http:' : new URL(this.job.url).protocol;
    const whole = isHost ? this.expand(this.portable(`${scheme}//${url}`)) : url;
    return URL.canParse(whole, this.job.url) ? new URL(whole, this.job.url).href : whole;
  };
}
