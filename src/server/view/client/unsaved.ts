/** Work that is not saved yet. It stays in this browser through a reload, a sign-in or a restart of the server. */
export class Unsaved<Work> {
  private readonly prefix: string;

  constructor(kind: string, workspace: string) {
    this.prefix = `plainproof ${kind} ${workspace} `;
  }

  get(key: string): Work | undefined {
    return this.use((storage) => JSON.parse(storage.getItem(this.prefix + key) ?? 'null') ?? undefined);
  }

  /** Without `work`, it forgets. Gives whether it could be done. */
  set(key: string, work?: Work): boolean {
    const done = this.use((storage) => {
      if (work) storage.setItem(this.prefix + key, JSON.stringify(work));
      else storage.removeItem(this.prefix + key);
      return true;
    });
    return done ?? false;
  }

  keys(): string[] {
    const all = this.use((storage) => Object.keys(storage)) ?? [];
    return all.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  private use<Result>(task: (storage: Storage) => Result): Result | undefined {
    try {
      return task(localStorage);
    } catch {
      // Storage may be full or switched off. The page then warns before it is left.
      return undefined;
    }
  }
}
