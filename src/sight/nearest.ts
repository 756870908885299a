import { distance } from 'fastest-levenshtein';
import { describeTarget, type Target } from '../program/target.ts';
import { labelledValues } from './labels.ts';
import { nameOf } from './names.ts';
import { isItem, piecesOf } from './rows.ts';
import { headerName, tablesIn } from './tables.ts';
import { normalise, wordsOf } from './text.ts';
import { descendants, isControl, isField, type PageNode } from './tree.ts';

const MAX_CANDIDATES = 3000;

/** The candidates most like the wanted text, best first. */
export function nearest(wanted: string, candidates: string[], count: number): string[] {
  const goal = normalise(wanted);
  const goalWords = new Set(wordsOf(goal));
  const score = (candidate: string): number => {
    const text = normalise(candidate);
    const shared = wordsOf(text).filter((word) => goalWords.has(word)).length;
    return distance(goal, text) / Math.max(goal.length, text.length) - Math.min(1, shared / (goalWords.size || 1));
  };
  const distinct = [...new Set(candidates.map((text) => text.replace(/\s+/g, ' ').trim()))].filter(
    (text) => text && text.length <= 300,
  );
  return distinct
    .slice(0, MAX_CANDIDATES)
    .map((text) => ({ text, score: score(text) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ text }) => text);
}

/** Says that a target is not there, and what is there instead. */
export function missingMessage(root: PageNode, target: Target): string {
  const [kind, wanted, candidates] = alternatives(root, target);
  const names = nearest(wanted, candidates, 5).map((name) => `"${name}"`);
  return `Could not find ${describeTarget(target)}. ${names.length ? `Nearest ${kind}: ${names.join(', ')}.` : `The page has no ${kind}.`}`;
}

function alternatives(root: PageNode, { name, label, column, row, role, seen }: Target): [string, string, string[]] {
  const all = descendants(root);
  const fields = (): string[] => all.filter(isField).map(nameOf);
  if (label !== undefined)
    return [
      'labels',
      label,
      [...fields(), ...labelledValues(root).flatMap((pair) => (pair.explicit ? pair.label : []))],
    ];
  if (name === undefined && column !== undefined) {
    return [
      'columns',
      column,
      tablesIn(root).flatMap(({ headers }) => headers.flatMap((header) => (header ? headerName(header) : []))),
    ];
  }
  if (name === undefined && Array.isArray(row)) {
    return [
      'rows',
      row.join(' '),
      all
        .filter((node) => node.role === 'row' || isItem(node))
        .slice(0, MAX_CANDIDATES)
        .flatMap(piecesOf),
    ];
  }
  const wanted = name ?? seen?.name ?? '';
  if (role === 'field' || role === 'dropdown') return ['fields', wanted, fields()];
  if (role === 'option')
    return ['options', wanted, all.flatMap((node) => node.options ?? (node.role === role ? nameOf(node) : []))];
  if (role === 'heading') return ['headings', wanted, all.filter((node) => node.role === role).map(nameOf)];
  return ['controls', wanted, all.filter(isControl).slice(0, MAX_CANDIDATES).map(nameOf)];
}
