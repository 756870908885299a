import { conceal, reveal } from '../../evidence/mask-recording.ts';
import { isCommon, isTiny } from '../../evidence/secret-pattern.ts';
import { type Secret, Secrets } from '../../evidence/secrets.ts';
import { HIDDEN_PREFIX, mapStrings, SECRET_PREFIX } from '../../program/expression.ts';
import { escapeRegExp } from '../../program/pattern.ts';
import type { TestRecording } from '../../program/recording.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { environmentSecrets, loadSecrets } from '../secrets.ts';

/** Turns the passwords and credentials that a session's lines spell out into {{secret.NAME}}. */
export class NewSecrets {
  /** By name, those that are not set yet. */
  readonly unset: Record<string, string> = {};
  private readonly names = new Map<Secret, string>();

  private constructor(private readonly secrets: Secrets) {}

  /** Names each secret that `value` gives away. `taken` are names that stand for something else. */
  static async in(value: unknown, secrets: Secrets, taken: string[], awsSecretId?: string): Promise<NewSecrets> {
    const found = new NewSecrets(secrets);
    const texts: string[] = [];
    mapStrings(value, (text) => {
      texts.push(text);
      secrets.notice(text);
      return text;
    });
    // The longest first, since one may hold another.
    for (const secret of secrets.all.toSorted((a, b) => b.value.length - a.value.length)) {
      if (texts.some((text) => without(text, secret, '{{}}') !== text))
        found.names.set(secret, await found.nameFor(secret, taken, awsSecretId));
    }
    return found;
  }

  hide<Value>(value: Value): Value {
    return mapStrings(value, (text) => this.hideText(text));
  }

  /** The recording that a run of the rewritten lines would have made. */
  rewrite(recording: TestRecording, lines: string[], values: string[]): TestRecording {
    const { secrets, names } = this;
    const named = [...names].map(([{ value }, name]) => [name, value]);
    const given = new Secrets({ ...secrets.values, ...Object.fromEntries(named) });
    const known = [...values, ...secrets.all.map(({ value }) => value)];
    const entries = reveal(recording, lines, known).map(({ line, says, ...entry }) => {
      const hidden = this.hideText(line);
      // A value too short to search for is masked only where it stands alone, in a line that types it.
      const tiny = named.filter(([name, value = '']) => isTiny(value) && hidden.includes(`${SECRET_PREFIX}${name}}}`));
      const masked = mapStrings(entry, (text) => {
        const [name] = tiny.find(([, value]) => value === text) ?? [];
        return name ? `{{${SECRET_PREFIX}${name}}}` : text;
      });
      return { ...masked, line: hidden, says: tiny.length ? undefined : says };
    });
    return conceal(given.redactAll(entries), secrets, values);
  }

  private hideText(text: string): string {
    return [...this.names].reduce((rest, [secret, name]) => without(rest, secret, `{{${SECRET_PREFIX}${name}}}`), text);
  }

  private async nameFor({ expression, value }: Secret, taken: string[], awsSecretId?: string): Promise<string> {
    const set = [expression, environmentSecrets().named(value)?.expression].find((each) =>
      each?.startsWith(SECRET_PREFIX),
    );
    if (set) return set.slice(SECRET_PREFIX.length);
    const words = expression.slice(HIDDEN_PREFIX.length).replace(/_\d+$/, '');
    const stem = /^\w+$/.test(words) ? words.toUpperCase() : 'PASSWORD';
    for (let count = 1; ; count++) {
      const name = count > 1 ? `${stem}_${count}` : stem;
      const holds = this.unset[name] ?? (await loadSecrets([name], awsSecretId))[name];
      if (holds === value) return name;
      if (holds !== undefined || taken.includes(name)) continue;
      this.unset[name] = value;
      return name;
    }
  }
}

/** The text with a stand-in for the secret. A common word counts only where it is a whole value, or may be typed. */
function without(given: string, { expression, value, source }: Secret, standIn: string): string {
  const text = source === 'given' ? given : given.replaceAll(`{{${expression}}}`, standIn);
  const replace = (pattern: string): string =>
    text.replace(new RegExp(`\\{\\{[^{}]*\\}\\}|(${pattern})`, 'gu'), (match, found?: string) =>
      found ? standIn : match,
    );
  if (!text.includes(value)) return text;
  if (!isCommon(value)) return replace(escapeRegExp(value));
  if (source === 'received') return text;
  const program = parsePhrase(text, 'step');
  if (text !== value && program && !program.some((op) => op.op === 'fill' && op.value === value)) return text;
  const edge = text.includes(`"${value}"`) ? ['(?<=")', '(?=")'] : ['(?<![\\p{L}\\p{N}/])', '(?![\\p{L}\\p{N}])'];
  return replace(edge.join(escapeRegExp(value)));
}
