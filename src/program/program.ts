import { z } from 'zod';
import { actionSchemas } from './action.ts';
import { auditSchema, baselineSchema } from './audit.ts';
import {
  computedCheckSchema,
  judgedCheckSchema,
  missingControlSchema,
  pinnedCheckSchema,
  waiverSchema,
} from './check.ts';
import { computeSchema } from './compute-schema.ts';
import { emailSchemas } from './email.ts';
import { networkSchemas } from './network.ts';

export const opSchema = z.discriminatedUnion('op', [
  ...actionSchemas,
  ...networkSchemas,
  ...emailSchemas,
  auditSchema,
  baselineSchema,
  computeSchema,
  computedCheckSchema,
  pinnedCheckSchema,
  judgedCheckSchema,
  waiverSchema,
  missingControlSchema,
]);
export type Op = z.infer<typeof opSchema>;
export type OpOf<Name extends Op['op']> = Op & { op: Name };

const serviceSchemas = [...networkSchemas, ...emailSchemas, auditSchema, baselineSchema] as const;
const SERVICE_OPS = new Set<string>(serviceSchemas.flatMap(({ shape }) => [...shape.op.values]));

/** An op that is about more than the page. */
export type ServiceOp = z.infer<(typeof serviceSchemas)[number]>;
export const isServiceOp = (op: Op): op is ServiceOp => SERVICE_OPS.has(op.op);

/** What one English line resolves to. It is data, so neither a model nor a page can get code run. */
export const programSchema = z.array(opSchema);
export type Program = Op[];

const CHECKS = new Set<Op['op']>([
  'check',
  'pin',
  'judge',
  'request',
  'reply',
  'download',
  'clean-console',
  'email',
  'audit',
  'baseline',
]);

export function isCheck(op: Op): boolean {
  return CHECKS.has(op.op);
}

const PAGE_ACTIONS = new Set<string>(actionSchemas.flatMap(({ shape }) => [...shape.op.values]));

/** An action after which a check may come out differently. Waiting, scrolling and remembering only look. */
export function changesPage({ op }: Op): boolean {
  return PAGE_ACTIONS.has(op) && op !== 'wait' && op !== 'scroll' && op !== 'remember';
}
