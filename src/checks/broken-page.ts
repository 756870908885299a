import { descendants, isControl, type Sight, textOf } from '../sight/tree.ts';

/** Nothing is missing from a page that is not there. */
export function brokenPage({ root, status = 200 }: Sight): string | undefined {
  if (status >= 500) return `an error page (HTTP ${status})`;
  return textOf(root) || descendants(root).some((node) => isControl(node) || node.role) ? undefined : 'a blank page';
}
