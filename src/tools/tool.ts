import { z } from 'zod';
import { describeIssues } from '../config/setting-values.ts';
import { UserError } from '../program/user-error.ts';
import type { Service } from '../runner/service.ts';
import type { ToolReply } from './reply.ts';

export interface ToolContext {
  service: Service;
  /** Aborts when it is time to reply, or the caller has gone. It ends the wait, never the work. */
  until: AbortSignal;
  /** The bytes that each form of the reply may take. A longer reply is sent in parts, so page it where you can. */
  room: number;
  /** Tells the caller how long work is going, if it asked to hear. */
  progress(message: string): void;
}

interface ToolFacts {
  name: string;
  description: string;
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean };
  /** It starts work, which a host with MCP Apps shows in the chat. */
  showsRun?: boolean;
}

export interface Tool extends ToolFacts {
  inputSchema(): { type: 'object'; [keyword: string]: unknown };
  call(args: unknown, context: ToolContext): Promise<ToolReply>;
}

/** Tools load whatever is heavy inside `handle`, or reach it through the service, so that listing them is quick. */
export function defineTool<Input extends z.ZodObject>({
  input,
  handle,
  ...facts
}: ToolFacts & { input: Input; handle(args: z.infer<Input>, context: ToolContext): Promise<ToolReply> }): Tool {
  return {
    ...facts,
    inputSchema() {
      // Some hosts refuse a schema that names its dialect.
      const { $schema: _, ...schema } = z.toJSONSchema(input, { io: 'input', override: dropNoise });
      return { ...schema, type: 'object' };
    },
    call(args, context) {
      // Some models write null for an argument that they mean to leave out.
      const given = Object.entries(args ?? {}).filter(([, value]) => value !== null);
      const parsed = input.safeParse(Object.fromEntries(given));
      if (parsed.success) return handle(parsed.data, context);
      const names = Object.keys(input.shape).join(', ') || 'no arguments';
      throw new UserError(`${describeIssues(parsed.error)}. ${facts.name} takes ${names}.`);
    },
  };
}

/** Keywords that cost a host tokens and tell it nothing. */
function dropNoise({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  delete jsonSchema.minLength;
  delete jsonSchema.propertyNames;
}
