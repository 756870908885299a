import { setFlagsFromString } from 'node:v8';

/** Passing messages has no hot spot, so optimising it costs more than it saves. Loops over a large page still qualify. */
export function optimiseLess(): void {
  const isNode20 = process.versions.v8.startsWith('11.');
  setFlagsFromString(isNode20 ? '--interrupt-budget=1000000' : '--invocation-count-for-turbofan=15000');
}
