import { whyStale } from '../agent/old-entries.ts';
import { recordingUnder, reveal, valuesOf } from '../evidence/mask-recording.ts';
import type { Line } from '../program/job.ts';
import { isBound, isUnread } from '../program/recording.ts';
import { sayProgram, sayReading } from '../resolve/read/sentence.ts';
import { phraseOf } from '../resolve/read/wanted.ts';
import { readRecordings } from '../store/recordings.ts';
import type { CompiledSuite } from '../suite/compile.ts';
import { routineKey } from './routine-key.ts';

export interface LineReading {
  line: Line;
  /** How it is read, as a plain sentence. Nothing, until a model has read it. */
  says?: string;
  /** Neither the built-in phrases nor a recording account for all of it. */
  needsModel: boolean;
}

/** What is known of each line without running it. A flow's line is given once. */
export async function readingsOf(suite: CompiledSuite): Promise<LineReading[]> {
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

  const readings = new Map<string, LineReading>();
  for (const [key, lines] of scripts) {
    const texts = lines.map(({ text }) => text);
    const unused = [
      ...reveal(recordingUnder(recordings, key) ?? [], texts, valuesOf({ lines, variables: suite.variables })),
    ];
    for (const line of lines) {
      const at = line.record === false ? -1 : unused.findIndex((entry) => entry.line === line.text);
      const [recorded] = at < 0 ? [] : unused.splice(at, 1);
      const isWhole = recorded && isBound(recorded) && !(isUnread(recorded) && whyStale(recorded.program, line));
      const program = line.program ?? (isWhole ? recorded.program : phraseOf(line));
      const reading = isWhole || !program ? recorded?.reading : undefined;
      const says = reading ? sayReading(reading) : program && sayProgram(program);
      const needsModel = !program || program.some(({ op }) => op === 'judge');
      const place = `${line.sourceLine} ${line.text}`;
      if (!line.waive && !line.unsupported && !readings.get(place)?.needsModel)
        readings.set(place, { line, says, needsModel });
    }
  }
  return [...readings.values()];
}
