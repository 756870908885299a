import type { RequestEvidence } from '../../program/result.ts';
import { describeRequest } from '../wording.ts';

function laidOut(body: string): string {
  try {
    // Parsing would round a long number, and the body must be shown as it was.
    return /\d{16}/.test(body) ? body : JSON.stringify(JSON.parse(body), undefined, 2);
  } catch {
    // It is no JSON, or was cut short.
    return body;
  }
}

export function FailedRequest({ request }: { request: RequestEvidence }) {
  return (
    <div class="request failed">
      <code>{describeRequest(request)}</code>
      {request.body && <Text text={laidOut(request.body)} />}
      {request.sent && (
        <details>
          <summary>What was sent</summary>
          <Text text={laidOut(request.sent)} />
        </details>
      )}
    </div>
  );
}

export function Requests({ requests }: { requests: RequestEvidence[] }) {
  return (
    <>
      {requests.map((request) =>
        request.failed ? (
          <FailedRequest request={request} />
        ) : (
          <div class="request">
            <code>{describeRequest(request)}</code>
          </div>
        ),
      )}
    </>
  );
}

/** A long one scrolls, which a keyboard can do only once it has the focus. */
export function Text({ text }: { text: string }) {
  return <pre tabindex={0}>{text}</pre>;
}
