import { AstBuilder, compile, dialects, Errors, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import {
  type Background,
  type Feature,
  type GherkinDocument,
  IdGenerator,
  type PickleStep,
  type Scenario,
} from '@cucumber/messages';
import { LIMITS, limitText } from '../limits.ts';
import { placedAt, placedList } from '../places.ts';
import type { Step } from '../schema.ts';
import { type Problem, quoted, refuse, SuiteError } from '../suite-error.ts';
import { firstOrigin, type Imported, NO_STEPS } from './imported.ts';

const KEYWORD_FIX =
  'Start each step with Given, When, Then, And or But, and each test with "Scenario:", in that letter case.';

export function importGherkin(text: string, problems: Problem[]): Imported {
  const newId = IdGenerator.incrementing();
  const document = parse(text, newId);
  const { feature } = document;
  if (!feature) return { draft: {}, notes: [] };
  const rules = feature.children.flatMap((child) => child.rule ?? []);
  const children = [...feature.children, ...rules.flatMap((rule) => rule.children)];
  const scenarios = children.flatMap((child) => child.scenario ?? []);
  const backgrounds = children.flatMap((child) => child.background ?? []);
  refuseHugeOutlines(scenarios, backgrounds);
  const described = [feature, ...rules, ...backgrounds, ...scenarios];
  for (const part of described) findSwallowedSteps(part, feature, problems);

  const nodes = [...scenarios, ...[...backgrounds, ...scenarios].flatMap((part) => part.steps)];
  const lines = new Map(nodes.map((node) => [node.id, node.location.line]));
  const descriptions = new Map(scenarios.map((scenario) => [scenario.id, scenario.description.trim()]));
  const toSteps = (steps: readonly PickleStep[]) =>
    placedList<Step>(
      steps.map((step) => [
        step.type === 'Outcome' ? { expect: wording(step) } : wording(step),
        lines.get(step.astNodeIds[0] ?? ''),
      ]),
    );

  const pickles = compile(document, '', newId);
  const tests = pickles.map(({ name, tags, steps, astNodeIds: [scenario = ''] }) => {
    const givens = Math.max(
      0,
      steps.findIndex((step) => step.type !== 'Context'),
    );
    const names = [...new Set(tags.map((tag) => tag.name.slice(1)))];
    const skip = names.find((tag) => /^(skip|ignore)$/i.test(tag));
    return placedAt(lines.get(scenario), {
      title: name,
      description: descriptions.get(scenario) || undefined,
      tags: names.length > 0 ? names : undefined,
      skip: skip && `Tagged @${skip}`,
      preconditions: givens > 0 ? toSteps(steps.slice(0, givens)) : undefined,
      steps: steps.length > 0 ? toSteps(steps.slice(givens)) : [NO_STEPS],
    });
  });
  const run = new Set(pickles.map((pickle) => pickle.astNodeIds[0]));
  const rowless = scenarios
    .filter(({ id }) => !run.has(id))
    .map(({ name, location, tags }) =>
      placedAt(location.line, {
        title: name,
        skip: tags.some((tag) => /^@(skip|ignore)$/i.test(tag.name)) || undefined,
        steps: [{ do: '(no examples)', unsupported: 'The outline has no example rows' }],
      }),
    );
  return {
    draft: {
      name: feature.name,
      description: feature.description.trim() || undefined,
      url: firstOrigin(pickles.flatMap((pickle) => pickle.steps.map((step) => step.text))),
      tests: [...tests, ...rowless],
    },
    notes: [],
  };
}

function parse(text: string, newId: IdGenerator.NewId): GherkinDocument {
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text);
  } catch (error) {
    if (!(error instanceof Errors.GherkinException)) throw error;
    throw new SuiteError(
      (error.errors ?? [error]).map(({ message }) => {
        const [, line, detail = message] = /^\((\d+):\d+\): (.*)/s.exec(message) ?? [];
        const cause = `This is not valid Gherkin: ${detail.replace(/^expected: .*, got /, 'unexpected ').slice(0, 200)}.`;
        return {
          line: Number(line) || undefined,
          cause,
          fix: /cell count/.test(detail) ? 'Give every row the same number of cells.' : KEYWORD_FIX,
        };
      }),
    );
  }
}

function wording({ text, argument }: PickleStep): string {
  if (argument?.docString) return `${text}\n"""\n${argument.docString.content}\n"""`;
  const rows = argument?.dataTable?.rows.map(
    (row) => `| ${row.cells.map((cell) => cell.value.replaceAll('|', '\\|')).join(' | ')} |`,
  );
  return [text, ...(rows ?? [])].join('\n');
}

/** Gherkin takes "given I sign in", in lower case, for a description, and the step would never run. */
function findSwallowedSteps(
  part: Pick<Feature, 'description' | 'location'>,
  feature: Feature,
  problems: Problem[],
): void {
  const dialect = dialects[feature.language];
  if (!dialect) return;
  const headings = [...dialect.scenario, ...dialect.scenarioOutline, ...dialect.background].map((word) => `${word}:`);
  const stepWords = [...dialect.given, ...dialect.when, ...dialect.then];
  const lines = part.description.split('\n').map((line) => line.trim().toLowerCase());
  const opens = (line: string, word: string) =>
    line.startsWith(word.toLowerCase()) ||
    (word.length > 4 && lettersOf(line.slice(0, word.length)) === lettersOf(word));
  const has = (words: readonly string[]) =>
    lines.some((line) => words.some((word) => word !== '* ' && opens(line, word)));
  // A feature's own text may open a line with "When". With a "Then" too, it is a scenario under a mistyped heading.
  const holdsSteps = 'steps' in part || (has([...dialect.given, ...dialect.when]) && has(dialect.then));
  const keywords = holdsSteps ? [...headings, ...stepWords] : headings;
  for (const [index, line] of part.description.split('\n').entries()) {
    if (keywords.some((word) => opens(line.trim().toLowerCase(), word))) {
      const cause = `Gherkin takes ${quoted(line.trim())} for a description, so it would not run.`;
      problems.push({ line: part.location.line + 1 + index, cause, fix: KEYWORD_FIX });
    }
  }
}

/** The same for a word with two letters swapped. */
function lettersOf(word: string): string {
  return [...word.toLowerCase()].sort().join('');
}

function refuseHugeOutlines(scenarios: Scenario[], backgrounds: Background[]): void {
  const sizeOf = ({ steps }: Background) =>
    steps.reduce((sum, step) => sum + JSON.stringify([step.text, step.docString, step.dataTable]).length, 0);
  const shared = backgrounds.reduce((most, each) => Math.max(most, sizeOf(each)), 0);
  let tests = 0;
  let characters = 0;
  for (const scenario of scenarios) {
    const rows = scenario.examples.reduce((sum, examples) => sum + examples.tableBody.length, 0) || 1;
    tests += rows;
    characters += rows * (shared + sizeOf(scenario));
    if (tests > LIMITS.tests || characters > LIMITS.characters) {
      const most = `${limitText('tests')} tests or ${limitText('characters')} characters`;
      refuse(
        `With its outlines written out, the feature has more than ${most}.`,
        'Split it into several files.',
        scenario.location.line,
      );
    }
  }
}
