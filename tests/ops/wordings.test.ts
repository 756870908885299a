import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitsUrl } from '../../src/agent/ops/url-pattern.ts';

import { parsePhrase } from '../../src/resolve/phrases/parse.ts';

const BEYOND = /^(mock|block|request|call|reply|remember-reply|download|clean-console|email.*|audit|baseline)$/;
const opsOf = (line) => parsePhrase(line, 'step')?.map(({ op }) => op) ?? [];

test('every example in the manual is an op beyond the page', () => {
  const rows = readFileSync(new URL('../../docs/beyond-the-page.md', import.meta.url), 'utf8').match(
    /^\| `.*?`(?= +\|)/gm,
  );
  const examples = rows.flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map((match) => match[1]));
  expect(examples.length).toBeGreaterThan(40);
  expect(examples.filter((line) => !BEYOND.test(opsOf(line)[0]))).toEqual([]);
});

test.each([
  'Block spam.example',
  'Call {{name}}',
  'Delete /tmp/notes',
  'Send a post to {{friend}}',
  'The Email contains "sam"',
  'The email is "sam@shop.test"',
  'The email contains "A" and "B"',
  'A file containing "A" is not downloaded',
  'An email is sent to the manager',
  'A POST request is sent to /api/orders twice',
  'LCP is under 2.5',
])('"%s" is not taken for one', (line) => {
  expect(opsOf(line).filter((op) => BEYOND.test(op))).toEqual([]);
});

test.each([
  ['/api/orders', 'https://api.shop.test/api/orders/?page=2', true],
  ['/api/orders', 'https://shop.test/api/orders/7', false],
  ['/orders', 'https://shop.test/api/orders', false],
  ['/api/*', 'https://shop.test/api/orders/7', false],
  ['/api/**', 'https://shop.test/api/orders/7', true],
  ['/search?q=oak desk', 'https://shop.test/search?page=1&q=oak+desk', true],
  ['/search?q=oak', 'https://shop.test/search?q=oaks', false],
  ['**/*.{png,jpg}', 'https://shop.test/a/b.jpg', true],
  ['ads.test', 'https://cdn.ads.test/x.js', true],
  ['ads.test', 'https://roads.test/?from=ads.test', false],
])('%s against %s is %s', (pattern, address, fits) => {
  expect(fitsUrl(pattern, address)).toBe(fits);
});
