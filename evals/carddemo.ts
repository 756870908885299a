import expectedFailures from '../sample-app/expected-failures.json' with { type: 'json' };
import { REDESIGNS } from '../sample-app/redesigns.ts';
import { type CardDemoOptions, startCardDemo } from '../sample-app/server.ts';
import { loadSuites } from '../src/suite/load.ts';
import type { Suite } from '../src/suite/schema.ts';
import { digest, type Trial, testsOf } from './cases.ts';

const SUITE = 'sample-app/carddemo.yaml';
/** How many tests that a bug leaves alone are run beside those that it breaks. */
const BYSTANDERS = 2;

async function loadSuite(): Promise<Suite> {
  const [loaded] = await loadSuites([SUITE]);
  if (!loaded) throw new Error(`${SUITE} holds no suite.`);
  return loaded.suite;
}

const idsOf = (suite: Suite): string[] => testsOf(suite).map((test) => test.id);

function trial(app: string, suite: Suite, options: CardDemoOptions, passing: string[], failing: string[] = []): Trial {
  const variant = options.bugs?.join() ?? options.redesign ?? 'correct';
  const cases = [...passing, ...failing].map((id) => ({
    id,
    name: `${id} (${variant})`,
    kind: options.redesign ? 'redesign' : 'sample app',
    truth: failing.includes(id) ? ('failed' as const) : ('passed' as const),
  }));
  return { app, suite, cases, recording: `${SUITE}.recording.json`, start: () => startCardDemo(options) };
}

export async function correctTrials(): Promise<Trial[]> {
  const suite = await loadSuite();
  return [trial('CardDemo', suite, {}, idsOf(suite))];
}

export async function bugTrials(): Promise<Trial[]> {
  const suite = await loadSuite();
  return Object.entries(expectedFailures).map(([bug, failing]) => {
    const bystanders = idsOf(suite)
      .filter((id) => !failing.includes(id))
      .sort((a, b) => digest(bug + a).localeCompare(digest(bug + b)));
    return trial('CardDemo, bugs', suite, { bugs: [bug] }, bystanders.slice(0, BYSTANDERS), failing);
  });
}

export async function redesignTrials(): Promise<Trial[]> {
  const suite = await loadSuite();
  return Object.keys(REDESIGNS).map((redesign) => trial(`CardDemo, ${redesign}`, suite, { redesign }, idsOf(suite)));
}
