import { Document, visit } from 'yaml';
import type { Line } from '../program/job.ts';
import { type CompiledTest, compileSuite } from './compile.ts';
import { LineWriter } from './line-writer.ts';
import { moduleSchema, type Suite, suiteSchema, type Test, testSchema } from './schema.ts';

export function toYaml(value: unknown): string {
  // With 1.1 in mind, words such as "no" get quotes, so that no reader takes them for a switch.
  const document = new Document(value, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(_, node) {
      // Only double quotes keep every space around a line break.
      if (typeof node.value === 'string' && node.value.includes('\n')) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

function inKeyOrder<Value extends object>(shape: object, value: Value): Value {
  const keys = Object.keys(shape);
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => keys.indexOf(a) - keys.indexOf(b))) as Value;
}

export function inTestOrder(test: Test): Test {
  return inKeyOrder(testSchema.shape, test);
}

export function suiteToYaml(suite: Suite): string {
  const modules = suite.modules.map((module) =>
    inKeyOrder(moduleSchema.shape, {
      ...module,
      tests: module.tests.map(inTestOrder),
    }),
  );
  return toYaml(inKeyOrder(suiteSchema.shape, { ...suite, modules }));
}

/** ADT has only plain lines, so flows, logins, variables and rows are written out. A comment names what it can't hold. */
export function suiteToAdt(suite: Suite): string {
  const compiled = compileSuite({ suite });
  const writer = new LineWriter();
  const lost = new Set<string>();
  const note = (what: string, value: unknown) => {
    if (typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : value) lost.add(what);
  };

  const toCase = (test: CompiledTest) => {
    for (const key of ['tags', 'needs', 'browser'] as const) note(key, test[key]);
    note('timeout', test.timeoutMs);
    const sentence = (line: Line) => {
      const text = writer.fill(writer.fill(writer.fill(line.text, line.variables), test.variables), test.variables);
      note('{{expressions}} (left as written)', text.includes('{{'));
      note('programs (their words are kept)', line.program);
      note('the marks on unsupported steps', line.unsupported);
      return line.optional ? `If it is there: ${text}` : text;
    };
    const lines = test.lines.filter((line) => !line.waive);
    note('waived lines', lines.length < test.lines.length);
    const before = [...(test.login?.lines ?? []), ...lines.filter((line) => line.role === 'precondition')];
    const body = lines.filter((line) => line.role !== 'precondition');
    const end = body.findLastIndex((line) => line.role === 'step') + 1;
    const steps = body.slice(0, end).map((line) => `${line.role === 'expect' ? 'Verify: ' : ''}${sentence(line)}`);
    return {
      id: test.id,
      title: test.title,
      preconditions: before.length > 0 ? before.map(sentence) : undefined,
      steps: test.start ? [`Go to ${test.start}`, ...steps] : steps,
      expectedResult: body.slice(end).map(sentence),
    };
  };

  for (const group of [compiled, ...compiled.modules])
    for (const key of ['setup', 'teardown'] as const) note(key, group[key]);
  note('allowedOrigins', compiled.allowedOrigins);
  const modules = compiled.modules.map(({ name, tests }) => {
    note(
      'skipped tests',
      tests.some((test) => test.skip),
    );
    return { name, testCases: tests.filter((test) => !test.skip).map(toCase) };
  });
  const comment = lost.size > 0 ? `# ADT has no place for: ${[...lost].join(', ')}.\n` : '';
  return comment + toYaml({ targetUrl: suite.url, modules });
}
