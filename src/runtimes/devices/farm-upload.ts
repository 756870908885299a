import { createHash } from 'node:crypto';
import { createReadStream, openAsBlob } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CreateUploadCommand, GetUploadCommand, ListUploadsCommand, type Upload } from '@aws-sdk/client-device-farm';
import { UserError } from '../../program/user-error.ts';
import { poll } from '../../program/waiting.ts';
import { firstLineOf } from '../attempts.ts';
import type { FarmApi } from './farm-api.ts';

const PROCESSING_MS = 10 * 60_000;
/** Device Farm deletes an upload after 30 days. */
const REUSED_FOR_MS = 28 * 24 * 3_600_000;

/** Gives the ARN of the build. It is named by its content, so one that the project has is not sent again. */
export async function uploadApp(api: FarmApi, file: string, signal: AbortSignal): Promise<string> {
  const ending = extname(file).toLowerCase();
  const type = ending === '.apk' ? 'ANDROID_APP' : ending === '.ipa' ? 'IOS_APP' : undefined;
  if (!type) throw new UserError(`Device Farm takes an .apk or an .ipa file, not ${ending}.`);
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash, { signal });
  const name = `plainproof-${hash.digest('hex').slice(0, 32)}${ending}`;
  const { projectArn } = api;

  const pages = await api.list(
    'ListUploads',
    (nextToken) => (client, limit) => client.send(new ListUploadsCommand({ arn: projectArn, type, nextToken }), limit),
  );
  const isUsable = (upload: Upload): boolean =>
    upload.name === name && upload.status === 'SUCCEEDED' && Date.now() - Number(upload.created) < REUSED_FOR_MS;
  const earlier = pages.flatMap(({ uploads = [] }) => uploads).find(isUsable);
  if (earlier?.arn) return earlier.arn;

  const create = new CreateUploadCommand({ projectArn, name, type });
  const { upload: { arn, url } = {} } = await api.call('CreateUpload', (client, limit) => client.send(create, limit));
  if (!arn || !url) throw new UserError('Device Farm gave no address to upload the app to.');
  const response = await fetch(url, { method: 'PUT', body: await openAsBlob(file), signal }).catch((error: unknown) => {
    throw new UserError(`The app was not uploaded: ${firstLineOf(error)}`);
  });
  await response.body?.cancel();
  if (!response.ok) throw new UserError(`The app was not uploaded: HTTP ${response.status}.`);

  const processed = async (): Promise<Upload | undefined> => {
    const { upload } = await api.call('GetUpload', (client, limit) =>
      client.send(new GetUploadCommand({ arn }), limit),
    );
    return upload?.status === 'SUCCEEDED' || upload?.status === 'FAILED' ? upload : undefined;
  };
  const upload = await poll(processed, { timeoutMs: PROCESSING_MS, signal, longestPauseMs: 5000 });
  if (upload?.status === 'SUCCEEDED') return arn;
  throw new UserError(
    `Device Farm did not accept the app: ${upload ? (upload.message ?? upload.metadata) : 'it took too long'}`,
  );
}
