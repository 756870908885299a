/** VS Code puts a longer reply in a file, and shows the model only its path. */
const SAFE_BYTES = 8000;
/** Claude Code takes 25,000 tokens, and Claude Desktop 1 MB. */
const AMPLE_BYTES = 32_000;

export const CALL_CLIENT = 'plainproof call';

const TAKE_MORE = ['claude-code', 'claude-ai', CALL_CLIENT];

/** The most that each form of a reply may hold, by the name that the client gives. */
export function replyBytesFor(clientName = ''): number {
  return TAKE_MORE.includes(clientName) ? AMPLE_BYTES : SAFE_BYTES;
}
