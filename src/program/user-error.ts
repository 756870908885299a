/** A mistake in what was asked for. Its message is all that a user needs, so it is shown without a stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
