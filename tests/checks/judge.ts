import { evaluate } from '../../src/checks/evaluate.ts';
import { NO_PAST } from '../../src/checks/past.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { sightFromJson, sightToJson } from '../../src/sight/json.ts';

/** The one check that a line in built-in wording stands for. */
export function checkOf(line) {
  if (typeof line !== 'string') return { op: 'check', ...line };
  const program = parsePhrase(line, 'expect');
  if (program?.length !== 1 || program[0].op !== 'check') throw new Error(`Not one check: ${line}`);
  return program[0];
}

export const judge = (line, sight, past = {}) => evaluate(checkOf(line), sight, { ...NO_PAST, ...past });

let keys = 0;

/** A block with a role, for a sight that is too small to be worth storing. */
export function node(role, ...children) {
  const key = ++keys;
  return { key, ref: String(key), tag: 'div', role, gap: '\n', children };
}

export const pageOf = (...children) =>
  sightFromJson(sightToJson({ url: 'http://app.test/', title: '', settled: true, root: node(undefined, ...children) }));
