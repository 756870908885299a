/** npm passes on the Ctrl-C that the terminal has already sent, so a second signal this soon is the same one. */
const ECHO_MS = 500;

/** Resolves at the first request to stop. A second one ends the process at once. */
export function stopRequested(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        firstAt ??= Date.now();
        if (Date.now() - firstAt > ECHO_MS) process.exit(2);
        resolve();
      });
    }
  });
}
