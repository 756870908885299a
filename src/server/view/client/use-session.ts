import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { StepResult } from '../../../runner/live/live-session.ts';
import type { WizardData, WizardState } from '../client-data.ts';
import { CallError, call } from './call.ts';
import { Unsaved } from './unsaved.ts';

const PICTURE_PAUSE_MS = 1000;
/** A page that nobody uses stops asking for pictures, so that its browser can time out. */
const WATCH_MS = 120_000;

/** All that a reload must not lose. */
export interface Recorded {
  id?: string;
  url: string;
  lines: string[];
  /** Lines that wait to be run. */
  pending: string[];
  typed: string;
  title: string;
  path: string;
  /** The lines, when they were last saved. */
  savedLines?: string;
}

/** A browser on the server, and the test that grows in it. */
export function useSession(data: WizardData) {
  const { start } = data;
  const unsaved = useMemo(() => new Unsaved<Recorded>('wizard', data.workspace), []);
  const key = location.search;
  const blank: Recorded = {
    url: start.url ?? data.url ?? '',
    lines: [],
    pending: [],
    typed: '',
    title: data.title,
    path: data.path,
  };
  const [test, setTest] = useState(() => unsaved.get(key) ?? blank);
  const update = (changes: Partial<Recorded>): void => setTest((now) => ({ ...now, ...changes }));
  const [status, setStatus] = useState({ isOpen: false, hasCheck: false });
  const [doing, setDoing] = useState<string>();
  const [error, setError] = useState<CallError>();
  const [stopped, setStopped] = useState<StepResult>();
  const [jpeg, setJpeg] = useState<string>();
  const live = useRef({ id: test.id, isBusy: false, usedAt: Date.now() }).current;
  const isSaved = test.savedLines === JSON.stringify(test.lines);

  useLayoutEffect(() => {
    const hasWork = (test.lines.length > 0 && !isSaved) || test.pending.length > 0 || test.typed !== '';
    unsaved.set(key, hasWork || status.isOpen ? test : undefined);
  }, [test, status]);

  async function ask<Reply>(name: string, body?: object): Promise<Reply> {
    return call<Reply>(`/wizard/sessions/${live.id}/${name}`, body).catch((refusal: CallError) => {
      if (refusal.status === 410) setStatus((now) => ({ ...now, isOpen: false }));
      throw refusal;
    });
  }

  async function refresh(): Promise<void> {
    const reply = await ask<{ jpeg?: string }>('picture');
    if (reply.jpeg) setJpeg(reply.jpeg);
  }

  /** One thing at a time: what is asked for meanwhile, such as by a double click, is dropped. */
  async function perform<Result>(label: string, task: () => Promise<Result>): Promise<Result | undefined> {
    if (live.isBusy) return undefined;
    live.isBusy = true;
    setDoing(label);
    setError(undefined);
    try {
      return await task();
    } catch (refusal) {
      if (!(refusal instanceof CallError)) throw refusal;
      // That the browser has closed has a notice of its own.
      if (refusal.status !== 410) setError(refusal);
      return undefined;
    } finally {
      Object.assign(live, { isBusy: false, usedAt: Date.now() });
      setDoing(undefined);
    }
  }

  /** Gives whether every step was kept. */
  async function take({ id, isOpen, hasCheck, lines, results }: WizardState): Promise<boolean> {
    const failure = results.find((each) => each.status !== 'passed' && each.status !== 'skipped');
    live.id = id;
    update({ id, lines });
    setStatus({ isOpen, hasCheck });
    setStopped(failure);
    // The step's own result matters more than a picture that could not be had.
    if (isOpen) await refresh().catch(() => {});
    return !failure;
  }

  /** Runs lines in turn. Those that are left wait. */
  async function play(lines: string[], after: string[] = []): Promise<void> {
    for (const [index, line] of lines.entries()) {
      update({ pending: [...lines.slice(index), ...after] });
      setDoing(`Running: ${line}`);
      if (!(await take(await ask('run', { lines: [line] })))) return;
    }
    update({ pending: after });
  }

  /** Opens a browser. The steps so far are run again in it. */
  const open = () =>
    perform('Opening the app…', async () => {
      // One that can't be closed is gone already, or times out.
      if (live.id) await ask('close').catch(() => {});
      const isFirst = !test.lines.length && !test.pending.length;
      const from = start.suite ? { ...start, line: isFirst ? start.line : 1 } : { url: test.url };
      const state = await call<WizardState>('/wizard/sessions', { ...from, after: live.id });
      // The steps wait from the moment that the new browser's empty list replaces them.
      update({ lines: [], pending: [...test.lines, ...test.pending] });
      await take(state);
      await (isFirst ? play([], state.rest) : play(test.lines, test.pending));
    });

  useEffect(() => {
    if (test.id) void perform('Finding the browser…', async () => take(await ask('state')));
  }, []);

  useEffect(() => {
    if (!status.isOpen) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = async (): Promise<void> => {
      // The next action says what is wrong.
      if (!live.isBusy && !document.hidden && Date.now() - live.usedAt < WATCH_MS) await refresh().catch(() => {});
      if (timer) timer = setTimeout(tick, PICTURE_PAUSE_MS);
    };
    timer = setTimeout(tick, PICTURE_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [status.isOpen]);

  return {
    ...status,
    test,
    isSaved,
    doing,
    error,
    stopped,
    jpeg,
    update,
    /** Puts a step back where it was typed, or among those that wait if another is being typed. */
    giveBack: (line: string) =>
      setTest((now) => (now.typed ? { ...now, pending: [...now.pending, line] } : { ...now, typed: line })),
    open,
    ask,
    perform,
    /** Changes the page or the steps. Gives whether that worked. */
    send: (label: string, name: string, body?: object) => perform(label, async () => take(await ask(name, body))),
    play: (lines: string[], after?: string[]) => perform('Running…', () => play(lines, after)),
    async finish(): Promise<void> {
      if (live.id) await perform('Closing the browser…', () => ask('close'));
      unsaved.set(key);
    },
  };
}

export type Session = ReturnType<typeof useSession>;
