import { Origins } from '../../drivers/origins.ts';
import type { Job, Line } from '../../program/job.ts';
import type { Variables } from '../variables.ts';

const ADDRESS =
  /https?:\/\/[^\s"'“”<>)\]\\]+|(?<=\b(?:to|open|visit) ["']?)(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?=[/\s"']|\.?$)/gi;

const resolved = (variables: Variables, address: string): string =>
  variables.address(variables.expand(variables.portable(address)));

/** The addresses that the lines spell out, and so may open. */
export function addressesIn(lines: Line[], variables: Variables): string[] {
  const written = lines.flatMap(({ text, program, variables: given }) => [text, JSON.stringify([program, given])]);
  return variables
    .expand(variables.portable(written))
    .flatMap((text) => text.match(ADDRESS) ?? [])
    .map((address) => resolved(variables, address.replace(/[.,;]$/, '')));
}

/** The app's origin, the suite's other ones, and those that the test's own lines say to open. */
export function originsOf(job: Job, variables: Variables): Origins {
  if (job.onlyOrigins) return new Origins(job.onlyOrigins, true);
  return new Origins([
    job.url,
    ...[job.start ?? '', ...job.allowedOrigins].map((address) => resolved(variables, address)),
    ...addressesIn([...job.lines, ...(job.login?.lines ?? [])], variables),
  ]);
}
