import { type Context, createContext, Script } from 'node:vm';

const TIMEOUT_MS = 1000;
const search = new Script('expression.exec(text)');
let context: Context | undefined;

/** Runs a user's regular expression. Throws if it is invalid, or backtracks for so long that it would hang the run. */
export function matchPattern(pattern: string, text: string, flags?: string): RegExpExecArray | null {
  context ??= createContext();
  Object.assign(context, { expression: new RegExp(pattern, flags), text });
  try {
    return search.runInContext(context, { timeout: TIMEOUT_MS });
  } catch (cause) {
    throw new Error(`The pattern /${pattern}/ took too long. Avoid nested repeats such as (a+)+.`, { cause });
  } finally {
    context.text = '';
  }
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
