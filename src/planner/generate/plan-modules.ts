import { z } from 'zod';
import { clip } from '../../program/clip.ts';
import { replaceExpressions } from '../../program/expression.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { uniqueNames } from '../../suite/ids.ts';
import type { Account } from '../explore/accounts.ts';
import { converse } from './dialogue.ts';
import { linesSchema } from './draft.ts';
import type { Generation } from './generation.ts';
import { PLAN } from './instructions.ts';

const MAX_MODULES = 10;
/** Leaves room for the pages beside a long specification. */
const SPEC_PARTS_SHOWN = 5;

const name = z.string().trim().min(1).max(80);
const shape = {
  name: name.optional(),
  modules: z
    .array(z.object({ name, scope: z.string().default(''), documents: z.array(z.string()).default([]) }))
    .max(MAX_MODULES)
    .optional(),
  signIn: z
    .array(z.object({ name, steps: linesSchema }))
    .max(4)
    .optional(),
};

/** Has the model choose the modules, after signing in to any accounts that it finds. */
export async function planModules(generation: Generation): Promise<void> {
  const { request, library } = generation;
  generation.tell('Planning the modules');
  const existing = request.file.existing?.modules.map(({ name, tests }) => `${name} (${tests.length} tests)`);
  const fault = await converse(generation, {
    instructions: PLAN,
    shape,
    text: () =>
      [
        'Plan the modules.',
        request.modules.length && `The user wants these covered: ${request.modules.join('; ')}`,
        existing && `The suite has these already; plan only what they lack: ${clip(existing.join('; '), 1500)}`,
        ...(generation.explorer?.notes ?? []),
      ]
        .filter(Boolean)
        .join('\n'),
    documents: () => [...library.specParts.slice(0, SPEC_PARTS_SHOWN), ...library.variedPages].map(({ id }) => id),
    async accept({ name = generation.name, modules = [], signIn = [] }) {
      const faults = [];
      for (const account of signIn) faults.push(await addAccount(generation, account));
      if (!modules.length) return [...faults.filter(Boolean), 'Now give "modules".'].join(' ');
      const unique = uniqueNames();
      generation.name = name;
      generation.modules = modules.map((module) => ({ ...module, name: unique(module.name) }));
      return undefined;
    },
  });
  if (fault) throw new Error(`The model gave no usable plan: ${fault}`);
}

/** Credentials must come from the user or the app, so that no model guesses at a login. */
async function addAccount(generation: Generation, account: Account): Promise<string | undefined> {
  const { explorer, request } = generation;
  const ops = account.steps.flatMap((line) => parsePhrase(line, 'step') ?? []);
  const guessed = ops
    .flatMap((op) => (op.op === 'fill' ? replaceExpressions(op.value, () => '') : []))
    .find((value) => value && !generation.isGiven(value));
  if (guessed) return `"${guessed}" is in no variable, page or specification, so it was not tried.`;
  // Signing in is not held back, so its steps may do nothing else.
  const typing = account.steps.findLastIndex((line) => parsePhrase(line, 'step')?.some(({ op }) => op === 'fill'));
  const others = account.steps.filter((_, index) => index !== typing + 1);
  if (!request.allowWrites && (typing < 0 || generation.safety.mayWrite({ steps: others }, false))) {
    return `The steps for "${account.name}" do more than sign in, so they were not tried.`;
  }
  await explorer?.signIn(request.passwords.clean(account, account.steps, () => true));
  return undefined;
}
