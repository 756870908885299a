import { evaluate } from '../../src/checks/evaluate.ts';
import { answeredChecks } from '../../src/resolve/bind/answers.ts';
import { sightFromJson, sightToJson } from '../../src/sight/json.ts';
import { descendants, innermost, lineage, textOf } from '../../src/sight/tree.ts';
import { storedSight } from '../sight/stored.ts';

const same = (value) => value;
const data = { expand: same, generalise: same, withoutHidden: same, carriesSecret: () => false };

/** Binds and evaluates claims on a stored page. */
export function onPage(name) {
  const sight = storedSight(name);
  const scene = { sight, earlierRoots: [], appeared: () => [], testWords: '', data };
  return {
    sight,
    scene,
    /** The ref of what shows these words, or of the nearest thing around it with this tag. */
    refOf(words, tag) {
      const fits = typeof words === 'function' ? words : (one) => textOf(one).includes(words);
      const [node] = innermost(descendants(sight.root).filter(fits));
      return lineage(node).find((link) => !tag || link.tag === tag).ref;
    },
    pointed: (claim, item) => answeredChecks({ words: 'a line', ...claim }, { n: 1, ...item }, scene),
    verdict: (checks, on = sight) =>
      checks.map((check) => evaluate(check, on).status).find((status) => status !== 'holds') ?? 'holds',
    changed: (from, to) => sightFromJson(sightToJson(sight).replace(from, to)),
  };
}
