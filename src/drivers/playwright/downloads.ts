import { access } from 'node:fs/promises';
import type { Page, Download as PageDownload } from 'playwright-core';
import type { Download, Downloads } from '../capabilities.ts';
import type { Session } from './session.ts';

function describe(download: PageDownload): Download {
  return {
    name: download.suggestedFilename(),
    failure: async () => (await download.failure()) ?? undefined,
    async path() {
      try {
        const path = await download.path();
        await access(path);
        return path;
      } catch {
        // A remote browser keeps the file on its own machine.
        return undefined;
      }
    },
  };
}

export const downloadsOf = (session: Session): Downloads => ({
  watch(listener) {
    const watch = (page: Page): Page => page.on('download', (download) => listener(describe(download)));
    session.tabs.all.forEach(watch);
    session.context.on('page', watch);
  },
});
