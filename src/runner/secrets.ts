/** The values of those named secrets that are set. No other variable can be reached through {{secret.NAME}}. */
export async function loadSecrets(names: string[]): Promise<Record<string, string>> {
  const secrets: Record<string, string> = {};
  for (const name of names) {
    const value = process.env[`PLAINPROOF_SECRET_${name}`];
    if (value) secrets[name] = value;
  }
  return secrets;
}
