import { clip } from '../../program/clip.ts';
import { nameOf } from '../../sight/names.ts';
import { is, type PageNode } from '../../sight/tree.ts';
import type { Input } from '../input.ts';

function called(node: PageNode): string {
  if (!nameOf(node) && (is(node, 'next') || is(node, 'previous'))) return 'an arrow';
  const name = nameOf(node).replaceAll('\n', ' ');
  // Half of a secret could not be masked, so a long name is left out and not cut short.
  return name && clip(name, 80) === name ? `"${name}"` : `the ${node.role ?? 'element'}`;
}

/** What was typed is not repeated here, where a secret would stand a character to a box. */
function describe(input: Input): string {
  switch (input.do) {
    case 'click':
      return `clicked ${called(input.node)}`;
    case 'hover':
      return `hovered over ${called(input.node)}`;
    case 'drag':
    case 'slide':
      return `dragged ${called(input.node)}`;
    case 'type':
      return `typed into ${called(input.node)}`;
    case 'keys':
      return 'typed';
    case 'press':
      return `pressed ${input.key}`;
    case 'leave':
      return `left ${called(input.node)}`;
    case 'choose':
      return `chose in ${called(input.node)}`;
    case 'upload':
      return `used ${called(input.node)}`;
    case 'scroll':
      return 'scrolled';
    default:
      return input.do;
  }
}

/** The inputs of one action, in words. */
export class InputLog {
  /** Whether any of them may have changed the app. */
  hasActed = false;
  private readonly runs: { words: string; times: number }[] = [];

  add(input: Input): void {
    this.hasActed ||= input.do !== 'scroll';
    this.addAside(input);
  }

  /** For one that only clears the way. */
  addAside(input: Input): void {
    const words = describe(input);
    const last = this.runs.at(-1);
    if (last?.words === words) last.times++;
    else this.runs.push({ words, times: 1 });
  }

  /** An action of a single input needs no list. */
  after(sentence: string): string {
    return this.runs.length > 1 ? `${sentence} (${this.list()})` : sentence;
  }

  /** For an action that did not get to its end. */
  unfinished(): string | undefined {
    return this.runs.length ? `Got only part of the way: ${this.list()}` : undefined;
  }

  private list(): string {
    return this.runs.map(({ words, times }) => (times > 1 ? `${words} ${times} times` : words)).join(', ');
  }
}
