import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sightFromJson } from '../../src/sight/json.ts';

export const PAGES = join(import.meta.dirname, 'pages');
export const STORED = join(import.meta.dirname, 'stored');

export const pageNames = () => readdirSync(PAGES).map((file) => file.replace(/\.html$/, ''));

/** The sight of `pages/NAME.html`, with no browser. `npx tsx tests/sight/refresh.ts` stores it. */
export const storedSight = (name: string) => sightFromJson(readFileSync(join(STORED, `${name}.json`), 'utf8'));
