import { recordingUnder, reveal, valuesOf } from '../evidence/mask-recording.ts';
import type { Line } from '../program/job.ts';
import { parsePhrase } from '../resolve/phrases/parse.ts';
import { readRecordings } from '../store/recordings.ts';
import type { CompiledSuite } from '../suite/compile.ts';
import { routineKey } from './routine-key.ts';

/** The lines that neither the built-in phrases nor a recording account for. A flow's line is given once. */
export async function linesNeedingModel(suite: CompiledSuite): Promise<Line[]> {
  const recordings = await readRecordings(suite.file);
  const scripts = new Map<string, Line[]>();
  for (const module of [undefined, ...suite.modules]) {
    scripts.set(routineKey('setup', module?.name), (module ?? suite).setup);
    for (const { login, recordingKey, lines } of module?.tests.filter((test) => !test.skip) ?? []) {
      if (login) scripts.set(routineKey('login', login.key), login.lines);
      scripts.set(recordingKey, lines);
    }
    scripts.set(routineKey('teardown', module?.name), (module ?? suite).teardown);
  }

  const needing = new Map<string, Line>();
  for (const [key, lines] of scripts) {
    const texts = lines.map(({ text }) => text);
    const unused = [
      ...reveal(recordingUnder(recordings, key) ?? [], texts, valuesOf({ lines, variables: suite.variables })),
    ];
    for (const line of lines) {
      const at = line.record === false ? -1 : unused.findIndex((entry) => entry.line === line.text);
      const [recorded] = at < 0 ? [] : unused.splice(at, 1);
      const program = line.program ?? recorded?.program ?? parsePhrase(line.text, line.role);
      const needsModel = !program || program.some(({ op }) => op === 'judge');
      if (needsModel && !line.waive && !line.unsupported) needing.set(`${line.sourceLine} ${line.text}`, line);
    }
  }
  return [...needing.values()];
}
