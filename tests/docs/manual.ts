import { readdirSync, readFileSync } from 'node:fs';

const paths = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

export const PAGES = Object.fromEntries(
  paths.filter((path) => path.endsWith('.md')).map((path) => [path, readFileSync(path, 'utf8')]),
);

/** Every code block in one language, with its page. */
export const blocksIn = (language) =>
  Object.entries(PAGES).flatMap(([page, text]) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => ({ page, code })),
  );

export const SUITES = blocksIn('yaml').filter(({ code }) => /^(tests|modules):/m.test(code));
export const CONFIGS = blocksIn('yaml').filter(({ code }) => code.startsWith('# plainproof.yaml'));
