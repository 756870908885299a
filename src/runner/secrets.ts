import { credentialOf } from '../evidence/credentials.ts';
import { Secrets } from '../evidence/secrets.ts';
import { readSecretsManager } from './secrets-manager.ts';

/**
 * The values of those named secrets that are set, from PLAINPROOF_SECRET_NAME or else from Secrets Manager.
 * No other variable can be reached through {{secret.NAME}}.
 */
export async function loadSecrets(names: string[], awsSecretId?: string): Promise<Record<string, string>> {
  const variableOf = (name: string) => process.env[`PLAINPROOF_SECRET_${name}`];
  const stored = awsSecretId && !names.every(variableOf) ? await readSecretsManager(awsSecretId) : undefined;
  const secrets: Record<string, string> = {};
  for (const name of names) {
    const value = variableOf(name) || stored?.get(name);
    if (value) secrets[name] = value;
  }
  return secrets;
}

/** What a command that inherits our environment could print, whether or not a suite mentions it. */
export function environmentSecrets(): Secrets {
  const secrets = new Secrets({}, []);
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (name.startsWith('PLAINPROOF_SECRET_')) secrets.watchFor(name.slice('PLAINPROOF_SECRET_'.length), value);
    else secrets.receive(credentialOf(name, value));
  }
  return secrets;
}
