import { z } from 'zod';
import { settingsSchema } from '../config/settings.ts';

export const INPUTS_FILE = 'inputs.json';

const { browser, timeout, stepTimeout, retries, frozen, columns } = settingsSchema.shape;
export const repeatedSettingsSchema = z.object({ browser, timeout, stepTimeout, retries, frozen, columns });

/** What a run was given besides its suites' text. It stays out of the result, which goes to reports and webhooks. */
export const runInputsSchema = z.object({
  suites: z.array(
    z.object({
      file: z.string().optional(),
      /** Without a user name, password or other secret. Left out for a suite none of whose tests were chosen. */
      url: z.string().optional(),
      /** The url is the one written in the suite. */
      isOwn: z.boolean().optional(),
      hadCredentials: z.boolean().optional(),
      /** The run was asked for all of its tests. */
      hasAllTests: z.boolean().optional(),
    }),
  ),
  variables: z.record(z.string(), z.string()),
  /** The names of variables whose values may be secret. */
  withheld: z.array(z.string()),
  settings: repeatedSettingsSchema,
});
export type RunInputs = z.infer<typeof runInputsSchema>;

export function withoutCredentials(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//');
}

/** Each shard knows the addresses of its own suites, and the secrets that its own tests showed. */
export function mergeInputs(parts: RunInputs[]): RunInputs | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const known = parts.flatMap(({ suites }) => suites).filter(({ url }) => url);
  const withheld = [...new Set(parts.flatMap((part) => part.withheld))];
  const variables = parts
    .flatMap((part) => Object.entries(part.variables))
    .filter(([name]) => !withheld.includes(name));
  const suites = first.suites.map((suite) => known.find(({ file }) => file === suite.file) ?? suite);
  return { ...first, suites, variables: Object.fromEntries(variables), withheld };
}

/** The same for runs that were given the same variables, as far as can be told. */
export function variablesKey({ variables = {}, withheld = [] }: Partial<RunInputs> = {}): string {
  return JSON.stringify([Object.entries(variables).sort(), withheld.toSorted()]);
}

/** How two runs differ in what they were given. Nothing is known of a run that stored no inputs. */
export function differencesOf(before: RunInputs | undefined, after: RunInputs | undefined) {
  if (!before || !after) return { variables: [], others: [] };
  const known = ({ variables, withheld }: RunInputs) =>
    new Map<string, string | null>([...Object.entries(variables), ...withheld.map((name) => [name, null] as const)]);
  const [old, now] = [known(before), known(after)];
  const variables = [...new Set([...old.keys(), ...now.keys()])].filter((name) => {
    const values = [old.get(name), now.get(name)];
    return values[0] !== values[1] && (values.includes(undefined) || !values.includes(null));
  });
  const moved = after.suites.flatMap(({ file, url }) => {
    const earlier = before.suites.find((suite) => suite.file === file)?.url;
    return earlier && url && earlier !== url ? [`the address (${earlier}, then ${url})`] : [];
  });
  const browsers = [before, after].map(({ settings }) => settings.browser.join(' and '));
  const others = [
    ...new Set(moved),
    ...(browsers[0] === browsers[1] ? [] : [`the browser (${browsers.join(', then ')})`]),
  ];
  return { variables, others };
}
