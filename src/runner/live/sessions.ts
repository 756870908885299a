import { clip } from '../../program/clip.ts';
import { UserError } from '../../program/user-error.ts';
import type { LiveSession } from './live-session.ts';
import type { SessionRequest } from './starting-point.ts';
import type { Surroundings } from './surroundings.ts';

/** An ended session stays in memory a while, so that its steps can still be saved. */
const ENDED_KEPT = 20;

/** The live sessions of a process, whether an assistant, the web view or the command line opened them. */
export class Sessions {
  private readonly sessions = new Map<string, LiveSession>();
  private isClosed = false;

  /** `halt` stops even a teardown. */
  constructor(
    private readonly service: Surroundings,
    private readonly halt: AbortSignal,
  ) {}

  get going(): LiveSession[] {
    return [...this.sessions.values()].filter(({ isOpen }) => isOpen);
  }

  /** Resolves at once, since opening may take questions: see `session.opened`. Throws a UserError for a bad request. */
  async open(request: SessionRequest): Promise<LiveSession> {
    const { service, sessions } = this;
    const [{ LiveSession }, { startingPointOf }] = await Promise.all([
      import('./live-session.ts'),
      import('./starting-point.ts'),
    ]);
    const settings = { ...service.settings, ...request.settings, url: request.url ?? service.settings.url };
    const start = await startingPointOf(request, settings, service);
    service.checkOrigin(start.planned.suite.url);
    if (this.isClosed) throw new UserError('The server is stopping.');
    const { going } = this;
    if (going.length >= settings.maxSessions) {
      const ids = going.map(({ id }) => id).join(', ');
      throw new UserError(
        `No more sessions may be open at once (maxSessions). Go on in one of these, or close it: ${ids}.`,
      );
    }
    const ended = [...sessions.values()].filter(({ work }) => work.state === 'cancelled' || work.state === 'finished');
    for (const { id } of ended.slice(0, -ENDED_KEPT)) sessions.delete(id);
    const session = new LiveSession(start, settings, service, this.halt);
    sessions.set(session.id, session);
    return session;
  }

  find(id: string): LiveSession | undefined {
    return this.sessions.get(id);
  }

  /** One that is open, or has ended lately. */
  get(id: string): LiveSession {
    const session = this.find(id);
    if (session) return session;
    throw new UserError(`There is no session ${JSON.stringify(clip(id, 80))}. Open one with url, and no sessionId.`);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.sessions.values()].map((session) => session.close('the server stopped')));
  }
}
