import type { Evidence, LineEvidence } from '../program/result.ts';
import { oneLine } from './printable.ts';
import { describeFailedRequest, describeRequest } from './wording.ts';

/** What happened on a line, as rows of plain text. */
export function describeLine(line: Omit<LineEvidence, 'durationMs'>, number: number): string[] {
  const details = [
    ...(line.reading ? [`Read as: ${line.reading}`] : []),
    ...line.actions.map((action) => `Did: ${action}`),
    ...line.checks.map(
      ({ held, kind, subject, expected, observed }) =>
        `${held ? 'Held' : 'Did not hold'} (${kind}): ${subject}. Expected: ${expected}. Observed: ${observed}`,
    ),
    ...(line.waivers ?? []).map(({ words, why }) => `Waived: "${words}" (${why})`),
    ...(line.healed ?? []).map(({ before, after }) => `Healed: ${before} → ${after}`),
    ...(line.reasons ?? []).map((reason) => `Model: ${reason}`),
    ...(line.messages ?? []).map((message) => `Message: ${message}`),
    ...(line.requests ?? []).map((request) => `Request: ${describeRequest(request)}`),
    ...(line.consoleErrors ?? []).map((error) => `Console error: ${error}`),
  ];
  const status = [line.status, line.resolvedBy && `by ${line.resolvedBy}`].filter(Boolean).join(', ');
  return [`${number}. [${status}] ${oneLine(line.text)}`, ...details.map((detail) => `   ${oneLine(detail)}`)];
}

export function describeTrouble({ consoleErrors, failedRequests }: Omit<Evidence, 'lines'>): string[] {
  return [
    ...consoleErrors.map((error) => `Console error: ${oneLine(error)}`),
    ...failedRequests.map((request) => `Failed request: ${oneLine(describeFailedRequest(request))}`),
  ];
}
