import { z } from 'zod';
import type { Op } from '../../program/program.ts';
import { type ActionClause, isOneOf, stepSchema } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { disambiguate, find } from '../../sight/find.ts';
import { nameOf } from '../../sight/names.ts';
import { hasState, invitesClick } from '../../sight/read.ts';
import { mentions, speaksOf } from '../../sight/text.ts';
import { descendants, has, isControl, isField, isToggle, lineage, type PageNode, textOf } from '../../sight/tree.ts';
import { Refusal, unlessInDoubt } from '../dialogue.ts';
import { Span } from '../phrases/grammar/span.ts';
import { readKey } from '../phrases/parts/keys.ts';
import { pointedEntries } from './entries.ts';
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';
import { labelledValue, narrowed, pointedValue, pointingSchema, withWords } from './witness.ts';

/** A step as a model gives it with the page in view. */
export const pointedStepSchema = stepSchema.extend({
  ...pointingSchema.shape,
  onto: z.string().optional(),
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

const TAKE_NOTHING = ['back', 'forward', 'reload', 'close-tab', 'hide-keyboard', 'restart'] as const;

/** Nothing, when the step needs a target and has none. */
function opOf(step: Step, target: Target | undefined, onto?: Target): Op | undefined {
  const { do: verb, value = '', optional, x, y } = step;
  if (isOneOf(TAKE_NOTHING, verb)) return { op: verb };
  switch (verb) {
    case 'swipe': {
      const direction = (['left', 'right', 'up', 'down'] as const).find((each) => each === value.toLowerCase());
      return direction && (target || !step.on) ? { op: verb, direction, target } : undefined;
    }
    case 'goto':
      return { op: verb, url: value };
    case 'press':
      return { op: verb, key: Span.of(value).read(readKey) ?? value, target };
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
  if (verb === 'fill') return { op: verb, target, value, append: step.append, optional };
  if (verb === 'select') return { op: verb, target, value, optional };
  if (verb === 'hover' || verb === 'tick' || verb === 'untick') return { op: verb, target, optional };
  if (verb === 'long-press') return { op: verb, target };
  if (verb === 'drag') return onto && { op: verb, target, onto };
  if (verb === 'remember' || verb === 'count')
    return { op: 'remember', as: value, read: verb === 'count' ? verb : 'text', target };
  const how = verb === 'double-click' ? 'double' : verb === 'right-click' ? 'right' : undefined;
  return { op: 'click', target, how, at: x === undefined || y === undefined ? undefined : { x, y }, optional };
}

/** The op for a step that a model pointed at. */
export function pointedStep(step: Step, { words, steps }: ActionClause, scene: Scene): Op {
  const position = step.at ?? steps.find(({ at }) => at !== undefined)?.at;
  const { ref = '', part, text, nth, of, on } = scene.data.expand(step);
  const how = {
    purpose: 'act' as const,
    words: [scene.data.expand(words)],
    position,
    mayGoByPlace: !of && !steps.some((one) => one.of),
  };
  const targetAt = (at: string): Target => lastingTarget(nodeAt(at, scene.sight.root), scene, how);
  const subject = { about: on?.[0], of };
  // A figure on the page may stand for a count.
  const verb = step.do === 'count' && text !== undefined ? 'remember' : step.do;
  const read = verb === 'remember' ? pointedValue : verb === 'count' ? pointedEntries : undefined;
  const pointing = { ref, part, text, nth };
  const target = read
    ? withWords(read(subject, pointing, scene), pointing, scene.sight.root)
    : targetAt(narrowed({ ref, text: text ?? part }, scene.sight.root).ref);
  const op = opOf({ ...step, do: verb }, target, step.onto === undefined ? undefined : targetAt(step.onto));
  if (!op) throw new Refusal('"drag" needs "onto", a ref.');
  return op;
}

/** The form or dialog that a field is in, or else the least that holds it and a button. */
function formAround(field: PageNode): PageNode | undefined {
  const chain = lineage(field);
  const hasButton = (link: PageNode): boolean => descendants(link).some(({ role }) => role === 'button');
  return chain.find((link) => link.role === 'form' || link.role === 'dialog') ?? chain.find(hasButton);
}

/** How far a clause has got. */
export interface Progress {
  /** The field that it last typed into. */
  filled?: PageNode;
  /** One of its steps has been done. */
  isUnderWay?: boolean;
}

type Match = { node: PageNode; target?: Target };

/** The one control of the page that fits a step. */
function controlFor(step: Step, words: string, root: PageNode, mayGuess: (node: PageNode) => boolean, form?: PageNode) {
  const { do: verb, on = [], of, at, value = '' } = step;
  const within = step.in === undefined ? undefined : placeNamed(step.in, root);
  if (of ? at !== undefined : step.in !== undefined && !within) return undefined;
  const role = ROLES[verb];
  const matches = (target: Target): Match[] => {
    const found = find(root, target);
    const nodes = found.unclear ? [] : found.nodes.filter((node) => verb !== 'submit' || !isField(node));
    return disambiguate(nodes, root).map((node) => ({ node, target }));
  };
  const named = (names: string[]) => names.flatMap((name) => matches({ role, name, row: of ?? at, within }));
  const among = (scope: PageNode, fits: (node: PageNode) => unknown): Match[] =>
    descendants(scope).flatMap((node) => (fits(node) ? { node } : []));
  const ways = [
    () => named(on.filter((name) => speaksOf(words, name))),
    () => named(on).filter(({ node }) => (role || !isField(node)) && mayGuess(node)),
    // A form's only button may be Cancel or "Show password", which lead nowhere.
    () => (verb === 'submit' && form ? among(form, (node) => node.role === 'button' && node.href) : []),
    () => (verb === 'fill' && !on.length ? among(root, (node) => has(node, 'focused')) : []),
    () => (of && role === 'checkbox' ? matches({ role, row: of, within }) : []),
    () => (of && !role && !on.length ? named(of) : []),
    // A record opens by the link that it is, or that it begins with.
    () =>
      (of && verb === 'click' && !on.length ? matches({ row: of, within }) : []).flatMap(({ node: row }) =>
        among(row, (node) => node.role === 'link' && textOf(node) !== '' && textOf(row).startsWith(textOf(node))),
      ),
  ];
  const [first, ...others] = ways.reduce<Match[]>((found, way) => (found.length ? found : way()), []);
  if (!first || others.some(({ node }) => node !== first.node)) return undefined;
  const { node } = first;
  // "The request about the dark theme" is not the branch "dark-theme" beside it.
  const name = first.target?.name;
  const isRival = (other: PageNode): boolean => isControl(other) && mentions(nameOf(other), name ?? '');
  if (name && !mentions(nameOf(node), name) && descendants(root).some(isRival)) return undefined;
  const offers = verb !== 'select' || (node.options?.some((one) => mentions(one, value)) ?? true);
  const isLive = verb !== 'click' || invitesClick(node);
  return (role ? isField(node) && isToggle(node) === (role === 'checkbox') && offers : isLive) ? first : undefined;
}

/** The op for the first of these steps, if the page leaves no doubt about it. */
export function ownStep(steps: Step[], clause: ActionClause, scene: Scene, progress: Progress = {}): Op | undefined {
  const { root, dialog } = scene.sight;
  const [written] = steps;
  const [step, next] = scene.data.expand(steps);
  const words = scene.data.expand(clause.words);
  if (!step || !written || Boolean(dialog) !== (step.do === 'accept' || step.do === 'dismiss')) return undefined;
  if (step.do === 'remember') return opOf(written, labelledValue({ ...step, about: step.on?.[0] }, scene));
  const plain = opOf(written, undefined);
  if (step.do === 'count' || (plain && step.do !== 'scroll')) return plain;
  const form = progress.filled && formAround(progress.filled);
  const old = scene.before?.root;
  // A name that the line lacks is a guess. It may find a field, the button of the form just filled in, what the
  // clause's last step has brought up, or a link on the way to its aim.
  const mayGuess = (node: PageNode): boolean =>
    (isField(node) && !isToggle(node)) ||
    (form !== undefined && lineage(node).includes(form)) ||
    Boolean(progress.isUnderWay && old && !find(old, { name: nameOf(node) }).nodes.some(isControl)) ||
    Boolean(clause.goal && next && node.role === 'link');
  const control = controlFor(step, words, root, mayGuess, form);
  if (!control) return plain;
  // A click would undo what is so already, and mere words don't tell whether it is.
  const mayBeSo = !isControl(control.node) || ['expanded', 'checked'].some((state) => hasState(control.node, state));
  if (clause.ensure && step.do === 'click' && mayBeSo) return undefined;
  // The steps to an aim don't overwrite what they have not seen, nor stray into another form.
  const isRash =
    (step.do === 'fill' || has(control.node, 'multiple')) &&
    (control.node.value || (form && !lineage(control.node).includes(form)));
  if (clause.goal && isRash && clause.steps.includes(written)) return undefined;
  // A lone "Email" box may be a newsletter's. A guessed form is the right one only if it has the next field too.
  const isGuess = step.do === 'fill' && !form && (clause.goal || !step.on?.some((name) => speaksOf(words, name)));
  if (isGuess && next?.do === 'fill' && !controlFor(next, words, root, mayGuess)) return undefined;
  const how = { purpose: 'act' as const, words: [words] };
  return unlessInDoubt(() => opOf(written, control.target ?? lastingTarget(control.node, scene, how)));
}
