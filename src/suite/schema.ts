import { z } from 'zod';
import { browserOptionsSchema } from '../program/browser-options.ts';
import { programSchema } from '../program/program.ts';

export const SUITE_VERSION = 1;

const text = z.string().trim().min(1);
const texts = z.union([text, z.array(text)]);
const variables = z.record(z.string(), z.string());

const flowUseSchema = z.strictObject({
  use: text.describe('The name of a flow'),
  with: variables.optional().describe('Variables for that flow'),
});

export const detailedStepSchema = z.strictObject({
  do: text.optional().describe('An action or a whole goal'),
  expect: texts.optional().describe('What must then be true'),
  optional: z.boolean().optional().describe('Skip the action when its element is not there'),
  record: z.boolean().optional().describe('false: resolve it afresh on every run'),
  waive: text.optional().describe('Why this line is not run; reports show it'),
  program: programSchema.optional().describe('Typed actions and checks to run in place of resolving the words'),
  captures: text.optional().describe('A variable that the step must remember'),
  unsupported: text.optional().describe('Why an imported step cannot run; it makes the test inconclusive'),
});

export const stepSchema = z.union([text, flowUseSchema, detailedStepSchema]);
export type Step = z.infer<typeof stepSchema>;
const steps = z.array(stepSchema);

/** What a test takes from its module, and a module from its suite, unless it gives its own. */
const inherited = {
  login: z
    .union([text, flowUseSchema, z.literal(false)])
    .optional()
    .describe('A flow that signs in. It runs once, and tests start where it ended'),
  browser: browserOptionsSchema.optional().describe('A device, a locale, headers and the like'),
  timeout: z.number().positive().optional().describe('Seconds for each test'),
  variables: variables.optional().describe('Values for {{name}}'),
};

const group = {
  parallel: z.boolean().optional().describe('Run the tests side by side, not in order'),
  setup: steps.optional().describe('Runs once before the tests, in a browser of its own'),
  teardown: steps.optional().describe('Runs once after the tests, whatever their verdicts'),
};

export const testSchema = z.strictObject({
  id: text.describe('Defaults to a slug of the title'),
  title: text,
  description: z.string().optional(),
  tags: z.array(text).optional().describe('For choosing tests with --tag'),
  needs: z.array(text).optional().describe('Ids of tests that must pass first'),
  skip: z.union([z.boolean(), text]).optional().describe('true, or the reason'),
  start: text.optional().describe("A path or address to start at, in place of the suite's url"),
  data: z.array(variables).optional().describe('Rows of variables; the test runs once for each'),
  ...inherited,
  preconditions: steps.optional().describe('Steps that bring the app to the starting state'),
  steps: steps.describe('Actions, checks or whole goals'),
  expected: texts.optional().describe('What must be true at the end'),
});
export type Test = z.infer<typeof testSchema>;

export const moduleSchema = z.strictObject({
  name: text,
  description: z.string().optional(),
  ...group,
  ...inherited,
  tests: z.array(testSchema),
});
export type Module = z.infer<typeof moduleSchema>;

export const suiteSchema = z.strictObject({
  version: z.literal(SUITE_VERSION).optional().describe(`The format's version, ${SUITE_VERSION}`),
  name: text,
  description: z.string().optional(),
  url: text.optional().describe("The app's address"),
  allowedOrigins: z.array(text).optional().describe('Other origins that the browser may open'),
  flows: z.record(z.string(), steps).optional().describe('Reusable steps, by name'),
  ...group,
  ...inherited,
  modules: z.array(moduleSchema),
});
export type Suite = z.infer<typeof suiteSchema>;
