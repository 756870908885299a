import type { RawNode } from '../../../sight/node.ts';
import { isPassing } from '../../../sight/progress.ts';
import { snapshot } from './snapshot.ts';

// The engine looks once the work is over, so the page is kept as it was when the work began to show.

/** A larger page would take too long to keep after every click. */
const MAX_ELEMENTS = 5000;
const MAX_TEXT = 100;
const SWITCHED_OFF = '[disabled], [aria-disabled=true], [aria-busy=true]';
const SPINNER = '[role=progressbar], progress, [class*=spin]';
export const WORK_ATTRIBUTES = ['disabled', 'aria-disabled', 'aria-busy'];

let kept: RawNode | undefined;
let isArmed = false;

export const pageDuringWork = (): RawNode | undefined => kept;

export function watchForWork(): void {
  const arm = (submits: boolean): void => {
    kept = undefined;
    isArmed = submits;
  };
  addEventListener('pointerdown', () => arm(true), true);
  addEventListener('keydown', ({ key }) => arm(key === 'Enter'), true);
}

function showsWork({ attributeName, target, addedNodes }: MutationRecord): boolean {
  if (WORK_ATTRIBUTES.includes(attributeName ?? '')) return target instanceof Element && target.matches(SWITCHED_OFF);
  return (addedNodes.length ? [...addedNodes] : [target]).some((node) => {
    if (node instanceof Element && node.matches(SPINNER)) return true;
    const text = node instanceof Element && node.childElementCount > 3 ? '' : (node.textContent ?? '');
    return text.length < MAX_TEXT && isPassing(text.trim());
  });
}

export function noteChanges(records: MutationRecord[]): void {
  if (!isArmed || !records.slice(0, 100).some(showsWork)) return;
  isArmed = false;
  if (document.getElementsByTagName('*').length <= MAX_ELEMENTS) kept = snapshot(document.body).node;
}
