import type { Settings } from '../../config/settings.ts';
import type { RunStore } from '../../store/run-store.ts';
import type { App } from '../app.ts';
import type { LiveEvents } from '../events.ts';
import type { WarmRuntimes } from '../warm-runtimes.ts';
import type { Workspace } from '../workspace.ts';

/** What sessions need of the service. */
export interface Surroundings {
  readonly settings: Settings;
  readonly store: RunStore;
  readonly workspace: Workspace;
  readonly events: LiveEvents;
  readonly runtimes: WarmRuntimes;
  readonly app: App;
  readonly onlyOrigins: string[] | undefined;
  checkOrigin(url: string): void;
}
