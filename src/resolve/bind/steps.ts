import { z } from 'zod';
import type { Op } from '../../program/program.ts';
import { type ActionClause, stepSchema } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { disambiguate, find } from '../../sight/find.ts';
import { nameOf } from '../../sight/names.ts';
import { mentions } from '../../sight/text.ts';
import { descendants, has, isControl, isField, isToggle, lineage, type PageNode, textOf } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { speaksOf } from '../words.ts';
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';
import { labelledValue, pointedEntries, pointedValue } from './witness.ts';

/** A step as a model gives it with the page in view. */
export const pointedStepSchema = stepSchema.extend({
  ref: z.string().optional(),
  onto: z.string().optional(),
  part: z.string().optional(),
  x: z.number().min(0).max(1).optional(),
  y: z.number().min(0).max(1).optional(),
});
export type Step = z.infer<typeof pointedStepSchema>;

const ROLES: Partial<Record<Step['do'], string>> = {
  fill: 'field',
  upload: 'field',
  select: 'dropdown',
  tick: 'checkbox',
  untick: 'checkbox',
};

/** Nothing, when the step needs a target and has none. */
function opOf(step: Step, target: Target | undefined, onto?: Target): Op | undefined {
  const { do: verb, value = '', optional, x, y } = step;
  switch (verb) {
    case 'back':
    case 'forward':
    case 'reload':
    case 'close-tab':
      return { op: verb };
    case 'goto':
      return { op: verb, url: value };
    case 'press':
      return { op: verb, key: value, target };
    case 'accept':
    case 'dismiss':
      return { op: 'dialog', accept: verb === 'accept', value: step.value, optional };
    case 'switch-tab':
      return { op: verb, tab: /^-?\d+$/.test(value) ? Number(value) : value || -1 };
    case 'wait':
      return { op: verb, seconds: Math.min(Math.abs(Number(value)) || 0, 3600) };
    case 'viewport': {
      const [width, height] = value.match(/\d+/g)?.map(Number) ?? [];
      return width && height ? { op: verb, width, height } : undefined;
    }
    case 'email-link':
      return { op: verb, about: step.on?.[0] ?? step.value };
    case 'email-code':
      return { op: verb, as: value };
    case 'scroll':
      if (!target && !step.on) return { op: verb, to: value === 'top' || value === 'up' ? value : 'bottom' };
      return { op: verb, target: target ?? { name: step.on?.[0] } };
    case 'upload':
      return target || !step.on ? { op: verb, target, files: [value] } : undefined;
  }
  if (!target) return undefined;
  if (verb === 'fill' || verb === 'select') return { op: verb, target, value, optional };
  if (verb === 'hover' || verb === 'tick' || verb === 'untick') return { op: verb, target, optional };
  if (verb === 'drag') return onto && { op: verb, target, onto };
  if (verb === 'remember' || verb === 'count')
    return { op: 'remember', as: value, read: verb === 'count' ? verb : 'text', target };
  const how = verb === 'double-click' ? 'double' : verb === 'right-click' ? 'right' : undefined;
  return { op: 'click', target, how, at: x === undefined || y === undefined ? undefined : { x, y }, optional };
}

/** The op for a step that a model pointed at. */
export function pointedStep(step: Step, { words, steps }: ActionClause, scene: Scene): Op {
  const position = step.at ?? steps.find(({ at }) => at !== undefined)?.at;
  const { ref = '', part, of, on } = scene.data.expand(step);
  const how = { purpose: 'act' as const, words: [scene.data.expand(words)], position };
  const targetAt = (at: string): Target => lastingTarget(nodeAt(at, scene.sight.root), scene, how);
  const subject = { about: on?.[0], of };
  const reads = { remember: pointedValue, count: pointedEntries };
  const target =
    step.do === 'remember' || step.do === 'count' ? reads[step.do](subject, { ref, part }, scene) : targetAt(ref);
  const op = opOf(step, target, step.onto === undefined ? undefined : targetAt(step.onto));
  if (!op) throw new Refusal('"drag" needs "onto", a ref.');
  // Only a part of a sentence is remembered: what has its shape, after the word that leads up to it.
  const [lead, ...rest] = part ? textOf(nodeAt(ref, scene.sight.root)).split(part) : [];
  if (op.op !== 'remember' || !part || !rest.length || target.label || target.column) return op;
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const shape = literal(part).replace(/[\p{L}\p{N}]+/gu, (run) => (/^\d+$/.test(run) ? '\\d+' : '[^\\s.,:;]+'));
  return { ...op, pattern: `${literal(/[^\s\d]*\s*$/.exec(lead ?? '')?.[0] ?? '')}(${shape})` };
}

/** The form or dialog that a field is in, or else the least that holds it and a button. */
function formAround(field: PageNode): PageNode | undefined {
  const chain = lineage(field);
  const hasButton = (link: PageNode): boolean => descendants(link).some(({ role }) => role === 'button');
  return chain.find((link) => link.role === 'form' || link.role === 'dialog') ?? chain.find(hasButton);
}

interface Control {
  node: PageNode;
  target: Target;
}

/** The one control of the page that fits a step. `filled` is the field that the clause last typed into. */
function controlFor(step: Step, words: string, root: PageNode, filled?: PageNode): Control | undefined {
  const { do: verb, on = [], of, at, value = '' } = step;
  const within = step.in === undefined ? undefined : placeNamed(step.in, root);
  if ((step.in !== undefined && !within) || (of && at !== undefined)) return undefined;
  const role = ROLES[verb];
  const form = filled && formAround(filled);
  const isInForm = (node: PageNode): boolean => form !== undefined && lineage(node).includes(form);
  const matches = (target: Target): Control[] => {
    const found = find(root, target);
    const nodes = found.unclear ? [] : disambiguate(found.nodes, root);
    return nodes.map((node) => ({ node, target }));
  };
  const named = (names: string[]): Control[] => names.flatMap((name) => matches({ role, name, row: of ?? at, within }));
  const spoken = named(on.filter((name) => speaksOf(words, name)));
  // A name that the line does not have is a guess. It may find a field, or the button of the form just filled in.
  const guessed = named(on).filter(({ node }) => isField(node) || isInForm(node));
  const unnamed = (): Control[] => {
    if (of && role === 'checkbox') return matches({ role, row: of, within });
    if (of && !role && !on.length) return named(of);
    const all = descendants(verb === 'submit' && form ? form : root);
    const fits = (node: PageNode): boolean =>
      verb === 'submit'
        ? isInForm(node) && node.role === 'button'
        : verb === 'fill' && !on.length && has(node, 'focused');
    // A form's only button may be Cancel or "Show password", which submit nothing.
    const found = all.filter(fits).filter((node) => (verb === 'submit' ? node.href : isField(node)));
    return found.map((node) => ({ node, target: { ref: node.ref } }));
  };
  const [first, ...others] = spoken.length ? spoken : guessed.length ? guessed : unnamed();
  if (!first || others.some(({ node }) => node !== first.node)) return undefined;
  const { node } = first;
  if (verb === 'select')
    return isField(node) && (node.options?.some((one) => mentions(one, value)) ?? true) ? first : undefined;
  if (role) return isField(node) && isToggle(node) === (role === 'checkbox') ? first : undefined;
  const isLive = lineage(node)
    .slice(0, 3)
    .some((link) => isControl(link) || link.clickable);
  // The name of a part of a control, such as one line of a card, is not enough for a guess.
  return (isLive || verb !== 'click') && (spoken.length || nameOf(node).length < 40) ? first : undefined;
}

/** The op for the first of these steps, if the page leaves no doubt about it. */
export function ownStep(steps: Step[], clause: ActionClause, scene: Scene, filled?: PageNode): Op | undefined {
  const { root, dialog } = scene.sight;
  const [step, ...later] = scene.data.expand(steps);
  const words = scene.data.expand(clause.words);
  if (!step || !steps[0]) return undefined;
  if (step.do === 'accept' || step.do === 'dismiss') return dialog ? opOf(steps[0], undefined) : undefined;
  if (dialog) return undefined;
  if (step.do === 'remember') return opOf(steps[0], labelledValue({ ...step, about: step.on?.[0] }, scene));
  const plain = step.do === 'press' || (!step.of && step.do !== 'scroll') ? opOf(steps[0], undefined) : undefined;
  const control = plain || step.do === 'count' ? undefined : controlFor(step, words, root, filled);
  if (!control) return plain ?? (step.do === 'scroll' ? opOf(steps[0], undefined) : undefined);
  // A lone "Email" box may be a newsletter's. A guessed form is the right one only if it has the next field too.
  const [next] = later;
  const isGuess = clause.goal || !step.on?.some((name) => speaksOf(words, name));
  if (step.do === 'fill' && isGuess && !filled && next?.do === 'fill' && !controlFor(next, words, root))
    return undefined;
  const { node, target } = control;
  return opOf(steps[0], target.ref ? lastingTarget(node, scene, { purpose: 'act', words: [words] }) : target);
}
