import { randomUUID } from 'node:crypto';
import type { Data } from './model.ts';
import { SEED } from './seed.ts';

const MOST_COPIES = 2000;

/**
 * Copies of the data, which never change once kept: every write makes a new one. Browser contexts that start
 * from the same cookies therefore part ways at their first write, whatever was written before.
 */
export class Copies {
  readonly #byId = new Map<string, Data>();

  /** An unknown id, such as one from before a restart, reads the seed data. */
  read(id = ''): Data {
    const data = this.#byId.get(id);
    if (!data) return SEED;
    // A Map keeps insertion order, so this moves the copy to the back of the line for eviction.
    this.#byId.delete(id);
    this.#byId.set(id, data);
    return data;
  }

  keep(data: Data): string {
    const id = randomUUID();
    this.#byId.set(id, data);
    const [leastRecent] = this.#byId.keys();
    if (leastRecent && this.#byId.size > MOST_COPIES) this.#byId.delete(leastRecent);
    return id;
  }
}
