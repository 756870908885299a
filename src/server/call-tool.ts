import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import type { Settings } from '../config/settings.ts';
import { clip } from '../program/clip.ts';
import { messageOf } from '../program/user-error.ts';
import type { Service } from '../runner/service.ts';
import { inParts } from '../tools/parts.ts';
import { fits, jsonBytes, render, type ToolReply } from '../tools/reply.ts';
import type { Tool } from '../tools/tool.ts';
import { replyBytesFor } from './hosts.ts';

const MAX_ERROR = 30_000;
/** Of the `notes` key, around the notes themselves. */
const NOTES_KEY_BYTES = 10;

interface Call {
  tool: Tool;
  args: unknown;
  request: ServerContext['mcpReq'];
  clientName?: string;
}

/** Calls a tool, and keeps its reply within the host's time and size. */
export async function callTool(
  { tool, args, request, clientName }: Call,
  getService: () => Promise<Service>,
): Promise<CallToolResult> {
  const calledAt = Date.now();
  const timeUp = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let notes: string[] = [];
  let room = replyBytesFor(clientName);
  try {
    const service = await getService();
    const { replyTimeout, replyBytes = room } = service.settings;
    notes = workspaceNotes(service.settings);
    room = replyBytes - jsonBytes(notes) - NOTES_KEY_BYTES;
    timer = setTimeout(() => timeUp.abort(), calledAt + replyTimeout * 1000 - Date.now());
    const until = AbortSignal.any([request.signal, timeUp.signal]);
    const reply = await tool.call(args, { service, until, room, progress: progressOf(request) });
    const sent = reply.whole || fits(reply, room) ? reply : inParts(reply, room);
    const { text, data } = render({ ...sent, notes: [...notes, ...(sent.notes ?? [])] });
    const images = (sent.images ?? []).map((image) => ({ type: 'image' as const, ...image }));
    return { content: [{ type: 'text', text }, ...images], structuredContent: data };
  } catch (error) {
    const failure: ToolReply = {
      next: `Mend that, and call ${tool.name} again.`,
      text: clip(messageOf(error), MAX_ERROR),
      data: {},
    };
    const { text } = fits(failure, room) ? failure : render(inParts(failure, room));
    return { isError: true, content: [{ type: 'text', text: [text, ...notes].join('\n') }] };
  } finally {
    clearTimeout(timer);
  }
}

function progressOf({ _meta, notify }: Call['request']): (message: string) => void {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    // The caller may have gone, which is no fault of the work.
    notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

function workspaceNotes({ isFallbackWorkspace, workspace }: Settings): string[] {
  if (!isFallbackWorkspace) return [];
  return [
    `The host named no project, so the fallback workspace ${workspace} is in use. For a project's suites and .env, the user must add --workspace FOLDER to this server's arguments.`,
  ];
}
