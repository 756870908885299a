import { readdirSync, readFileSync } from 'node:fs';
import { onCleanup } from '../support/cleanups.ts';
import { startSite } from '../support/site.ts';

const PAGE = `<title>Shop</title><h1>Shop</h1>
<button onclick="message.textContent = 'Saved'">Save</button><p id="message" role="status"></p>
<label>Note <input value="draft"></label>
<button onclick="document.cookie = 'user=ann'; location = '/account'">Sign in</button>`;

/** A small app that holds back /slow until `release` is called. */
export async function startShop() {
  const held = [];
  const site = await startSite({
    '/': PAGE,
    '/door': PAGE,
    '/tidy': PAGE,
    '/account': ({ headers }) => `<h1>${headers.cookie?.includes('user=ann') ? 'Hello ann' : 'Signed out'}</h1>`,
    '/slow': () => new Promise((resolve) => held.push(resolve)),
  });
  onCleanup(site.close);
  return { ...site, held, release: () => held.splice(0).map((send) => send(PAGE)) };
}

export const saves = { id: 'saves', title: 'Saving', steps: ['Click "Save"'], expected: '"Saved" is shown' };
export const wrong = { id: 'wrong', title: 'The note', steps: ['Verify the Note field has the value "final"'] };
export const vague = { id: 'vague', title: 'Keeping', steps: ['Make it stick, somehow'], expected: '"Saved" is shown' };
export const slow = { id: 'slow', title: 'Waiting', steps: ['Go to /slow'], expected: '"Shop" is shown' };

export const shopSuite = ({ url }, tests, more = {}) => ({
  name: 'Shop',
  url,
  modules: [{ name: 'Notes', tests }],
  ...more,
});

function liveProcesses() {
  return readdirSync('/proc').flatMap((name) => {
    try {
      const [, state, parent] = /.*\) (\S) (\d+)/s.exec(readFileSync(`/proc/${name}/stat`, 'utf8'));
      return state === 'Z' ? [] : { pid: Number(name), parent: Number(parent) };
    } catch {
      return [];
    }
  });
}

/** A process and all that descend from it. */
export function familyOf(root) {
  const all = liveProcesses();
  const family = [root];
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  return family;
}

export const areGone = (pids) => !liveProcesses().some(({ pid }) => pids.includes(pid));
