/** Tells of each use of one of the browser's methods or classes, if this browser has it. */
export function beforeCall(owner: object | undefined, name: string, note: () => void): void {
  const original: unknown = owner && Reflect.get(owner, name);
  if (!owner || typeof original !== 'function') return;
  const noting: ProxyHandler<typeof original> = {
    apply(...call) {
      note();
      return Reflect.apply(...call);
    },
    construct(...call) {
      note();
      return Reflect.construct(...call);
    },
  };
  Reflect.set(owner, name, new Proxy(original, noting));
}
