const cleanups = [];

/** Runs after the last test of the file. */
export function onCleanup(cleanup) {
  cleanups.push(cleanup);
}

export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}
