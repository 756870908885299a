import { expect } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { refOf, scripted } from '../support/scripted-model.ts';

/** Gives each page a line to report on, and `say` to write to it from any frame. */
export const page = (html) =>
  `<p id=out>Nothing yet</p><script>say = (text) => { out.textContent = text }; onmessage = (e) => say(e.data)</script>${html}`;

export const verdictOf = ({ status, cause, reason }) => `${status}${cause ? `/${cause}` : ''}: ${reason}`;

function stepOf({ op, target, value, key, url, files, tab, how, at, accept, to, seconds, width, height }) {
  const verb = op === 'dialog' ? (accept ? 'accept' : 'dismiss') : how ? `${how}-click` : op;
  const given = value ?? key ?? url ?? files?.[0] ?? tab ?? to ?? seconds ?? (width && `${width}x${height}`);
  return { do: verb, on: target?.name, of: target?.row, value: given, ...at };
}

/** The line's own ops as a model would give them, pointing at the elements whose lines of the view hold these words. */
const answerFor = (line, words, ontoWords) => (question) =>
  parsePhrase(line, 'step').map((op) => ({
    ...stepOf(op),
    ...(words && { ref: refOf(question, words) }),
    ...(ontoWords && { onto: refOf(question, ontoWords) }),
  }));

/** A reading that the engine can't follow by itself, so that each step is pointed at. */
const readingOf = (line) => ({
  steps: [{ do: 'hover', on: ['?', ...(line.match(/"[^"]+"|\{\{[^}]+\}\}/g) ?? [])], in: '?' }],
});

/**
 * Runs steps as phrases, through a model, and from the model's recording; then with `broken` swapped into the pages,
 * which must fail. A step is a line, or [line, words of its target's line in the page view].
 */
export async function worksEveryWay(engine, { pages, steps, expected, broken: [good, bad], ...options }) {
  const all = typeof pages === 'string' ? { '/': pages } : pages;
  const site = await engine.site(all);
  const pairs = steps.map((step) => [step].flat());
  const check = `Expect: ${expected}`;
  const literal = [...pairs.map(([line]) => line), check];
  expect(verdictOf(await engine.run(site, literal, options)), 'phrases').toMatch(/^passed/);

  const prose = [...pairs.map(([line]) => `Somehow or other, ${line}`), check];
  const ask = scripted(readingOf, ...pairs.map((pair) => answerFor(...pair)));
  const first = await engine.run(site, prose, { ...options, ask });
  expect(verdictOf(first), `model: ${ask.questions.at(-1)?.text}`).toMatch(/^passed/);
  expect(ask.questions.length).toBeLessThanOrEqual(steps.length);
  const replay = await engine.run(site, prose, { ...options, recording: first.recording, frozen: true });
  expect(verdictOf(replay), 'replay').toMatch(/^passed/);

  expect(Object.values(all).join()).toContain(good);
  for (const [path, html] of Object.entries(all)) all[path] = html.replace(good, bad);
  const failing = await engine.run(site, prose, { ...options, recording: first.recording, stepTimeoutMs: 300 });
  expect(verdictOf(failing), 'broken').toMatch(/^failed/);
}
