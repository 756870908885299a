import { clip } from '../../program/clip.ts';
import { oneLine } from '../../reports/printable.ts';
import { count, describeUsage } from '../../reports/wording.ts';
import type { WorkReport } from '../../runner/work.ts';
import type { Draft } from './draft.ts';
import type { Generation } from './generation.ts';
import { nameUnvisited } from './unvisited.ts';

const MAX_LISTED = 60;
const MAX_EXPLAINED = 20;
const MAX_NOTES = 12;
const MAX_UNVISITED = 40;
const WORST_FIRST = [
  'suspected-bug',
  'failed',
  'error',
  'inconclusive',
  'dropped',
  'weak',
  'needs-fresh-data',
  'not-run',
  'passed',
];
const NO_CREDENTIALS =
  'Nobody could sign in, so nothing behind the login was tested. Supply the variable user, and set ' +
  'PLAINPROOF_SECRET_PASSWORD (or supply the variable password, which is kept out of the suite). For a second account: adminUser and PLAINPROOF_SECRET_ADMIN_PASSWORD.';

function standingOf({ decision, result, weakness }: Draft): string {
  if (decision) return { bug: 'suspected-bug', once: 'needs-fresh-data', drop: 'dropped' }[decision.action];
  return result?.status === 'passed' && weakness ? 'weak' : (result?.status ?? 'not-run');
}

function entryOf(draft: Draft, index: number, redact: (text: string) => string) {
  const { id, module, test, result, decision, weakness } = draft;
  const facts = [result?.status !== 'passed' && result?.reason, decision?.why, weakness];
  const reason = index < MAX_EXPLAINED ? clip(redact(facts.filter(Boolean).join(' ')), 500) || undefined : undefined;
  const quote = reason && decision?.action === 'bug' && test.quote ? clip(redact(test.quote), 200) : undefined;
  return {
    id,
    title: clip(redact(test.title), 100),
    module: redact(module),
    standing: standingOf(draft),
    status: result?.status,
    runId: result?.runId,
    reason,
    quote,
  };
}

/** What came from the app or a model is masked, and our own advice is not. */
export function reportOf(generation: Generation): WorkReport {
  const { request, drafts, kept, explorer, usage, duplicates, library, lastRun: run } = generation;
  const path = request.file.loaded?.file;
  const rank = (draft: Draft): number => WORST_FIRST.indexOf(standingOf(draft));
  const ordered = drafts.toSorted((a, b) => rank(a) - rank(b));
  const tests = ordered.slice(0, MAX_LISTED).map((draft, index) => entryOf(draft, index, request.secrets.redact));
  const tally = WORST_FIRST.map((name) => [name, drafts.filter((draft) => standingOf(draft) === name).length] as const);
  const standings = tally.filter(([, total]) => total);
  const tried = drafts.filter(({ passedFirstRun }) => passedFirstRun !== undefined);
  const firstRun = { total: tried.length, passed: tried.filter(({ passedFirstRun }) => passedFirstRun).length };
  const notes = notesOf(generation);
  const { redact } = request.secrets;
  // What the limit left out matters less than what was set aside.
  const unvisited = explorer?.unvisited.toSorted((a, b) => Number(!a.route.why) - Number(!b.route.why)) ?? [];
  const listed = unvisited
    .slice(0, MAX_UNVISITED)
    .map((each) => ({ what: nameUnvisited(each, library, redact), why: redact(each.why) }));
  const reasons = [...new Set(listed.map(({ why }) => why))];
  const namesFor = (reason: string): string =>
    listed.flatMap(({ what, why }) => (why === reason ? what : [])).join(', ');

  const text = [
    path ? `Wrote ${count(kept.length, 'test')} to ${path}.` : 'No test was written.',
    explorer && `Explored ${count(library.pages.length, 'page')}.`,
    duplicates > 0 && `Skipped ${count(duplicates, 'duplicate')}.`,
    standings.length > 0 && `Now: ${standings.map(([name, total]) => `${total} ${name}`).join(', ')}.`,
    run &&
      `As first drafted, ${firstRun.passed} of ${firstRun.total} passed, weak or not. The last run is ${run.runId}.`,
    ...tests.flatMap(({ id, title, standing, reason, quote }) => [
      oneLine(`${standing.toUpperCase()} ${id}: ${title}`),
      reason && `  ${oneLine(reason, 500)}`,
      quote && `  Specification: "${oneLine(quote)}"`,
    ]),
    drafts.length > tests.length && `…and ${drafts.length - tests.length} more.`,
    ...reasons.map((why) => oneLine(`Not visited, as ${why}: ${namesFor(why)}`, 4000)),
    unvisited.length > listed.length && `…and ${unvisited.length - listed.length} more not visited.`,
    ...notes.map((note) => `Note: ${oneLine(note, 600)}`),
    run?.report && `Report: ${run.report}`,
    describeUsage(usage),
  ];
  const shown = ordered.find(({ result }) => run && result?.runId === run.runId);
  const next = [
    shown &&
      `For a test's steps and screenshot, call get_evidence with ${JSON.stringify({ runId: run?.runId, testId: shown.id })}.`,
    'Tell the user the verdicts and the notes as they are: only "passed" is a pass.',
    path &&
      `run_suite with ${JSON.stringify({ suite: path })} runs the tests again${request.passwords.adopted.size ? ', given the passwords as variables' : ''}.`,
  ];
  return {
    text: text.filter(Boolean).join('\n'),
    data: {
      path,
      written: path ? kept.length : 0,
      duplicates,
      pages: library.pages.length,
      standings: Object.fromEntries(standings),
      firstRun: run && firstRun,
      lastRun: run && { runId: run.runId, summary: run.summary, report: run.report },
      tests,
      notVisited: listed,
      notes,
      usage,
      next: next.filter(Boolean).join(' '),
    },
  };
}

function notesOf({ request, kept, explorer, notes }: Generation): string[] {
  const writing = kept.filter(({ test }) => test.writes);
  const descriptive = kept.filter(({ test, hasPassed }) => hasPassed && !test.quote).length;
  const leaving = writing.filter(({ test }) => !test.negative && !test.cleanup?.length).length;
  const all = [
    request.file.note,
    !request.url && 'With no url, no test was run: the suite is unverified.',
    explorer?.sawLoginForm && !explorer.accounts.length && NO_CREDENTIALS,
    ...[...request.passwords.adopted].map(
      ([variable, secret]) =>
        `A password was kept out of the suite. To run it, set PLAINPROOF_SECRET_${secret}, or give the variable ${variable}.`,
    ),
    request.url &&
      !request.allowWrites &&
      writing.length > 0 &&
      `${count(writing.length, 'test')} may change the app's data, and went unrun (tags writes-data, unverified). Running the suite runs them; allowWrites lets a generation do so.`,
    writing.some(({ result }) => result) &&
      `Tests that change the app's data were run, some more than once. Their changes remain wherever one broke off${leaving ? `, or does not clean up (${count(leaving, 'test')}, tagged leaves-data)` : ''}.`,
    descriptive > 0 &&
      `Tagged current-behaviour, as no specification backs what they expect: ${count(descriptive, 'test')}.`,
    ...[...notes, ...(explorer?.notes ?? [])].map(request.secrets.redact),
  ];
  return all.flatMap((note) => (note ? clip(note, 600) : [])).slice(0, MAX_NOTES);
}
