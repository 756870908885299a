import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';

export interface BucketOptions {
  bucket: string;
  region?: string;
  endpoint?: string;
}

export type Bucket = ReturnType<typeof openBucket>;

/** The few S3 calls that the queue needs, with text for bodies. */
export function openBucket({ bucket, region, endpoint }: BucketOptions) {
  const client = new S3Client({
    region,
    endpoint,
    forcePathStyle: endpoint !== undefined,
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 30_000 },
  });
  const at = (key: string) => ({ Bucket: bucket, Key: key });
  return {
    async read(key: string): Promise<string | undefined> {
      try {
        return await (await client.send(new GetObjectCommand(at(key)))).Body?.transformToString();
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        throw error;
      }
    },
    async write(key: string, text: string): Promise<void> {
      await client.send(new PutObjectCommand({ ...at(key), Body: text }));
    },
    /** False if the key exists. S3 lets exactly one of several writers win. */
    async create(key: string, text: string): Promise<boolean> {
      try {
        await client.send(new PutObjectCommand({ ...at(key), Body: text, IfNoneMatch: '*' }));
        return true;
      } catch (error) {
        if (error instanceof S3ServiceException && [409, 412].includes(error.$metadata.httpStatusCode ?? 0))
          return false;
        throw error;
      }
    },
    async remove(key: string): Promise<void> {
      await client.send(new DeleteObjectCommand(at(key)));
    },
    close: () => client.destroy(),
  };
}
