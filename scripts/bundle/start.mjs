// The entry of the .mcpb bundle. It turns the host's settings into variables, then starts the server.
for (const [name, value] of Object.entries(process.env)) {
  if (!name.startsWith('PLAINPROOF_')) continue;
  // A setting that was left empty must not outrank the project's .env.
  const isUnset = value === '' || /^\$\{user_config\.\w+\}$/.test(value);
  const isPair = name.startsWith('PLAINPROOF_BUNDLE_SECRET_');
  if (isUnset || isPair) delete process.env[name];
  if (isUnset || !isPair) continue;
  const [, key, secret] = /^\s*(?:PLAINPROOF_SECRET_)?(\w+)\s*=(.*)$/s.exec(value) ?? [];
  if (key) process.env[`PLAINPROOF_SECRET_${key}`] = secret;
  else console.error("A secret in plainproof's settings is not used: write it as NAME=value.");
}
process.argv = [...process.argv.slice(0, 2), 'mcp'];
await import('./dist/plainproof.js');
