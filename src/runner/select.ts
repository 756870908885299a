import { basename } from 'node:path';
import { UserError } from '../program/user-error.ts';
import { quoted, suggest } from '../suite/suite-error.ts';
import type { PlannedTest } from './planned.ts';
import type { Shard } from './shard.ts';

export interface Selection {
  /** Test ids. That of a test with data rows means all its rows. */
  only?: string[];
  /** A test needs any one of them. */
  tags?: string[];
  /** One part of the tests chosen by the above. */
  shard?: Shard;
}

/** Where suites share an id, each such test becomes `<suite file name>:<id>`. */
export function qualifyIds(tests: PlannedTest[]): PlannedTest[] {
  // Letter case is ignored because ids name folders, and many disks ignore it.
  const uses = new Map<string, number>();
  for (const { id } of tests) uses.set(id.toLowerCase(), (uses.get(id.toLowerCase()) ?? 0) + 1);

  const labels = new Map<PlannedTest['suite'], string>();
  for (const suite of new Set(tests.map((test) => test.suite))) {
    const stem = suite.file ? basename(suite.file).replace(/\.\w+$/, '') : suite.name;
    const taken = new Set([...labels.values()].map((label) => label.toLowerCase()));
    let label = stem;
    for (let copy = 2; taken.has(label.toLowerCase()); copy++) label = `${stem}-${copy}`;
    labels.set(suite, label);
  }
  for (const test of tests) {
    if (labels.size > 1 && uses.get(test.id.toLowerCase()) !== 1) test.id = `${labels.get(test.suite)}:${test.id}`;
  }
  return tests;
}

/** The chosen tests and those that they need, in their suites' order. */
export function selectTests(tests: PlannedTest[], { only = [], tags = [] }: Selection): PlannedTest[] {
  const knownIds = new Set(tests.flatMap(namesOf));
  const unknown = only.find((id) => !knownIds.has(id));
  if (unknown !== undefined) {
    const ids = tests.map((test) => test.id);
    throw new UserError(`There is no test ${quoted(unknown)}. ${suggest(unknown, ids)}`);
  }
  const knownTags = [...new Set(tests.flatMap(({ test }) => test.tags.map(plainTag)))];
  const wantedTags = tags.map(plainTag);
  const unknownTag = wantedTags.find((tag) => !knownTags.includes(tag));
  if (unknownTag !== undefined) {
    const hint = knownTags.length ? suggest(unknownTag, knownTags) : 'No test has any tag.';
    throw new UserError(`No test has the tag ${quoted(unknownTag)}. ${hint}`);
  }

  const wantedIds = new Set(only);
  const chosen = tests
    .filter((planned) => !only.length || namesOf(planned).some((name) => wantedIds.has(name)))
    .filter(({ test }) => !tags.length || test.tags.some((tag) => wantedTags.includes(plainTag(tag))));
  if (!chosen.length)
    throw new UserError(tests.length ? 'No test has both that id and that tag.' : 'There are no tests.');
  const wanted = new Set(chosen);
  for (const { needs } of wanted) for (const needed of needs) wanted.add(needed);
  return tests.filter((test) => wanted.has(test));
}

function namesOf({ id, test }: PlannedTest): string[] {
  return [id, test.id].flatMap((name) => [name, name.replace(/\[\d+\]$/, '')]);
}

function plainTag(tag: string): string {
  return tag.replace(/^@/, '').toLowerCase();
}
