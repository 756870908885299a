import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession } from 'playwright-core';
import { type Random, randomFrom } from '../widgets/random.ts';
import { serveFolder } from '../widgets/serve.ts';
import { Tester, type Verdict } from '../widgets/tester.ts';
import { type Accessible, accessibilityTree, inExamples, markupOf } from './accessibility-tree.ts';
import { actionOn, cellChecks, checksOf, nameable } from './lines.ts';

const ACTIONS_ON_A_PAGE = 2;
const CHECKS_AT_A_TIME = 4;

async function checkSome(tester: Tester, all: Accessible[], random: Random, first?: Accessible): Promise<void> {
  const examples = inExamples(all);
  const controls = random.shuffled(nameable(examples, all));
  // Every page has plain links and buttons, so controls with a state come before them.
  const hasState = (control: Accessible): boolean => !checksOf(control).every(([line]) => /abled$/.test(line));
  const ranked = controls.toSorted(
    (a, b) => Number(b.id === first?.id) - Number(a.id === first?.id) || Number(hasState(b)) - Number(hasState(a)),
  );
  for (const control of ranked.slice(0, CHECKS_AT_A_TIME)) {
    const checks = checksOf(control);
    if (checks.length) await tester.check(control.role, random.pick(checks));
  }
  for (const check of cellChecks(examples, all, random)) await tester.check('table', check);
}

async function playPage(tester: Tester, cdp: CDPSession, random: Random): Promise<void> {
  let all = await accessibilityTree(cdp);
  await checkSome(tester, all, random);
  for (let done = 0; done < ACTIONS_ON_A_PAGE; done++) {
    const offers = await Promise.all(
      nameable(inExamples(all), all).map(async (control) => ({ control, markup: await markupOf(cdp, control) })),
    );
    const actions = offers.flatMap(({ control, markup }) => {
      const action = actionOn(control, markup, random);
      return action ? { control, action } : [];
    });
    if (!actions.length) return;
    const { control, action } = random.pick(actions);
    const [line, hadEffect] = action;
    const isRight = await tester.act(control.role, line, async () => {
      for (let tries = 0; tries < 3; tries++) {
        all = await accessibilityTree(cdp);
        if (all.some(hadEffect)) return true;
        await sleep(200);
      }
      return false;
    });
    if (!isRight) return;
    await checkSome(tester, all, random, control);
  }
}

/** `folder` is a copy of w3c/aria-practices. Gives each page's verdicts, held against its accessibility tree. */
export async function* compareWithTree(
  browser: Browser,
  folder: string,
  seed: string,
  match: RegExp,
): AsyncGenerator<Verdict[]> {
  const root = join(folder, 'content');
  const paths = (await readdir(root, { recursive: true }))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /^patterns\/(?!landmarks)[^/]+\/examples\/[^/]+\.html$/.test(path) && match.test(path));
  if (!paths.length) throw new Error(`${root} has no such examples.`);
  const site = await serveFolder(root);
  try {
    const tester = await Tester.open(browser, 'The examples', `${site.url}/${paths[0]}`);
    try {
      // The carousels then stand still.
      await tester.page.emulateMedia({ reducedMotion: 'reduce' });
      const cdp = await tester.page.context().newCDPSession(tester.page);
      for (const path of paths.toSorted()) {
        tester.name = path.replace(/.*\/|\.html/g, '');
        await tester.goTo(`/${path}`);
        await playPage(tester, cdp, randomFrom(`${seed} ${path}`));
        yield tester.verdicts.splice(0);
      }
    } finally {
      await tester.close();
    }
  } finally {
    site.close();
  }
}
