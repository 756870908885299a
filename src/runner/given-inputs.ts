import type { Settings } from '../config/settings.ts';
import { expressionsIn, replaceExpressions } from '../program/expression.ts';
import type { Line } from '../program/job.ts';
import type { Evidence } from '../program/result.ts';
import { type RunInputs, repeatedSettingsSchema, withoutCredentials } from '../store/run-inputs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { PlannedTest } from './planned.ts';
import type { RunSecrets } from './run-secrets.ts';

const SOUNDS_SECRET =
  /passw|passcode|passphrase|(?<![a-z])(pass|pwd?|pin|otp|key|cvv|cvc)(?![a-z])|secret|token|credential|auth(?!or\b)|session|cookie|apikey/i;
const soundsSecret = (text: string): boolean => SOUNDS_SECRET.test(text.replace(/([a-z])([A-Z])/g, '$1 $2'));
const wordsOfExpressions = (text: string): string[] =>
  expressionsIn(text).flatMap((each) => [each, ...each.split(/\s*[-+*]\s*/)]);

/**
 * Gathers what a run needs to be repeated. A variable's value is kept only if nothing points to a secret: not its name,
 * not a line that uses it, not what the run learnt, and not the evidence.
 */
export class GivenInputs {
  /** The variables that each line reads, by its text. */
  private readonly readBy = new Map<string, Set<string>>();
  /** A model may use a variable that no line names. */
  private readonly usedByModel = new Set<string>();
  private readonly withheld = new Set<string>();

  constructor(
    private readonly suites: LoadedSuite[],
    private readonly tests: PlannedTest[],
    private readonly settings: Settings,
    private readonly secrets: RunSecrets,
  ) {
    if (Object.keys(settings.variables).length === 0) return;
    for (const { test, module, suite } of tests) {
      const routines = [module, suite].flatMap(({ setup, teardown }) => [...setup, ...teardown]);
      for (const line of [...test.lines, ...(test.login?.lines ?? []), ...routines])
        this.noteLine(line, test.variables);
      const { basicAuth, headers } = test.browser;
      for (const name of this.namesIn(JSON.stringify([basicAuth, headers]), test.variables)) this.withheld.add(name);
    }
    for (const [name, value] of Object.entries(settings.variables)) {
      if (soundsSecret(name) || withoutCredentials(value) !== value) this.withheld.add(name);
    }
  }

  observe({ lines }: Evidence): void {
    for (const { text, actions, resolvedBy } of lines) {
      const done = actions.join('\n').toLowerCase();
      for (const [name, value] of done ? Object.entries(this.settings.variables) : []) {
        const isShown = value.split(/\{\{.*?\}\}/).every((part) => done.includes(part.toLowerCase()));
        const isMasked = done.includes(`${name.toLowerCase()}}}`);
        if (resolvedBy === 'model' && (isShown || isMasked)) this.usedByModel.add(name);
        if (isMasked || (!isShown && this.readBy.get(text)?.has(name))) this.withheld.add(name);
      }
    }
  }

  /** Until the run is over, any value may yet turn out to be a secret. */
  stored(isOver: boolean): RunInputs {
    const planned = new Map(this.tests.map(({ suite }) => [suite.file, suite]));
    const suites = this.suites.map(({ file, suite }) => {
      const url = planned.get(file)?.url;
      if (!url) return { file };
      const bare = this.secrets.redactAs('name', withoutCredentials(url));
      const own = this.tests.filter((test) => test.suite.file === file);
      const hasAllTests =
        new Set(own.map(({ test }) => test)).size === own[0]?.suite.modules.flatMap(({ tests }) => tests).length;
      return { file, hasAllTests, url: bare, isOwn: url === suite.url, hadCredentials: bare !== url };
    });
    const written = JSON.stringify([...planned.values()].map((suite) => [...suite.recordings.values()]));
    const named = new Set(wordsOfExpressions(written + JSON.stringify(this.suites.map(({ suite }) => suite))));
    for (const name of named)
      for (const inner of wordsOfExpressions(this.settings.variables[name] ?? '')) named.add(inner);
    const given = Object.entries(this.settings.variables).filter(
      ([name]) => named.has(name) || this.usedByModel.has(name),
    );
    const isReference = (value: string) => replaceExpressions(value, () => '') === '';
    const isSecret = (value: string) => this.secrets.named(value) || this.secrets.concealKey(value) !== value;
    const isKept = ([name, value]: [string, string]) =>
      isReference(value) || (isOver && !this.withheld.has(name) && !isSecret(value));
    return {
      suites,
      variables: Object.fromEntries(given.filter(isKept)),
      withheld: given.filter((entry) => !isKept(entry)).map(([name]) => name),
      settings: repeatedSettingsSchema.parse(this.settings),
    };
  }

  private noteLine({ text, program, variables: own }: Line, variables: Record<string, string>): void {
    const names = this.namesIn(text + JSON.stringify(program ?? ''), variables, own);
    this.readBy.set(text, new Set([...(this.readBy.get(text) ?? []), ...names]));
    if (soundsSecret(text)) for (const name of names) this.withheld.add(name);
  }

  /** With the variables that those are made of. */
  private namesIn(text: string, variables: Record<string, string>, own: Record<string, string> = {}): Set<string> {
    const names = new Set(wordsOfExpressions(text));
    for (const name of names)
      for (const inner of wordsOfExpressions(`${own[name]} ${variables[name]}`)) names.add(inner);
    return names;
  }
}
