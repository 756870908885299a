import { UserError } from '../program/user-error.ts';
import { claimOutFolder } from '../reports/out-folder.ts';
import type { RunFlags } from './flags.ts';
import { openService } from './open-service.ts';

/** The service and the suites' paths for a command that takes `run`'s files and flags. */
export async function openForSuites(command: 'run' | 'prove', files: string[], options: RunFlags) {
  const paths = [...files, ...(options.testsPath ?? [])];
  const service = await openService(options);
  if (service.settings.out) claimOutFolder(service.settings.out);
  if (!paths.length) throw new UserError(`Name a suite to ${command}, as in: plainproof ${command} tests/login.yaml`);
  if (service.settings.model === 'host' && !service.settings.frozen) {
    throw new UserError(
      'The model "host" is the assistant of an MCP host, and a shell has none. Use --model none, bedrock:ID, ' +
        'anthropic:ID or openai:ID. To answer the questions yourself, start `plainproof serve` and use ' +
        '`plainproof call run_suite`.',
    );
  }
  return { service, paths };
}
