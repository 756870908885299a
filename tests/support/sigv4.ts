import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import aws4 from 'aws4';

export const AWS_ENV = {
  AWS_ACCESS_KEY_ID: 'test-key',
  AWS_SECRET_ACCESS_KEY: 'test-secret',
  AWS_SESSION_TOKEN: 'test-session-token',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

const credentials = { accessKeyId: AWS_ENV.AWS_ACCESS_KEY_ID, secretAccessKey: AWS_ENV.AWS_SECRET_ACCESS_KEY };

/** Why a request's signature is wrong, if it is. The `aws4` package shares no code with the SDK that signed it. */
export function signatureFault(
  request: IncomingMessage,
  body: Buffer,
  region: string,
  service = 'bedrock-agentcore',
): string | undefined {
  const url = new URL(request.url ?? '', 'http://fake');
  const presigned = url.searchParams.get('X-Amz-Signature');
  const header = /Credential=(.+), SignedHeaders=(.+), Signature=(.+)/.exec(request.headers.authorization ?? '');
  const query = (name: string) => url.searchParams.get(`X-Amz-${name}`) ?? '';
  const [scope, names, signature] = presigned
    ? [query('Credential'), query('SignedHeaders'), presigned]
    : (header?.slice(1) ?? []);
  if (!scope || !names) return 'no signature';

  const date = presigned ? query('Date') : String(request.headers['x-amz-date']);
  const age = Date.now() - Date.parse(date.replace(/(....)(..)(..)T(..)(..)(..)Z/, '$1-$2-$3T$4:$5:$6Z'));
  if (!(Math.abs(age) < 300_000)) return 'stale signature';
  if (presigned && Number(query('Expires')) > 300) return 'the link lasts too long';
  if (scope !== `${credentials.accessKeyId}/${date.slice(0, 8)}/${region}/${service}/aws4_request`)
    return 'wrong scope';
  const token = presigned ? query('Security-Token') : request.headers['x-amz-security-token'];
  if (token !== AWS_ENV.AWS_SESSION_TOKEN) return 'no session token';
  if (!names.split(';').includes('host')) return 'host is not signed';
  const claimedHash = request.headers['x-amz-content-sha256'];
  if (claimedHash && claimedHash !== createHash('sha256').update(body).digest('hex')) return 'wrong body hash';

  url.searchParams.delete('X-Amz-Signature');
  const headers = Object.fromEntries(names.split(';').map((name) => [name, request.headers[name]]));
  const path = url.pathname + url.search;
  const signer = new aws4.RequestSigner(
    { method: request.method, path, headers, body, service, region, doNotModifyHeaders: true },
    credentials,
  );
  signer.datetime = date;
  // Parses the path, which signing needs; with doNotModifyHeaders it changes nothing else.
  signer.prepareRequest();
  signer.datetime = date;
  return signer.signature() === signature ? undefined : 'wrong signature';
}
