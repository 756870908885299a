import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve } from 'node:path';
import type { Job } from '../../program/job.ts';
import { type NativeApp, nativeAppAt } from '../../program/native-app.ts';
import { isPrivateFile } from '../../program/private-files.ts';
import { UserError } from '../../program/user-error.ts';

/** The job's app, with its build found beside the suite or in the workspace. */
export async function appOf({ url, folder, onlyOrigins }: Job, workspace: string): Promise<NativeApp> {
  const app = nativeAppAt(url);
  if (!app)
    throw new UserError('This runtime tests native apps. Give one as the url, such as android:builds/shop.apk.');
  if (onlyOrigins && !onlyOrigins.includes(url)) throw new UserError(`This server's remoteOrigins do not list ${url}.`);
  const { file } = app;
  if (!file) return app;
  // A place that lacks the file is passed over.
  const places = [folder ?? workspace, workspace].map((base) => realpath(resolve(base, file)).catch(() => undefined));
  const path = (await Promise.all(places)).find(Boolean);
  const way = path && relative(await realpath(workspace), path);
  // A remote caller does not learn which files there are elsewhere.
  if (onlyOrigins && (!way || isAbsolute(way) || isPrivateFile(way)))
    throw new UserError(`There is no file "${file}" in the workspace.`);
  if (!path) throw new UserError(`There is no file "${file}" beside the suite or in the workspace.`);
  return { ...app, file: path };
}
