import { cpus, loadavg } from 'node:os';
import { liveSteps } from './live.ts';
import { eightAtOnce, startUp, textSent, warmFlow } from './mcp.ts';
import { BINARY } from './measure.ts';
import { replay } from './replay.ts';
import { longTable, manyTests } from './sizes.ts';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  replay,
  'start-up': startUp,
  flow: warmFlow,
  steps: liveSteps,
  text: textSent,
  memory: eightAtOnce,
  table: longTable,
  many: manyTests,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.version}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}, ${BINARY}`);
for (const name of chosen) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  await benchmark();
}
