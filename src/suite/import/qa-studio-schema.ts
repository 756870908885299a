import { z } from 'zod';

const text = z.string().trim().min(1);
const word = text.optional();
const value = z.string().optional();

export const qaStepSchema = z.looseObject({
  sort: z.number().optional(),
  instruction: z.string().trim().optional(),
  step_type: text,
  secret_key: word,
  validation_type: word,
  validation_operator: word,
  validation_value: value,
  operator: word,
  expected_value: value,
  assertion_variable: word,
  capture_variable: word,
  value_type: word,
  value_format: word,
  value_source: word,
  value_step: word,
  enable_advanced_click_types: word,
  transform_operation: word,
  transform_args: word,
  browser_action: word,
  browser_args: word,
  network_url_pattern: word,
  network_method: word,
  network_request_body: word,
  network_body_match_type: word,
  network_mock_response: word,
  network_mock_passthrough: z.boolean().optional(),
  network_timeout: z.number().optional(),
  network_response_status: z.number().optional(),
  network_response_body: word,
  network_response_body_match_type: word,
});
export type QaStep = z.infer<typeof qaStepSchema> & { instruction: string };

export const useCaseSchema = z.looseObject({
  name: text,
  description: word,
  starting_url: word,
  active: z.boolean().optional(),
  tags: z.array(text).optional(),
  test_platform: word,
  platform: word,
  app_package: word,
  app_activity: word,
  bundle_id: word,
  device_arn: word,
});

export const qaExportSchema = z.looseObject({
  exportVersion: text,
  exportedAt: word,
  usecase: useCaseSchema,
  steps: z.array(qaStepSchema),
  variables: z.array(z.looseObject({ key: text, value })).optional(),
  secrets: z.array(z.looseObject({ key: text, value: word })).optional(),
  hooks: z.record(z.string(), z.string()).optional(),
});

/** Why a step can't be carried over. */
export class Unsupported extends Error {}

export function required<Value>(field: Value | undefined, name: string): Value {
  if (field === undefined)
    throw new Unsupported(`The step has no ${name}; exports from QA Studio's web app can leave it out`);
  return field;
}

/** Reads one of the fields that hold JSON inside a string. */
export function embeddedJson<Schema extends z.ZodType>(
  schema: Schema,
  json: string | undefined,
  name: string,
): z.infer<Schema> {
  const source = required(json, name);
  try {
    return schema.parse(JSON.parse(source));
  } catch {
    throw new Unsupported(`Its ${name} is not JSON of the expected shape`);
  }
}
