import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { launchBrowser } from '../../src/drivers/playwright/browser.ts';
import { serveHttp } from '../../src/server/http.ts';
import { scriptedService } from '../reports/scripted-service.ts';
import { onCleanup } from '../support/cleanups.ts';

export const APP = 'http://127.0.0.1:9';

export function suiteText(name: string, titles: string[], url = APP): string {
  const tests = titles.map((title) => `  - title: ${title}\n    steps: [Click Save]\n    expected: It is saved\n`);
  return `name: ${name}\nurl: ${url}\ntests:\n${tests.join('')}`;
}

/** The real server, on a service whose tests need no browser. */
export async function serveScripted(settings = {}, beforeJob?) {
  const scripted = await scriptedService({ port: 0, ...settings }, beforeJob);
  const server = await serveHttp(scripted.service);
  onCleanup(async () => {
    server.close();
    await scripted.service.close();
    await rm(scripted.root, { recursive: true });
  });
  const path = (name: string) => join(scripted.service.settings.workspace, name);
  return {
    ...scripted,
    url: server.url,
    path,
    read: (name: string) => readFile(path(name), 'utf8'),
    async write(name: string, content: string) {
      await mkdir(dirname(path(name)), { recursive: true });
      await writeFile(path(name), content);
    },
    /** Sends a path and headers exactly as given, which fetch would not. */
    send: (target: string, { method = 'GET', headers = {}, body = '' } = {}) =>
      new Promise<{ status; headers; body: string }>((resolve, reject) => {
        request(server.url, { path: target, method, headers, agent: false }, async (response) =>
          resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
        )
          .on('error', reject)
          .end(body);
      }),
  };
}

export async function openBrowser() {
  const browser = await launchBrowser({});
  onCleanup(() => browser.close());
  return browser;
}
