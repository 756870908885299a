import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Loading the engine would grow the space for young objects to 32 MB for good. A server needs a quarter of that. */
export function restrainYoungHeap(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** V8 would let a long run's garbage grow to several times its live heap. The new bound starts with a collection. */
export function restrainHeap(): void {
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
