import type { Target } from '../../program/target.ts';
import { nameOf } from '../../sight/names.ts';
import { has, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Driver } from '../driver.ts';
import { type Input, obstacleIn, type Receipt } from '../input.ts';
import type { Obstacle } from '../obstacle.ts';
import { InputLog } from './input-log.ts';
import { type Located, type Picker, withElement } from './locate.ts';
import { again, type Opened, popupOf, waysToClose } from './popups.ts';

/** A field that was typed into, with nothing but typing since. */
export interface Typed extends Located {
  target?: Target;
  text: string;
  isSecret: boolean;
  /** What it held right after the typing. */
  held: string;
  isUnheard: boolean;
  /** The focus was taken from it for a check. */
  isLeft?: boolean;
  /** Adds a sentence to the evidence of the line that typed. */
  tell(sentence: string): void;
}

/** Sends a test's inputs, lists them for the evidence, and remembers what they left open. */
export class Actor {
  /** The inputs of the action in hand. */
  log = new InputLog();
  typed: Typed[] = [];
  /** The field that the last action used. */
  opened?: Opened;
  /** The dropdown that was last opened. Its list may outlast the next action. */
  lastDropdown?: Opened;

  constructor(readonly driver: Driver) {}

  async send(input: Input): Promise<Receipt> {
    const receipt = await this.driver.act(input).catch((error: unknown) => {
      if (error instanceof ActionError && error.about.acted) this.log.add(input);
      throw error;
    });
    if (!receipt.obstacle) this.log.add(input);
    return receipt;
  }

  /** Gives only what stood in the way, if anything did. */
  async try(input: Input): Promise<Obstacle | undefined> {
    return obstacleIn(await this.send(input));
  }

  /** Closes what a field has opened, if anything will. */
  async close(opened: Opened): Promise<void> {
    let sight = await this.driver.sight();
    for (const way of waysToClose(opened, sight)) {
      const field = again(opened.field, sight);
      if (!popupOf(opened, sight).length && !(field && has(field, 'expanded'))) return;
      if (!(await this.driver.act(way)).obstacle) this.log.addAside(way);
      sight = await this.driver.look('settled');
    }
  }

  /** As `withElement`, but a list or a calendar that an action left open is closed if it is in the way. */
  use(pick: Target | Picker, use: (node: PageNode, sight: Sight) => Promise<Obstacle | undefined>): Promise<Located> {
    const { opened: last, lastDropdown } = this;
    let ways: Input[] | undefined;
    const past = async (node: PageNode, found: Sight): Promise<Obstacle | undefined> => {
      const obstacle = await use(node, found);
      // An open list may also make the rest of the page inert.
      const isKeptOut =
        obstacle?.obstacle === 'refuses' && lastDropdown !== undefined && node.ref !== lastDropdown.field.ref;
      if (obstacle?.obstacle !== 'covered' && !isKeptOut) return obstacle;
      const sight = await this.driver.sight();
      const dropdown = lastDropdown && again(lastDropdown.field, sight);
      const opened = dropdown && has(dropdown, 'expanded') ? lastDropdown : isKeptOut ? undefined : last;
      if (!opened) return obstacle;
      const popup = popupOf(opened, sight);
      if (!popup.length || popup.some(({ ref }) => ref === node.ref)) return obstacle;
      ways ??= waysToClose(opened, sight);
      const way = ways.shift();
      if (!way) {
        if (isKeptOut) return obstacle;
        const message = `What "${nameOf(opened.field)}" opened would not close, and "${nameOf(node)}" is covered. Close it in a step.`;
        throw new ActionError('ambiguous', message, { node, acted: true });
      }
      if (!(await this.driver.act(way)).obstacle) this.log.addAside(way);
      await this.driver.look('settled');
      return past(node, found);
    };
    return withElement(this.driver, pick, past);
  }
}
