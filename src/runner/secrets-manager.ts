import { z } from 'zod';
import { messageOf, UserError } from '../program/user-error.ts';

const valuesSchema = z.record(z.string(), z.union([z.string(), z.number()]).transform(String));

/** Reads one AWS Secrets Manager secret of key/value pairs: each key is the NAME of a {{secret.NAME}}. */
export async function readSecretsManager(secretId: string): Promise<Map<string, string>> {
  const { GetSecretValueCommand, SecretsManagerClient } = await import('@aws-sdk/client-secrets-manager');
  const client = new SecretsManagerClient({ region: secretId.startsWith('arn:') ? secretId.split(':')[3] : undefined });
  const { SecretString = '' } = await client
    .send(new GetSecretValueCommand({ SecretId: secretId }), { abortSignal: AbortSignal.timeout(20_000) })
    .catch((error) => {
      throw new UserError(`Could not read ${secretId} from Secrets Manager: ${messageOf(error)}`);
    })
    .finally(() => client.destroy());
  try {
    return new Map(Object.entries(valuesSchema.parse(JSON.parse(SecretString))));
  } catch {
    // The parser's own message would quote the secret.
    throw new UserError(`The secret ${secretId} must hold key/value pairs, such as {"PASSWORD": "…"}.`);
  }
}
