import { type Adapter, type Env, Fault } from './adapter.ts';
import { createDispatcher } from './dispatcher.ts';
import { readBaseUrl, readKey, type Server } from './http.ts';
import { sendChat } from './openai-chat.ts';
import { sendResponse } from './openai-responses.ts';

const advice = {
  denied: 'Check OPENAI_API_KEY.',
  notFound: 'Check the model id and OPENAI_BASE_URL, which usually ends in /v1.',
};

/** OpenAI's current models take tools only through the Responses API, and many other servers have only chat. */
export function prefersResponses({ hostname, pathname }: URL): boolean {
  return isOpenAi(hostname) || /\/responses\/*$/.test(pathname);
}

function isOpenAi(hostname: string): boolean {
  return /(^|\.)api\.openai\.com$/.test(hostname);
}

export function openAiAdapter(model: string, env: Env): Adapter {
  const key = readKey(env, 'OPENAI_API_KEY');
  const base = readBaseUrl(env, 'OPENAI_BASE_URL', 'https://api.openai.com/v1');
  if (isOpenAi(base.hostname) && !key) {
    throw new Fault('fatal', 'needs a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.');
  }
  const dispatcher = createDispatcher(env);
  const serverAt = (path: string): Server => {
    const url = new URL(base);
    url.pathname = url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, path);
    return { url, headers: key ? { authorization: `Bearer ${key}` } : {}, dispatcher, advice };
  };
  const skipsChat = prefersResponses(base);
  return {
    extras: skipsChat ? ['image'] : ['chat', 'image', 'max_tokens'],
    send: (request, signal) =>
      skipsChat || request.refused.has('chat')
        ? sendResponse(serverAt('/responses'), model, request, signal)
        : sendChat(serverAt('/chat/completions'), model, request, signal),
  };
}
