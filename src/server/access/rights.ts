/** `read` shows results and suites. `run` also starts and stops runs, and changes suites. `settings` changes settings. */
export type Right = 'read' | 'run' | 'settings';

export interface AccessEnv {
  Variables: {
    /** Not set on a server without authentication, where everyone has every right. */
    rights?: Right[];
    /** The caller is a browser that signed in. */
    signedIn?: boolean;
  };
}
