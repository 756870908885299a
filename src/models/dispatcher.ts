import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { isLoopback } from '../program/loopback.ts';
import { type Env, Fault } from './adapter.ts';

/** A call has one time limit, which the user sets. undici's own would end it after five minutes. */
const NO_TIME_LIMITS = { headersTimeout: 0, bodyTimeout: 0 };

/** Sends model calls through the environment's proxy. A model on this machine is out of any proxy's reach. */
export function createDispatcher(env: Env): Dispatcher {
  const direct = new Agent(NO_TIME_LIMITS);
  const proxied = new EnvHttpProxyAgent({
    ...NO_TIME_LIMITS,
    httpProxy: readProxy(env, 'HTTP_PROXY'),
    httpsProxy: readProxy(env, 'HTTPS_PROXY'),
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
  });
  return proxied.compose(
    (dispatch) => (options, handler) =>
      isLoopback(new URL(options.origin ?? '').hostname)
        ? direct.dispatch(options, handler)
        : dispatch(options, handler),
  );
}

function readProxy(env: Env, name: string): string {
  const given = (env[name.toLowerCase()] ?? env[name])?.trim();
  if (!given) return '';
  const address = given.includes('://') ? given : `http://${given}`;
  // The address is left out of the message, as it may hold a password.
  if (!URL.canParse(address)) throw new Fault('fatal', `needs ${name} to be an address such as http://proxy:3128.`);
  return address;
}
