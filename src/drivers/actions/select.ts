import { describeTarget, type Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { nameOf } from '../../sight/names.ts';
import { normalise, says } from '../../sight/text.ts';
import { descendants, has, isField, isToggle, lineage, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { DISABLED_CONTROL, type Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { pickDay } from './calendar.ts';
import { chooseNative, listedOptions, matchOption, noSuchOption, SEPARATOR, toggle } from './choices.ts';
import { type Choice, choiceIn, pickChooser, pickOffering } from './chooser.ts';
import { click } from './click.ts';
import { confirmChoice } from './confirm-choice.ts';
import { dayOf, isDay } from './day.ts';
import { inFormOf } from './fill.ts';
import { hasChanged, type Located, type Picker, withElement } from './locate.ts';
import { again, type Opened, refsIn } from './popups.ts';
import { scrollUntilPresent } from './scroll.ts';

/** Chooses a value in a native dropdown, a radio group, a list, or a dropdown or autocomplete made of plain elements. */
export async function select(
  actor: Actor,
  target: Target | undefined,
  value: string,
  isRepeat = false,
): Promise<{ sentence: string; located: Located }> {
  const { driver } = actor;
  let opening: Extract<Choice, { by: 'opening' }> | undefined;
  let wasChosen = false;
  const pick: Picker = (sight) => (target ? pickChooser(sight, target, value) : pickOffering(sight, value));
  const use = async (element: PageNode, sight: Sight): Promise<Obstacle | undefined> => {
    const choice: Choice | undefined = target
      ? choiceIn(element, target, value, sight)
      : { by: element.options ? 'options' : 'item', node: element };
    if (!choice) return { obstacle: 'wrong-kind', why: `it is not a dropdown, and lists no "${value}"` };
    if (choice.by === 'toggles') return noSuchOption(value, choice.offered);
    const { node } = choice;
    if (choice.by === 'options') return chooseNative(actor, node, value);
    if (choice.by === 'item') return take(actor, node);
    if (has(node, 'disabled')) return DISABLED_CONTROL;
    wasChosen = shows(node, value);
    if (wasChosen) return undefined;
    const takesText = node.inputType !== undefined && isField(node) && !has(node, 'readonly');
    // The browser draws its own calendars and suggestions outside the page.
    const isNative =
      /date|time|month|week/.test(node.inputType ?? '') || (takesText && (await hasDatalist(actor, node)));
    opening = isNative ? undefined : choice;
    const obstacle =
      isNative || has(node, 'expanded')
        ? undefined
        : await actor.try({ do: 'click', node: { ...surfaceOf(node), label: nameOf(node) } });
    if (obstacle || !takesText || (!isNative && isDay(value))) return obstacle;
    if (!isNative && SEPARATOR.test(value) && listedIn(await driver.look('ready'), node, value)) return undefined;
    return actor.try({ do: 'type', node, text: inFormOf(node, value) });
  };
  const located = await actor.use(pick, use).catch((error: unknown) => {
    if (!(error instanceof ActionError) || error.about.obstacle !== 'no-option') throw error;
    throw new ActionError('missing', error.message, { ...error.about, target: optionTarget(value) });
  });
  const sentence = `Chose "${value}"${target ? ` in ${describeTarget(target)}` : ''}`;
  if (wasChosen) return { sentence: `"${value}" was already chosen in ${describeTarget(target)}`, located };
  if (!opening) return { sentence, located };

  const opened = noteOpened(actor, opening.node, located.sight);
  const calendar = { ...opened, known: has(opened.field, 'focused') ? new Set<string>() : opened.known };
  if (isDay(value) && (await pickDay(actor, calendar, dayOf(value)))) return { sentence, located };
  const values = listedIn(await driver.sight(), opened.field, value) ?? [value];
  const [first = value, ...others] = values.filter((one) => !shows(opened.field, one));
  const taken = await chooseFromOpened(actor, opened, first, {
    called: describeTarget(target),
    isMarked: opening.isMarked,
  });
  const outcome = await confirmChoice(actor, { ...taken, field: opening.node, value: first, closed: located.sight });
  if (outcome === 'taken back' && !isRepeat) return select(actor, target, value, true);
  if (outcome !== 'chosen') {
    const message = `"${first}" was clicked, but ${describeTarget(target)} does not show it as chosen.`;
    throw new ActionError(outcome === 'refused' ? 'blocked' : 'ambiguous', message, {
      node: opening.node,
      acted: true,
    });
  }
  for (const other of others) await select(actor, target, other);
  if (!isRepeat && (await wasTakenBack(actor, opening.node, value))) return select(actor, target, value, true);
  // A menu of actions goes back to its prompt.
  const chosen = again(opening.node, await driver.sight())?.chosen;
  const isShown = !chosen || values.every((one) => says(chosen.join(', '), one));
  return { sentence: isShown ? sentence : `${sentence}, which then showed "${chosen.join(', ')}"`, located };
}

/** An input's text may be a search or a choice. If it was the choice, choosing it again may have emptied the field. */
async function wasTakenBack({ driver, typed }: Actor, field: PageNode, value: string): Promise<boolean> {
  // A search box that the test has typed into may empty itself once it has done its work.
  if (typed.some(({ node }) => node.ref === field.ref) || normalise(field.value ?? '') !== normalise(value))
    return false;
  const now = again(field, await driver.sight());
  return now !== undefined && !now.value && !now.chosen?.length;
}

function chosenIn(field: PageNode): string[] {
  return field.chosen ?? (field.role === 'combobox' && !field.inputType ? textOf(field).split(', ') : []);
}

/** In a list that takes several choices, choosing one again would take it back. */
const shows = (field: PageNode, value: string): boolean =>
  chosenIn(field).some((text) => normalise(text) === normalise(value));

/** The several options that a value lists. A list may leave out those that are chosen. */
function listedIn({ root }: Sight, field: PageNode, value: string): string[] | undefined {
  const offered = descendants(root).filter(({ role }) => role === 'option');
  return listedOptions([...offered.map(nameOf), ...chosenIn(field)], value);
}

const optionTarget = (name: string): Target => ({ role: 'option', name, quoted: true });

/** A drawn dropdown's input is often a sliver, or hidden, inside the box that takes the click. */
const surfaceOf = (node: PageNode): PageNode => lineage(node).find(({ key }) => key === node.box) ?? node;

async function hasDatalist({ driver }: Actor, node: PageNode): Promise<boolean> {
  return again(node, await driver.look('none', { attributes: ['list'] }))?.attributes?.list !== undefined;
}

/** Where several can be chosen, a click on one that is chosen would take it back. */
function isKept(option: PageNode): boolean {
  const isOneOfSeveral = lineage(option).some((link) => has(link, 'multiple'));
  return (
    (isOneOfSeveral && has(option, 'selected')) ||
    descendants(option).some((part) => part.role === 'checkbox' && has(part, 'checked'))
  );
}

async function take(actor: Actor, option: PageNode): Promise<Obstacle | undefined> {
  if (isToggle(option)) return toggle(actor, option, true);
  return isKept(option) ? undefined : click(actor, option);
}

/** A dropdown that takes several choices stays open, so what it revealed the first time is still its options. */
function noteOpened(actor: Actor, field: PageNode, closed: Sight): Opened {
  const last = actor.opened;
  const isStillOpen = last?.field.ref === field.ref && has(field, 'expanded');
  const own = descendants(surfaceOf(field)).map(({ ref }) => ref);
  actor.opened = { field, known: isStillOpen ? new Set([...last.known, ...own]) : refsIn(closed) };
  actor.lastDropdown = actor.opened;
  return actor.opened;
}

async function chooseFromOpened(
  actor: Actor,
  { field, known }: Opened,
  value: string,
  { called, isMarked }: { called: string; isMarked: boolean },
): Promise<{ option: PageNode; open: Sight }> {
  const { driver } = actor;
  const wasOpen = descendants(field).some((node) => has(node, 'expanded') || has(node, 'focused'));
  // Only what opening the dropdown revealed is an option: the same words elsewhere on the page are not.
  const revealed = (sight: Sight): PageNode[] =>
    descendants(sight.root).filter((node) => (wasOpen && node.role === 'option') || !known.has(node.ref));
  const pick: Picker = (sight) => {
    const fresh = new Set(revealed(sight));
    const options = [...fresh].filter(({ role }) => role === 'option');
    const label = matchOption(options.map(nameOf), value);
    const plain = [...fresh]
      .filter((node) => !node.parent || !fresh.has(node.parent))
      .flatMap((top) => find(top, { name: value }).nodes)
      // "No results for Paris" offers nothing.
      .filter(
        (node) =>
          isField(node) || !textOf(node) || says(textOf(lineage(node).find(({ gap }) => gap) ?? node), textOf(node)),
      );
    const option =
      options.find((node) => nameOf(node) === label) ?? plain.find((node) => !isField(node) || isToggle(node));
    if (option) return option;
    if (!isMarked && !fresh.size)
      return new ActionError('ambiguous', `A click on ${called} opened no list, so it may not be a dropdown.`);
    const { why } = noSuchOption(value, (options.length ? options : [...fresh]).map(nameOf));
    return new ActionError('missing', `Could not use ${called}: ${why}.`, { target: optionTarget(value) });
  };
  const opened = await driver.sight();
  const search = revealed(opened).find(
    (node) => has(node, 'focused') && node.inputType !== undefined && !isToggle(node),
  );
  if (search && pick(opened) instanceof ActionError) await actor.send({ do: 'type', node: search, text: value });
  else await scrollUntilPresent(actor, pick, (sight) => revealed(sight).filter(({ scrolls }) => scrolls));

  const { node, sight } = await withElement(driver, pick, (option) => take(actor, option)).catch(
    async (error: unknown) => {
      // Whoever tries next must find the page as a replay will.
      if (error instanceof ActionError && error.kind === 'missing') await actor.close({ field, known });
      throw error;
    },
  );
  const taken = { option: node, open: sight };
  if (isToggle(node) || isKept(node)) return taken;
  if (has(node, 'selected')) await keepChosen(actor, node);
  else if (!(await driver.until((after) => hasChanged(sight, after) || undefined)))
    throw new ActionError('blocked', `"${value}" was clicked, but was not chosen.`, { node });
  return taken;
}

/** A list that does not say that it takes several choices shows it by taking one back. */
async function keepChosen(actor: Actor, option: PageNode): Promise<void> {
  const now = again(option, await actor.driver.look('ready'));
  if (now && !has(now, 'selected')) await click(actor, now);
}
