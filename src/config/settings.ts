import { z } from 'zod';
import { modelChoiceSchema } from '../models/choice.ts';
import { browserNamesSchema } from '../program/browser-names.ts';
import { appAddress } from '../program/native-app.ts';
import { columnMapSchema } from '../suite/column-map.ts';

/** Which commands take a setting as a flag. `engine`: all that open a browser. `server`: mcp and serve. */
export type FlagGroup = 'engine' | 'run' | 'server' | 'port';

export interface SettingMeta {
  /** Without one, the setting has no flag. */
  group?: FlagGroup;
  /** What the flag's value is called in help. */
  value?: string;
  /** The flag's name, where it is not the key's. */
  flag?: string;
  /** Where it may not come from. By default every setting has a PLAINPROOF_* variable and a key in the config file. */
  notFrom?: 'variable' | 'file';
  /** Its value is never shown. */
  secret?: boolean;
}

export const settingMeta = z.registry<SettingMeta>();

function setting<Schema extends z.ZodType>(schema: Schema, description: string, meta: SettingMeta = {}): Schema {
  const described = schema.describe(description);
  settingMeta.add(described, meta);
  return described;
}

const text = z.string().trim().min(1);
const count = z.number().int().min(1);
/** Timers overflow at about 24 days. */
const seconds = z.number().positive().max(2_000_000);
const off = z.boolean().default(false);

/** An http or https address. People leave out the scheme of `localhost:3000`. */
export const addressSchema = text
  .overwrite((url) => {
    if (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(url)) return url;
    return /^(localhost|[\d.]+|\[.*\]|[^/]*:\d+)([:/]|$)/i.test(url) ? `http://${url}` : `https://${url}`;
  })
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'Give an address such as http://localhost:3000');

/** What is tested: a site, or a native app such as android:builds/shop.apk. */
export const appOrAddressSchema = text
  .overwrite((given) => appAddress(given) ?? addressSchema.safeParse(given).data ?? given)
  .refine(
    (given) => appAddress(given) ?? addressSchema.safeParse(given).success,
    'Give an address such as http://localhost:3000',
  );

export const runtimeSchema = z.enum([
  'local',
  'cdp',
  'agentcore-browser',
  'agentcore-runtime',
  'worker',
  'queue',
  'appium',
  'device-farm',
]);

export const appSchema = z.strictObject({
  start: text.optional().describe('Starts the app, unless it already answers. It is stopped when the run ends'),
  url: addressSchema.optional().describe("Polled until the app answers. By default, the run's url"),
  wait: text.optional().describe('Repeated until it succeeds, in place of polling `url`'),
  reset: text.optional().describe("Resets the app's data"),
  resetBefore: z
    .enum(['run', 'test'])
    .default('run')
    .describe('When `reset` runs. With `test`, tests run one at a time'),
  stop: text.optional().describe('Stops what `start` left running, such as containers'),
  timeout: z.coerce
    .number()
    .pipe(seconds)
    .default(60)
    .describe('Seconds that the app may take to answer, and each other command to end'),
});
export type AppSettings = z.infer<typeof appSchema>;

const secret: SettingMeta = { secret: true };
const engine = (value?: string): SettingMeta => ({ group: 'engine', value });
const run = (value?: string): SettingMeta => ({ group: 'run', value });

/** Each key is a key of plainproof.yaml, a PLAINPROOF_* variable, a row of the docs and, given a group, a flag. */
export const settingsSchema = z.strictObject({
  url: setting(appOrAddressSchema.optional(), "The app's address, in place of the suite's url", engine('url')),
  model: setting(
    modelChoiceSchema.optional(),
    'none, host, bedrock:ID, anthropic:ID or openai:ID. When unset: host under MCP (unless CI is set), else none',
    engine('model'),
  ),
  bedrockRegion: setting(text.optional(), "Bedrock's region, where it differs from AWS_REGION"),
  modelTimeout: setting(seconds.default(120), "Seconds that one call to a model's API may take"),
  modelOutputTokens: setting(
    count.optional(),
    'Tokens that a model may write in one call, thinking included. By default the limit grows when an answer is cut off',
  ),
  parallel: setting(
    count.optional(),
    'How many modules, and how many tests, run at once. By default 2 to 8, by idle cores and memory, and 4 on a remote runtime',
    engine('n'),
  ),
  variables: setting(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({}),
    "Variables that outrank the suite's, but not its data rows",
    { ...engine('name=value'), flag: 'var' },
  ),
  columns: setting(columnMapSchema.optional(), columnMapSchema.description ?? '', {
    ...engine('header=meaning'),
    flag: 'column',
  }),
  frozen: setting(off, 'No model, no healing, no recording written', run()),
  retries: setting(
    z.number().int().min(0).max(10).default(0),
    'Further attempts at a test that failed or hit an error. A pass on one is reported as flaky',
    run('n'),
  ),
  out: setting(text.optional(), 'A folder for reports', run('dir')),
  timeout: setting(seconds.default(120), 'Seconds for each test whose suite sets no timeout', engine('seconds')),
  stepTimeout: setting(
    seconds.default(5),
    'Seconds that an action waits for its element, and a check for its value',
    engine('seconds'),
  ),
  runTimeout: setting(seconds.optional(), 'Seconds for the whole run; tests left are inconclusive', run('seconds')),
  maxQuestions: setting(count.default(30), 'Questions to a model in one test', engine('n')),
  maxTokens: setting(count.default(300_000), 'Model tokens in one test'),
  runMaxQuestions: setting(count.optional(), 'Questions to a model in the whole run', engine('n')),
  runMaxTokens: setting(count.optional(), 'Model tokens in the whole run', engine('n')),
  browser: setting(
    browserNamesSchema.prefault('chromium'),
    'chromium, firefox or webkit, or several, such as chromium,firefox',
    engine('names'),
  ),
  browserPath: setting(text.optional(), "A browser's executable, in place of the one that is found"),
  firefoxPath: setting(text.optional(), "Firefox's executable, in place of the one that is found"),
  headed: setting(off, 'Show the browser', engine()),
  proxy: setting(text.optional(), 'A proxy for the browser, such as http://proxy:3128', engine('url')),
  timeline: setting(
    z.enum(['failures', 'all', 'off']).default('failures'),
    'Which tests keep a timeline: failures, all or off',
    run('tests'),
  ),
  screenshots: setting(off, 'Keep a screenshot of each line', run()),
  trace: setting(off, 'Keep a Playwright trace of each test', run()),
  video: setting(off, 'Keep a video of each test', run()),
  updateBaselines: setting(off, 'Accept the screenshots that differ from their baselines', run()),
  mailpitUrl: setting(
    addressSchema.optional(),
    "The Mailpit that catches the app's email, such as http://localhost:8025",
    secret,
  ),
  letterOpenerUrl: setting(
    text.optional(),
    "The address or path of the app's letter_opener page, such as /letter_opener",
  ),
  port: setting(z.number().int().min(0).max(65_535).default(7357), 'The port of `serve`; 0 picks a free one', {
    group: 'port',
    value: 'n',
  }),
  host: setting(
    text.default('127.0.0.1'),
    'The address that `serve` listens on. Any but loopback needs authentication',
    {
      group: 'port',
      value: 'address',
    },
  ),
  publicUrl: setting(
    addressSchema
      .refine((url) => URL.canParse(url) && new URL(url).pathname === '/', 'Give an address with no path')
      .optional(),
    'The address at which people reach `serve`, for links and sign-in',
  ),
  token: setting(
    text.regex(/^[!-~]{16,}$/, 'Give 16 or more ASCII characters, with no spaces').optional(),
    'A bearer token that `serve` requires and `call` sends',
    secret,
  ),
  oidcIssuer: setting(addressSchema.optional(), 'The OpenID provider whose access tokens `serve` accepts'),
  oidcAudience: setting(z.array(text).optional(), 'The audiences that a token may have. By default, publicUrl + /mcp'),
  oidcClientId: setting(text.optional(), 'The client through which people sign in to the web view'),
  oidcClientSecret: setting(text.optional(), "That client's secret, if it has one", secret),
  oidcReadScope: setting(text.default('plainproof/read'), 'The scope for seeing results and suites'),
  oidcRunScope: setting(text.default('plainproof/run'), 'The scope for running tests and changing suites as well'),
  oidcSettingsScope: setting(text.optional(), 'The scope for changing settings and secrets in the web view as well'),
  remoteOrigins: setting(
    z.array(appOrAddressSchema).optional(),
    'The only origins that browsers may open once `serve` has authentication. By default, that of url',
  ),
  runtime: setting(
    runtimeSchema.default('local'),
    `Where tests run: ${runtimeSchema.options.join(', ')}`,
    engine('name'),
  ),
  cdpEndpoint: setting(
    z.url({ protocol: /^(wss?|https?)$/, error: 'Give a ws, wss, http or https address' }).optional(),
    'The remote browser of the cdp runtime',
    secret,
  ),
  cdpHeaders: setting(z.record(z.string(), z.string()).optional(), 'Headers for connecting to it', secret),
  agentcoreRegion: setting(text.optional(), "AgentCore's region, where it differs from AWS_REGION"),
  agentcoreEndpoint: setting(addressSchema.optional(), "The address of AgentCore's API, such as a VPC endpoint"),
  agentcoreBrowserId: setting(text.default('aws.browser.v1'), 'The AgentCore browser, such as a custom one in a VPC'),
  agentcoreRuntimeArn: setting(
    text.startsWith('arn:', "Give the runtime's ARN").optional(),
    'The AgentCore Runtime that runs the image',
  ),
  appiumUrl: setting(addressSchema.default('http://127.0.0.1:4723'), 'The server of the appium runtime', secret),
  appiumCapabilities: setting(
    z.record(z.string(), z.unknown()).optional(),
    'Capabilities that add to or replace ours',
    secret,
  ),
  appiumSessions: setting(count.default(1), 'How many tests the Appium server can run at once, each on its own device'),
  device: setting(text.optional(), "An Appium device's UDID, or a Device Farm device's name or ARN", engine('name')),
  deviceFarmProjectArn: setting(
    text.regex(/^arn:aws[\w-]*:devicefarm:[a-z\d-]+:\d+:project:/, "Give the project's ARN").optional(),
    'The project of the device-farm runtime',
  ),
  deviceFarmTimeout: setting(seconds.default(600), 'Seconds that a run waits for Device Farm to get a device ready'),
  deviceFarmEndpoint: setting(addressSchema.optional(), "The address of Device Farm's API, such as a VPC endpoint"),
  workerUrls: setting(z.array(addressSchema).optional(), 'The addresses of the workers, for the worker runtime'),
  workerToken: setting(
    text.regex(/^[\w.~+/-]{16,}=*$/, 'Give 16 or more letters and digits, with no spaces').optional(),
    'A bearer token that `worker` requires and the worker runtime sends',
    secret,
  ),
  workerAuth: setting(
    z.enum(['token', 'none']).default('token'),
    'With none, `worker` may listen beyond loopback without a token, as it must behind AgentCore',
  ),
  queueUrl: setting(addressSchema.optional(), 'The SQS queue of the queue runtime and of `worker --queue`'),
  queueTimeout: setting(seconds.default(600), 'Seconds that a run waits for any worker to take from the queue'),
  replyQueueUrl: setting(addressSchema.optional(), 'The SQS queue for replies to GenAI-TA payloads'),
  awsSecretId: setting(text.optional(), 'A Secrets Manager secret whose keys are the NAMEs of {{secret.NAME}}'),
  s3Bucket: setting(text.optional(), 'An S3 bucket that gets a copy of all evidence'),
  s3Region: setting(text.optional(), "The bucket's region, where it differs from AWS_REGION"),
  s3Endpoint: setting(addressSchema.optional(), 'The address of an S3-compatible store, such as MinIO'),
  keepRuns: setting(count.optional(), 'Keep only this many runs, on disk and in the bucket'),
  keepDays: setting(z.number().positive().optional(), 'Keep runs for only this many days, on disk and in the bucket'),
  webhookUrl: setting(addressSchema.optional(), 'Gets a POST when a run ends. A Slack incoming webhook works', secret),
  webhookSecret: setting(text.optional(), 'Signs the webhook', secret),
  eventBus: setting(text.optional(), 'The name or ARN of an EventBridge bus that gets an event when a run ends'),
  replyTimeout: setting(seconds.default(45), 'Seconds within which a tool call returns, while its work goes on'),
  replyBytes: setting(
    z.number().int().min(4000).optional(),
    "The most bytes in a tool's reply. By default 8,000, or 32,000 for a host that is known to take it",
  ),
  questionTimeout: setting(seconds.default(600), 'Seconds that a question waits for the host'),
  idleTimeout: setting(seconds.default(120), 'Seconds that a server keeps an unused browser open'),
  sessionTimeout: setting(seconds.default(600), 'Seconds after which an unused live session ends'),
  maxSessions: setting(z.number().int().min(1).default(4), 'The most live sessions that are open at once'),
  home: setting(text.optional(), 'The data folder, for results and evidence. By default, ~/.plainproof'),
  workspace: setting(text.optional(), 'The folder of plainproof.yaml, against which paths resolve', {
    group: 'server',
    value: 'dir',
    notFrom: 'file',
  }),
  envFiles: setting(
    z.array(text).default(['.env']),
    'Files of environment variables. The environment outranks them, and the first outranks the rest',
  ),
  app: setting(appSchema.optional(), 'Shell commands that start, reset and stop the app', { notFrom: 'variable' }),
});

export type SettingKey = keyof typeof settingsSchema.shape;

export interface Settings extends z.infer<typeof settingsSchema> {
  home: string;
  workspace: string;
  /** An MCP host named no project, so the workspace is one in the data folder. */
  isFallbackWorkspace?: boolean;
  /** The config file that was read, if there is one. */
  configFile?: string;
}

export const CONFIG_FILE = 'plainproof.yaml';
export const CONFIG_VERSION = 1;

export interface SettingInfo extends SettingMeta {
  key: SettingKey;
  description: string;
  /** The zod type under any default: string, number, boolean, array, record, enum or object. */
  type: string;
  flag: string;
  variable: string;
  fallback: unknown;
}

export function describeSettings(): SettingInfo[] {
  return settingsSchema.keyof().options.map((key) => {
    const schema: z.ZodType = settingsSchema.shape[key];
    const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).split(' ');
    const inner = schema instanceof z.ZodDefault || schema instanceof z.ZodOptional ? schema.unwrap() : schema;
    return {
      key,
      description: schema.description ?? '',
      type: key === 'browser' ? 'array' : inner._zod.def.type,
      flag: words.join('-'),
      variable: `PLAINPROOF_${words.join('_').toUpperCase()}`,
      fallback: schema.safeParse(undefined).data,
      ...settingMeta.get(schema),
    };
  });
}
