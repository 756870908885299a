import { EMAIL_CUE } from '../../program/email.ts';
import { isCheck, type Op } from '../../program/program.ts';
import { DENIAL, ownWords, speaksOf } from './wording.ts';

/** Ops that reach beyond the page. A question explains them, and an answer may use them, only when the line has the cue. */
const TOPICS: { cue: RegExp; ops: Op['op'][]; guide: string }[] = [
  {
    cue: EMAIL_CUE,
    ops: ['email', 'email-link', 'email-code'],
    guide:
      'For email that the app sends (the engine reads the mailbox): the check {"op":"email","covers","to"?,"from"?,"subjectContains"?,"contains"?,"lacks"?,"not"?:true} waits for a message, and with "same":true reads the last one; {"op":"email-link","about"?:"confirmation","name"?:"its quoted text"} opens its link; {"op":"email-code","as":"code"} captures its code as {{code}}.',
  },
  {
    cue: /\b(requests?|api|endpoints?|xhr|ajax|payload|backend|server)\b|\b(POST|PUT|PATCH)(s|ed)?\b.* \S*\//i,
    ops: ['request'],
    guide:
      'To check a network request of the last action: {"op":"request","covers","url":"/path from the line","method"?,"status"?,"requestBody"?:{"match":"subset","json":"{…}"},"responseBody"?:the same,"not"?:true}.',
  },
  {
    cue: /download|export|\bsave[sd]?\b.*\b(file|disk)\b|\.(csv|pdf|zip|xlsx?|txt|json)\b/i,
    ops: ['download'],
    guide:
      'To check what the last action downloaded: {"op":"download","covers","name"?:"a.csv or *.csv","contains"?,"lacks"?,"not"?:true}.',
  },
  {
    cue: /\bconsole\b|\b(javascript|js|script|uncaught) (errors?|exceptions?)/i,
    ops: ['clean-console'],
    guide: 'To check that the browser console has no errors: {"op":"clean-console","covers"}.',
  },
];

/** "The Email field" and "an email address" are on the page. */
const withoutFields = (line: string): string =>
  line.replace(/\be-?mail["']? (field|address|box|input|column)\b|\{\{[^{}]*\}\}|\S+@\S+/gi, ' ');

const topicsOf = (line: string): typeof TOPICS => TOPICS.filter(({ cue }) => cue.test(withoutFields(line)));

export const guidesFor = (line: string): string[] => topicsOf(line).map(({ guide }) => guide);

function leavesOf(json: string): string[] {
  const leaves: string[] = [];
  JSON.parse(json, (_, value: unknown) => {
    if (typeof value !== 'object') leaves.push(String(value));
    return value;
  });
  return leaves;
}

/** What such an op looks for or compares. */
export function valuesOf(op: Op): string[] {
  if (!TOPICS.some(({ ops }) => ops.includes(op.op))) return [];
  return Object.entries(op).flatMap(([key, value]): string[] => {
    if (['op', 'covers', 'as', 'method'].includes(key) || value === undefined || typeof value === 'boolean') return [];
    if (typeof value !== 'object') return [String(value).replace(/^\*+\.?|\*+$/g, '')];
    try {
      return 'json' in value ? leavesOf(value.json) : [];
    } catch {
      return [''];
    }
  });
}

/** Why a model's op beyond the page is not what the line says. */
export function faultInServiceOp(op: Op, line: string, testWords: string): string | undefined {
  const topic = TOPICS.find(({ ops }) => ops.includes(op.op));
  if (!topic) return undefined;
  if (!topicsOf(line).includes(topic)) return `The line does not call for "${op.op}".`;
  const bodies = op.op === 'request' ? [op.requestBody, op.responseBody] : [];
  if (['wait', 'pattern', 'except'].some((key) => key in op) || bodies.some((body) => body?.match === 'schema'))
    return "Waits, patterns, exceptions and schemas are for a suite's author only.";
  if (op.op === 'email-code' && !/^\w+$/.test(op.as)) return 'That name is reserved.';
  const foreign = valuesOf(op).find((value) => !/[\p{L}\p{N}]/u.test(value) || !speaksOf(testWords, value));
  if (foreign !== undefined) return `The value "${foreign}" is not in the test's words. Use the line's own words.`;
  if (!isCheck(op) || !('covers' in op)) return undefined;

  const covers = op.covers ?? '';
  const [method] = /\b(GET|POST|PUT|PATCH|DELETE)/.exec(covers) ?? [];
  if (op.op === 'request' && method && op.method?.toUpperCase() !== method) return `The line says ${method}.`;
  if (op.op === 'request' && !op.status && !op.not && /succe|fail|reject|accept|refus/i.test(ownWords(covers)))
    return 'That check would hold however the request ended. The line must give a status.';
  const denies = op.op === 'clean-console' || ('not' in op && op.not === true) || 'lacks' in op;
  const saysNo = DENIAL.test(ownWords(covers)) || /\b(clean|clear|quiet|free|empty)\b/i.test(ownWords(covers));
  if (denies === saysNo) return undefined;
  return denies
    ? `"${covers}" denies nothing, but the check does.`
    : `"${covers}" denies something, but the check affirms it.`;
}
