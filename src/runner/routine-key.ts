/** The key of a routine's recording and evidence. `name` is a module's or a login's; the suite's own routines have none. */
export function routineKey(kind: 'setup' | 'teardown' | 'login', name?: string): string {
  return name === undefined ? `(${kind})` : `(${kind}) ${name}`;
}
