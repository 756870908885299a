import type { JobEvent } from '../program/job.ts';
import type { TestResult } from '../program/result.ts';

export type WorkEvent =
  | { type: 'started' | 'questions' | 'ended' }
  | { type: 'progress' | 'warning'; message: string }
  | { type: 'test-started'; testId: string; title: string; module: string }
  | { type: 'job'; testId: string; event: JobEvent }
  | { type: 'job-ended'; testId: string }
  | { type: 'test-ended'; test: TestResult };

/** `runId` is the id of a run, or of other long work. */
export type LiveEvent = WorkEvent & { runId: string };

interface Subscription {
  listener: (event: LiveEvent) => void;
  /** Only the events of this run. */
  runId?: string;
  /** Browsers capture frames only while some subscriber wants them. */
  frames?: boolean;
}

export class LiveEvents {
  private readonly subscriptions = new Set<Subscription>();

  /** Gives the function that ends the subscription. */
  subscribe(listener: Subscription['listener'], options: Omit<Subscription, 'listener'> = {}): () => void {
    const subscription = { listener, ...options };
    this.subscriptions.add(subscription);
    return () => void this.subscriptions.delete(subscription);
  }

  emit(event: LiveEvent): void {
    const isFrame = event.type === 'job' && event.event.type === 'frame';
    for (const { listener, runId = event.runId, frames } of this.subscriptions) {
      if (runId === event.runId && (frames || !isFrame)) listener(event);
    }
  }

  isWatched(id: string): boolean {
    return [...this.subscriptions].some(({ runId = id, frames }) => frames && runId === id);
  }
}
