import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { siteOf } from './bundle.ts';
import { CONTENT, type State, stateFrom } from './form.ts';
import { type Situation, stateChecks, WIDGETS, type Widget } from './lines.ts';
import { type Random, randomFrom } from './random.ts';
import { serveFolder } from './serve.ts';
import { Tester, type Verdict } from './tester.ts';

const CHECKS = { beforeAction: 2, ofStates: 2, afterAction: 2 };
const SHARE_ACTED_ON = 0.5;

/** What the page holds, read apart from the engine. */
interface Given {
  state: State;
  form: { lacks: string[]; dateFormat: string };
}

const givenIn = async (page: Page): Promise<Given> => JSON.parse(await page.evaluate('JSON.stringify(given)'));

const comparable = (state: State): State => ({
  ...state,
  toppings: state.toppings.toSorted(),
  sections: state.sections.toSorted(),
});

/** The whole state counts, so an action that also changes something else has not done what its line says. */
async function comesTo(page: Page, wanted: State): Promise<boolean> {
  for (let tries = 0; tries < 10; tries++) {
    if (isDeepStrictEqual(comparable((await givenIn(page)).state), comparable(wanted))) return true;
    // Some fields hand over what was typed only when they are left.
    if (!tries) await page.locator('input:focus').evaluateAll(([input]) => input?.blur());
    await sleep(100);
  }
  return false;
}

/** One load of the form. It ends early after a wrong action, since what follows would only repeat that fault. */
async function playRound(tester: Tester, random: Random, only: string[] | undefined): Promise<void> {
  const { state, form } = await givenIn(tester.page);
  const now: Situation = { state, random, dateFormat: form.dateFormat };
  const widgets = Object.entries(WIDGETS).filter(([key]) => !form.lacks.includes(key) && (only?.includes(key) ?? true));
  const isDisabled = (key: string): boolean => state.disabled.some((other) => other === key);
  const check = async (key: string, all: ReturnType<Widget['checks']>, count: number): Promise<void> => {
    for (const each of random.shuffled(all).slice(0, count)) await tester.check(key, each);
  };

  for (const [key, widget] of widgets) {
    await check(key, widget.checks(now), CHECKS.beforeAction);
    await check(key, stateChecks(key, now.state, form.lacks), CHECKS.ofStates);
  }
  for (const [key, widget] of random.shuffled(random.some(widgets, SHARE_ACTED_ON))) {
    if (isDisabled(key)) continue;
    // An open dialog is closed again.
    do {
      const [line, change] = widget.action(now);
      now.state = { ...now.state, ...change };
      if (!(await tester.act(key, line, () => comesTo(tester.page, now.state)))) return;
      await check(key, widget.checks(now), CHECKS.afterAction);
    } while (now.state.dialog);
  }
  const disabled = widgets.flatMap(([key, widget]) => {
    const [line, change] = widget.action(now);
    const wouldChange = !isDeepStrictEqual({ ...now.state, ...change }, now.state);
    return isDisabled(key) && wouldChange ? { key, line } : [];
  });
  const absent = widgets.flatMap(([key, { impossible }]) => (impossible ? { key, line: impossible } : []));
  // Looking for an option that is not there may leave its list open, so that comes last.
  for (const { key, line } of [...disabled, ...random.shuffled(absent).slice(0, 1)]) await tester.actInVain(key, line);
}

export interface Sample {
  seed: string;
  /** Whole rounds are played until there are this many. */
  verdicts: number;
  widgets?: string[];
}

/** Runs generated lines on one library's form, and holds each verdict against the state of the app. */
export async function compareWithState(browser: Browser, library: string, sample: Sample): Promise<Verdict[]> {
  let state = stateFrom(randomFrom(''));
  const site = await serveFolder(await siteOf(library), {
    '/given.js': () => `window.given = ${JSON.stringify({ content: CONTENT, state })}`,
  });
  try {
    const tester = await Tester.open(browser, library, site.url);
    try {
      for (let round = 1; tester.verdicts.length < sample.verdicts; round++) {
        const random = randomFrom(`${sample.seed} ${library} ${round}`);
        state = stateFrom(random);
        await tester.goTo(`/?round=${round}`);
        await playRound(tester, random, sample.widgets);
      }
      return tester.verdicts;
    } finally {
      await tester.close();
    }
  } finally {
    site.close();
  }
}
