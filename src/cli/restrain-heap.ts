import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 would let a long run's garbage grow to several times its live heap. The new bound starts with a collection. */
export function restrainHeap(): void {
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
