import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

let source: string | undefined;

/** Found through the package, so that it is the same from the bundle and from the sources. */
export function probeSource(): string {
  const root = (): string => dirname(createRequire(import.meta.url).resolve('plainproof/package.json'));
  source ??= readFileSync(join(root(), 'dist', 'probe.js'), 'utf8');
  return source;
}
