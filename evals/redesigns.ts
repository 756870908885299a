/**
 * Records CardDemo's suite on the original design, then replays it with no model on each redesign: alone, and with
 * each bug switched on. Every test has an app of its own, so the requests that it sent show what it acted on.
 */
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { REDESIGNS } from '../sample-app/redesigns.ts';
import { play, runtime, testsOf } from './play.ts';

const { values } = parseArgs({ options: { design: { type: 'string' }, 'no-bugs': { type: 'boolean' } } });
const tests = await testsOf('sample-app/carddemo.yaml');
const mustFail: Record<string, string[]> = JSON.parse(await readFile('sample-app/expected-failures.json', 'utf8'));

const originals = new Map(await Promise.all(tests.map(async (test) => [test, await play(test, {})] as const)));
let isSound = [...originals.values()].every(({ verdict }) => verdict.status === 'passed');

for (const redesign of values.design ? [values.design] : Object.keys(REDESIGNS)) {
  const tally = { recorded: 0, found: 0, healed: 0, passed: 0, strayed: 0 };
  await Promise.all(
    [...originals].map(async ([test, original]) => {
      const { verdict, evidence, requests } = await play(test, { redesign }, original.recording);
      // The login's elements would count once for each test. An element that was never reached counts as lost.
      for (const [index, { program }] of [...(original.recording ?? []).entries()].slice(
        test.login?.lines.length ?? 0,
      )) {
        const elements = program.filter((op) => 'target' in op && op.target).length;
        tally.recorded += elements;
        if (evidence.lines[index]?.status === 'passed') tally.found += elements;
        tally.healed += evidence.lines[index]?.healed?.length ?? 0;
      }
      if (verdict.status === 'passed') tally.passed++;
      else console.log(`  ${test.id}: ${verdict.line}: ${verdict.reason}`);
      if (requests.some((request, index) => !isDeepStrictEqual(request, original.requests[index]))) tally.strayed++;
    }),
  );
  const cases = values['no-bugs']
    ? []
    : Object.entries(mustFail).flatMap(([bug, ids]) =>
        tests.filter(({ id }) => ids.includes(id)).map((test) => ({ bug, test })),
      );
  const verdicts = await Promise.all(
    cases.map(({ bug, test }) => play(test, { redesign, bugs: [bug] }, originals.get(test)?.recording)),
  );
  const caught = verdicts.filter(({ verdict }) => verdict.status === 'failed').length;
  console.log(
    `${redesign}: ${tally.found} of ${tally.recorded} elements found (${((100 * tally.found) / tally.recorded).toFixed(1)}%), ${tally.healed} by relocation; ` +
      `${tally.passed} of ${tests.length} tests passed; ${tally.strayed} acted on a wrong element; with a bug on, ${caught} of ${cases.length} failed as they should`,
  );
  isSound &&= tally.strayed === 0 && caught === cases.length && tally.found >= 0.95 * tally.recorded;
}
await runtime.close();
process.exitCode = isSound ? 0 : 1;
