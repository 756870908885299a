/** How many of CardDemo's bug switches a suite of literal lines catches. Give it the suite's path. */
import { BUGS } from '../sample-app/bugs.ts';
import { type ObservedRequest, startCardDemo } from '../sample-app/server.ts';
import { play, runtime, testsOf } from './play.ts';

/** What the app answers to a test's requests. A test to which a bug changes no answer need not be run for it. */
async function answers(url: string, requests: ObservedRequest[]): Promise<string> {
  const cookies = new Map<string, string>();
  let all = '';
  for (const { method, path, fields } of requests) {
    const form = new URLSearchParams(fields);
    const headers = { cookie: [...cookies.values()].join('; '), origin: url };
    const response = await fetch(method === 'GET' ? `${url}${path}?${form}` : url + path, {
      method,
      headers,
      redirect: 'manual',
      body: method === 'GET' ? undefined : form,
    });
    for (const [cookie = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
      cookies.set(cookie.split('=')[0] ?? '', cookie);
    all += `${response.status} ${response.headers.get('location')} ${await response.text()}`;
  }
  return all.replace(/\d\d:\d\d:\d\d|\d{13}\b/g, '');
}

const tests = await testsOf(process.argv[2] ?? '');
const correct = await startCardDemo();
const played = await Promise.all(
  tests.map(async (test) => {
    const outcome = await play(test, {});
    return { test, ...outcome, answered: await answers(correct.url, outcome.requests) };
  }),
);
await correct.close();
const passing = played.filter(({ verdict }) => verdict.status === 'passed');
console.log(`${passing.length} of ${tests.length} tests pass on the correct app with no model`);

async function isCaught(bug: string): Promise<boolean> {
  const broken = await startCardDemo({ bugs: [bug] });
  try {
    for (const { test, requests, answered, recording } of passing) {
      if ((await answers(broken.url, requests)) === answered) continue;
      if ((await play(test, { bugs: [bug] }, recording)).verdict.status === 'failed') return true;
    }
    return false;
  } finally {
    await broken.close();
  }
}

const bugs = Object.keys(BUGS);
const caught = await Promise.all(bugs.map(isCaught));
console.log(
  `${caught.filter(Boolean).length} of ${bugs.length} bugs are caught. Missed: ${bugs.filter((_, index) => !caught[index]).join(', ') || 'none'}`,
);
await runtime.close();
