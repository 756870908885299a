import { z } from 'zod';
import { computeSchema, missingArguments } from '../../program/compute-schema.ts';
import { type Op, opSchema } from '../../program/program.ts';
import type { Step } from '../schema.ts';
import { assertion, subjectOf, validation } from './qa-studio-checks.ts';
import { embeddedJson, type QaStep, required, Unsupported } from './qa-studio-schema.ts';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const argsSchema = z.record(z.string(), z.union([scalar, z.array(scalar), z.null()]));
const mockSchema = z.object({
  status: z.number().optional(),
  body: z.unknown().optional(),
  headers: z.record(z.string(), scalar).optional(),
});
const browserArgsSchema = z.object({ url: z.string().optional(), hard: z.boolean().optional() });

export function secretName(key: string): string {
  return key.toUpperCase().replace(/[^A-Z\d]+/g, '_');
}

/** Our steps for one of QA Studio's. Throws Unsupported when there are none. */
export function convertStep(step: QaStep, note: (text: string) => void): Step[] {
  const { instruction } = step;
  switch (step.step_type.toLowerCase()) {
    case 'navigation':
      return [instruction];
    case 'validation':
      return [validation(step)];
    case 'assertion':
      return [assertion(step)];
    case 'secret':
      return [secret(step)];
    case 'retrieve_value':
      return retrieve(step);
    case 'transform':
      return [transform(step)];
    case 'network_assertion':
      return network(step);
    case 'browser':
      return [browser(step, note)];
    case 'url':
      return [goTo(instruction)];
    case 'download':
      return [instruction, { expect: 'A file is downloaded', program: [{ op: 'download' }] }];
    default:
      throw new Unsupported(`The step type "${step.step_type}" is not known`);
  }
}

function goTo(url: string): Step {
  return { do: `Go to ${url}`, program: [{ op: 'goto', url }] };
}

function secret({ instruction, secret_key }: QaStep): Step {
  const value = `{{secret.${secretName(required(secret_key, 'secret_key'))}}}`;
  const field = /^(?:focus|click|select)(?: on| in| into)? (?:the )?(.+?)\.?$/i.exec(instruction)?.[1];
  return field ? `Type ${value} into the ${field}` : `${instruction.replace(/\.$/, '')}: type ${value} into that field`;
}

/** Python spells named groups (?P<name>…). */
function fromPython(pattern: string): string {
  return pattern.replaceAll('(?P<', '(?<').replace(/\(\?P=(\w+)\)/g, '\\k<$1>');
}

function retrieve(step: QaStep): Step[] {
  const as = required(step.capture_variable, 'capture_variable');
  const type = step.value_type?.toLowerCase();
  const form = type === 'number' ? ' (only the number)' : type === 'bool' ? ' (true or false)' : '';
  const capture: Step =
    step.value_source?.toLowerCase() === 'url'
      ? {
          do: `Remember the part of the URL that matches ${step.instruction} as ${as}`,
          program: [{ op: 'remember', as, read: 'url', pattern: fromPython(step.instruction) }],
        }
      : { do: `Remember ${subjectOf(step.instruction).replace(/^if\b/i, 'whether')} as ${as}${form}`, captures: as };
  if (type !== 'date') return [capture];
  const args = { value: `{{${as}}}`, ...(step.value_format && { format: step.value_format }) };
  return [capture, { do: `Read ${as} as a date`, program: [{ op: 'compute', as, operation: 'parse_date', args }] }];
}

function transform(step: QaStep): Step {
  const as = required(step.capture_variable, 'capture_variable');
  const name = required(step.transform_operation, 'transform_operation');
  const operation = computeSchema.shape.operation.safeParse(name.toLowerCase()).data;
  if (!operation) throw new Unsupported(`The transform "${name}" is not known`);
  const given = Object.entries(embeddedJson(argsSchema, step.transform_args, 'transform_args'));
  const args = Object.fromEntries(given.flatMap(([key, value]) => (value === null ? [] : [[key, value] as const])));
  if (typeof args.pattern === 'string') args.pattern = fromPython(args.pattern);
  const [missing] = missingArguments(operation, args);
  if (missing) throw new Unsupported(`Its transform_args has no "${missing}"`);
  return { do: step.instruction, program: [{ op: 'compute', as, operation, args }] };
}

function browser(step: QaStep, note: (text: string) => void): Step {
  const action = required(step.browser_action, 'browser_action').toLowerCase();
  const args = embeddedJson(browserArgsSchema, step.browser_args ?? '{}', 'browser_args');
  if (args.hard) note('a hard reload runs as an ordinary one.');
  if (action === 'navigate') return goTo(required(args.url, 'url in browser_args'));
  if (action === 'reload') return { do: 'Reload the page', program: [{ op: action }] };
  if (action === 'back' || action === 'forward') return { do: `Go ${action}`, program: [{ op: action }] };
  throw new Unsupported(`The browser action "${action}" is not known`);
}

function validOp(op: unknown): Op {
  const result = opSchema.safeParse(op);
  if (result.success) return result.data;
  throw new Unsupported(
    `Its network fields are not valid: ${result.error.issues.map((issue) => issue.path.join('.')).join(', ')}`,
  );
}

function network(step: QaStep): Step[] {
  const route = {
    url: required(step.network_url_pattern, 'network_url_pattern'),
    method: step.network_method?.toUpperCase(),
  };
  const named = `${route.method ?? ''} request to ${route.url}`.trim();
  const status = step.network_response_status;
  const body = (json: string | undefined, match: string) => json && { match: match.toLowerCase(), json };
  const requestBody = body(step.network_request_body, step.network_body_match_type ?? 'exact');
  const responseBody = body(step.network_response_body, step.network_response_body_match_type ?? 'subset');
  const check = validOp({
    op: 'request',
    ...route,
    status,
    requestBody,
    responseBody,
    wait: Math.min(step.network_timeout || 15, 120),
  });
  const details = [
    requestBody && 'the expected body',
    status && `status ${status}`,
    responseBody && 'the expected response',
  ].filter(Boolean);
  const expect = `A ${named} is made${details.length > 0 ? `, with ${details.join(' and ')}` : ''}`;
  if (!step.network_mock_response) return [step.instruction, { expect, program: [check] }];

  const response = embeddedJson(mockSchema, step.network_mock_response, 'network_mock_response');
  const text = typeof response.body === 'string' ? response.body : JSON.stringify(response.body);
  const mock = validOp({
    op: 'mock',
    ...route,
    ...response,
    body: text,
    passthrough: step.network_mock_passthrough || undefined,
  });
  // QA Studio's mock lasts for one step only.
  const lift: Op = { op: 'mock', ...route, passthrough: true };
  return [{ do: `Mock the ${named}`, program: [mock] }, step.instruction, { expect, program: [check, lift] }];
}
