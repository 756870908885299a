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
