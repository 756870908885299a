import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Review } from '../../../runner/review-suite.ts';
import type { EditorData, SaveReply } from '../client-data.ts';
import { type CallError, call, withPath } from './call.ts';
import { withoutEmptyLines } from './outline.ts';
import { Unsaved } from './unsaved.ts';

const REVIEW_PAUSE_MS = 200;

export type Draft = Pick<EditorData, 'path' | 'text' | 'opened'>;
type Conflict = Extract<SaveReply, { conflict: string }>;
export type Saved = Exclude<SaveReply, Conflict>;

/** The text that is being edited: kept in the browser until it is saved, and reviewed as it changes. */
export function useDraft(data: EditorData) {
  const unsaved = useMemo(() => new Unsaved<Draft>('suite', data.workspace), []);
  const [saved, setSaved] = useState(data);
  const key = saved.opened || saved.isImport ? saved.path : '';
  const fresh: Draft = { path: saved.path, text: saved.text, opened: saved.opened };
  const [restored, setRestored] = useState(() => (unsaved.get(key)?.text === data.text ? undefined : unsaved.get(key)));
  const [draft, setDraft] = useState(restored ?? fresh);
  const [review, setReview] = useState<Review>();
  const [conflict, setConflict] = useState<Conflict>();
  const [error, setError] = useState<CallError>();
  const saving = useRef<Promise<Saved | undefined> | undefined>(undefined);
  const isChanged = draft.text !== saved.text;

  useLayoutEffect(() => {
    const isKept = unsaved.set(key, isChanged ? draft : undefined);
    window.onbeforeunload = isChanged && !isKept ? (event) => event.preventDefault() : null;
  }, [draft, saved]);

  // A secret may have been set in another tab meanwhile.
  const [visits, setVisits] = useState(0);
  useEffect(() => window.addEventListener('focus', () => setVisits((count) => count + 1)), []);
  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(async () => {
      // Without a review the lines have no marks, and saving says what is wrong.
      const reply = await call<Review>('/suites/review', draft).catch(() => undefined);
      if (isLatest) setReview(reply);
    }, REVIEW_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [draft.text, visits]);

  async function send(changes: Partial<Draft>): Promise<Saved | undefined> {
    const text = withoutEmptyLines(draft.text);
    setError(undefined);
    setConflict(undefined);
    const reply = await call<SaveReply>('/suites/save', { ...draft, ...changes, text }).catch(setError);
    if (!reply) return undefined;
    if ('conflict' in reply) return void setConflict(reply);
    unsaved.set(key);
    setRestored(undefined);
    setSaved({ ...saved, ...reply, text, isImport: false });
    // What was typed while it was being saved stays.
    setDraft((now) => ({ path: reply.path, opened: reply.opened, text: now.text === draft.text ? text : now.text }));
    history.replaceState(null, '', withPath('edit', reply.path));
    return reply;
  }

  return {
    draft,
    saved,
    review,
    conflict,
    error,
    isChanged,
    isRestored: restored !== undefined,
    /** Other work that was never saved. Its file may be gone, so a new suite offers it. */
    orphans: key || isChanged ? [] : unsaved.keys().flatMap((each) => unsaved.get(each) ?? []),
    update: (changes: Partial<Draft>) => setDraft((now) => ({ ...now, ...changes })),
    save(changes: Partial<Draft> = {}): Promise<Saved | undefined> {
      saving.current ??= send(changes).finally(() => {
        saving.current = undefined;
      });
      return saving.current;
    },
    adopt(orphan: Draft): void {
      unsaved.set(orphan.path);
      setDraft(orphan);
    },
    keepBoth(): void {
      setConflict(undefined);
      setDraft({ text: draft.text, path: draft.path.replace(/(\.\w+)?$/, '-mine$1') });
    },
    discard(): void {
      setRestored(undefined);
      setDraft(fresh);
    },
  };
}
