import { cpus, loadavg } from 'node:os';
import { liveSteps } from './live.ts';
import { eightAtOnce, startUp, textSent, warmFlow } from './mcp.ts';
import { BINARY } from './measure.ts';
import { replays } from './replay.ts';
import { longTable, manyTests } from './sizes.ts';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  ...replays,
  'start-up': startUp,
  flow: warmFlow,
  steps: liveSteps,
  text: textSent,
  memory: eightAtOnce,
  table: longTable,
  many: manyTests,
};

const DEFAULT = [...Object.keys(replays), 'memory'];
const given = process.argv.slice(2);
const chosen = given.includes('all') ? Object.keys(BENCHMARKS) : given.length > 0 ? given : DEFAULT;
console.log(`Node ${process.version}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}, ${BINARY}`);
for (const name of chosen) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  await benchmark();
}
