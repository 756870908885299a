import type { BedrockAgentCoreClient } from '@aws-sdk/client-bedrock-agentcore';

/** The longest that AgentCore accepts. */
const LIVE_VIEW_SECONDS = 300;

function requestFor(address: string) {
  const { protocol, hostname, host, pathname } = new URL(address);
  return { method: 'GET', protocol, hostname, path: pathname, query: {}, headers: { host } };
}

/** Headers for a stream's WebSocket upgrade. They go stale in minutes, so sign just before connecting. */
export async function signedHeaders(client: BedrockAgentCoreClient, address: string): Promise<Record<string, string>> {
  const signer = await client.config.signer();
  return (await signer.sign(requestFor(address))).headers;
}

export async function presignedLink(client: BedrockAgentCoreClient, address: string): Promise<string | undefined> {
  const signer = await client.config.signer();
  if (!('presign' in signer) || typeof signer.presign !== 'function') return undefined;
  const { query } = await signer.presign(requestFor(address), { expiresIn: LIVE_VIEW_SECONDS });
  return `${address}?${new URLSearchParams(query)}`;
}
