import { parsePhrase } from '../../resolve/phrases/parse.ts';
import type { Generation } from './generation.ts';

const MAX_NAMES = 6;

/** Without a model: a test for each page of the crawl, which checks its heading, columns and fields. */
export function writeSmokeTests(generation: Generation): void {
  const isPlain = (text: string): boolean => text.length <= 80 && !/["\n]|\{\{/.test(text);
  const seen = new Set<string>();
  generation.name = 'Smoke tests';
  for (const { as, start, steps, status, heading, columns, fields, isUnsure } of generation.library.pages) {
    if (isUnsure) continue;
    if (status >= 400) {
      generation.notes.add(`${start} answered with HTTP ${status}, and got no test.`);
      continue;
    }
    // Checks that held before the steps would say nothing about them.
    if (steps.length && seen.has(`${start} ${heading}`)) continue;
    seen.add(`${start} ${heading}`);
    const some = (names: string[]): string[] => [...new Set(names)].filter(isPlain).slice(0, MAX_NAMES);
    const expected = [
      ...some(heading ? [heading] : []).map((text) => `The heading is "${text}"`),
      ...some(columns).map((name) => `"${name}" is shown`),
      ...some(fields.filter((name) => fields.indexOf(name) === fields.lastIndexOf(name))).map(
        (name) => `The "${name}" field is visible`,
      ),
    ].filter((line) => parsePhrase(line, 'expect'));
    if (!expected.length) continue;
    const name = as ? `Pages for ${as}` : 'Pages for visitors';
    if (!generation.modules.some((module) => module.name === name)) {
      generation.modules.push({ name, scope: '', documents: [] });
    }
    const title = `${[start, ...steps].join(', then ')} opens${as ? ` for ${as}` : ''}`;
    generation.add(name, { title, as, start, steps, expected });
  }
}
