import type { Command, OptionValues } from 'commander';
import { serveHttp } from '../../server/http.ts';
import { addSettingFlags } from '../flags.ts';
import { openService } from '../open-service.ts';
import { print } from '../output.ts';
import { notePort } from '../server-address.ts';
import { stopRequested } from '../signals.ts';

const TEARDOWN_GRACE_MS = 20_000;

export function define(command: Command): void {
  addSettingFlags(command, 'port', 'server', 'engine', 'run').action(async (options: OptionValues) => {
    const service = await openService(options);
    const stop = stopRequested();
    const server = await serveHttp(service);
    const forgetPort = await notePort(service.settings.home, new URL(server.url).port);
    print(`plainproof is serving at ${server.url} (MCP: ${server.url}/mcp)`);
    await stop;
    await service.close(TEARDOWN_GRACE_MS);
    server.close();
    await forgetPort();
  });
}
