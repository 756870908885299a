import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { getMimeType } from 'hono/utils/mime';
import pLimit from 'p-limit';
import { safeName } from '../program/files.ts';

const LINK_SECONDS = 24 * 3600;
const REQUESTS_AT_ONCE = 8;

/** A copy of the evidence in S3, laid out as on disk. */
export class EvidenceBucket {
  private readonly client: S3Client;
  private readonly limit = pLimit(REQUESTS_AT_ONCE);

  constructor(
    readonly name: string,
    { region, endpoint }: { region?: string; endpoint?: string },
  ) {
    this.client = new S3Client({
      region: region ?? (endpoint && 'us-east-1'),
      endpoint,
      forcePathStyle: endpoint !== undefined,
      requestHandler: { connectionTimeout: 3000, socketTimeout: 10_000 },
    });
  }

  async check(): Promise<void> {
    await this.client.send(new ListObjectsV2Command({ Bucket: this.name, Prefix: 'runs/', MaxKeys: 1 }));
  }

  async putEvidence(runId: string, testId: string, folder: string): Promise<void> {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    for (const file of files) {
      await this.put(testPrefix(runId, testId) + relative(folder, file).replaceAll(sep, '/'), await readFile(file));
    }
  }

  async putResult(runId: string, json: string): Promise<void> {
    await this.put(`runs/${runId}/result.json`, json);
  }

  /** Links that need no credentials, by file name, to what the bucket really holds. */
  async links(runId: string, testId: string): Promise<Record<string, string>> {
    const prefix = testPrefix(runId, testId);
    const links = (await this.keys(prefix)).map(async (Key) => {
      const command = new GetObjectCommand({ Bucket: this.name, Key });
      return [Key.slice(prefix.length), await getSignedUrl(this.client, command, { expiresIn: LINK_SECONDS })];
    });
    return Object.fromEntries(await Promise.all(links));
  }

  deleteRun(runId: string): Promise<void> {
    return this.deleteUnder(`runs/${runId}/`);
  }

  deleteEvidence(runId: string, testId: string): Promise<void> {
    return this.deleteUnder(testPrefix(runId, testId));
  }

  private async deleteUnder(prefix: string): Promise<void> {
    // One request each, since stores other than AWS differ on the checksum that a batch needs.
    await this.limit.map(await this.keys(prefix), (Key) =>
      this.client.send(new DeleteObjectCommand({ Bucket: this.name, Key })),
    );
  }

  private async put(Key: string, Body: Buffer | string): Promise<void> {
    await this.client.send(new PutObjectCommand({ Bucket: this.name, Key, Body, ContentType: getMimeType(Key) }));
  }

  private async keys(Prefix: string): Promise<string[]> {
    const keys: string[] = [];
    for await (const page of paginateListObjectsV2({ client: this.client }, { Bucket: this.name, Prefix })) {
      keys.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []));
    }
    return keys;
  }
}

function testPrefix(runId: string, testId: string): string {
  return `runs/${runId}/${safeName(testId)}/`;
}
