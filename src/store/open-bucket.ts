import type { EvidenceBucket } from './evidence-bucket.ts';

interface BucketSettings {
  s3Bucket?: string;
  s3Region?: string;
  s3Endpoint?: string;
}

/** One client for each bucket, so that its connections and credentials are reused. */
const opened = new Map<string, EvidenceBucket>();

/** Undefined when no bucket is set, in which case the AWS SDK is never loaded. */
export async function openBucket({ s3Bucket, s3Region, s3Endpoint }: BucketSettings) {
  if (!s3Bucket) return undefined;
  const { EvidenceBucket } = await import('./evidence-bucket.ts');
  const key = JSON.stringify([s3Bucket, s3Region, s3Endpoint]);
  const bucket = opened.get(key) ?? new EvidenceBucket(s3Bucket, { region: s3Region, endpoint: s3Endpoint });
  opened.set(key, bucket);
  return bucket;
}
