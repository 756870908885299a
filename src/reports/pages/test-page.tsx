import { basename } from 'node:path';
import type { Child, PropsWithChildren } from 'hono/jsx';
import type { Evidence, RunResult, TestResult } from '../../program/result.ts';
import { asAttempt } from '../attempts.ts';
import { needsAttention } from '../failure-groups.ts';
import * as wording from '../wording.ts';
import { Badge, Explanation, Facts, Picture, Time } from './parts.tsx';
import { FailedRequest, Text } from './requests.tsx';
import { Timeline, type TimelineProps } from './timeline.tsx';

interface TestPageProps {
  run: Pick<RunResult, 'name'>;
  runUrl: string;
  test: TestResult;
  evidence?: Evidence;
  /** The attachments that exist. */
  files?: string[];
  fileUrl: (name: string) => string;
  /** The attempt that `evidence` is of, if that was retried. */
  attempt?: number;
  attemptUrl: (retried?: number) => string;
  continueUrl?: TimelineProps['continueUrl'];
  actions?: Child;
}

/** `children` are advice, which follows the reason. */
export function TestPage(props: PropsWithChildren<TestPageProps>) {
  const { run, runUrl, evidence, files = [], fileUrl, attempt, attemptUrl, continueUrl, actions, children } = props;
  const test = attempt ? asAttempt(props.test, evidence) : props.test;
  const { lines = [], consoleErrors = [], failedRequests = [], notes = [], screenshot } = evidence ?? {};
  const urlOf = (name?: string) => (name && files.includes(name) ? fileUrl(name) : undefined);
  const picture = urlOf(screenshot);
  const checks = wording.describeChecks(test);
  const source = wording.describeSource(test);
  const help = wording.helpFor(test);
  const status = wording.shownStatus(test);
  const lastLine = lines.findLastIndex((line) => line.status === test.status);
  const said = lines.findLast(({ messages }) => messages);
  const downloads = files.filter((name) => !/\.jpe?g$/.test(name));
  return (
    <>
      <div class="heading">
        <div>
          <p class="crumbs">
            <a href={runUrl}>{run.name}</a> / {test.module !== run.name && `${test.module} / `}
            {test.id}
          </p>
          <h1>
            <Badge status={status} /> {test.title}
          </h1>
          <Facts
            items={[
              test.browser,
              test.startedAt && <Time at={test.startedAt} />,
              wording.describeDuration(test.durationMs),
              checks && `checks: ${checks}`,
              wording.describeUsage(test.usage),
              test.healed && 'healed',
              source && <span title={source}>{basename(source)}</span>,
            ]}
          />
        </div>
        {actions}
      </div>
      <Attempts test={test} shown={attempt} urlOf={attemptUrl} />
      <section class={`card verdict ${status}`}>
        <div>
          {needsAttention(test) && (
            <h2>
              {wording.describeCause(test)}{' '}
              {lastLine >= 0 && <a href={`#line-${lastLine + 1}`}>{`at step ${lastLine + 1} of ${lines.length}`}</a>}
            </h2>
          )}
          {test.flaky && <h2>It passed only on a retry</h2>}
          {test.weak && <h2>It passed, but could not have failed</h2>}
          <Explanation test={test} />
          {children}
          {help && <p>{`Help: ${help}`}</p>}
          {said && needsAttention(test) && (
            <p class="message">
              <a href={`#line-${lines.indexOf(said) + 1}`}>{`Step ${lines.indexOf(said) + 1}`}</a>
              {` raised the last message: ${said.messages?.at(-1)}`}
            </p>
          )}
          <Problems
            title="Failed requests"
            items={failedRequests.map((request) => <FailedRequest request={request} />)}
          />
          <Problems title="Console errors" items={consoleErrors.map((text) => <Text text={text} />)} />
          <Problems title="Notes" items={notes.map((note) => <p>{note}</p>)} />
        </div>
        {picture && <Picture url={picture} alt="The page when the test ended" />}
      </section>
      {lines.length > 0 && <h2>Steps</h2>}
      {lines.length > 0 && (
        <Timeline lines={lines} lastPicture={picture} pictureUrl={urlOf} continueUrl={continueUrl} />
      )}
      {downloads.length > 0 && <Files names={downloads} fileUrl={fileUrl} />}
    </>
  );
}

function Attempts({ test, shown, urlOf }: { test: TestResult; shown?: number; urlOf: TestPageProps['attemptUrl'] }) {
  const { attempts = 1 } = test;
  if (attempts < 2) return null;
  return (
    <nav class="tabs" aria-label="Attempts">
      {Array.from({ length: attempts }, (_, index) => {
        const retried = index + 1 < attempts ? index + 1 : undefined;
        return (
          <a href={urlOf(retried)} aria-current={retried === shown ? 'page' : undefined}>
            {`Attempt ${index + 1}${retried ? '' : ', the last'}`}
          </a>
        );
      })}
    </nav>
  );
}

const OPEN_PROBLEMS = 2;

function Problems({ title, items }: { title: string; items: Child[] }) {
  if (items.length === 0) return null;
  return (
    <details class="problems" open={items.length <= OPEN_PROBLEMS}>
      <summary>{`${title} (${items.length})`}</summary>
      {items}
    </details>
  );
}

function Files({ names, fileUrl }: { names: string[]; fileUrl: (name: string) => string }) {
  return (
    <>
      <h2>Files</h2>
      <ul class="members">
        {names.map((name) => (
          <li>
            <a href={fileUrl(name)}>{name}</a>{' '}
            {name.endsWith('.zip') && <small>Open it with npx playwright show-trace</small>}
            {name.endsWith('.png') && <Picture url={fileUrl(name)} alt={name} />}
            {name.endsWith('.webm') && <video src={fileUrl(name)} controls muted preload="metadata" />}
          </li>
        ))}
      </ul>
    </>
  );
}
