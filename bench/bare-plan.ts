import { readFileSync } from 'node:fs';
import { Variables } from '../src/agent/variables.ts';
import { Secrets } from '../src/evidence/secrets.ts';
import { jobSchema, type Line } from '../src/program/job.ts';
import type { Program } from '../src/program/program.ts';
import { recordingFileSchema } from '../src/program/recording.ts';
import { compileSuite } from '../src/suite/compile.ts';
import { loadSuites } from '../src/suite/load.ts';
import type { BarePlan } from './bare-loop.ts';

/** A recorded suite as plain data for the bare loop. `stops` has the line at which each failing test ends, by its id. */
export async function barePlan(suite: string, url: string, stops: Record<string, number>): Promise<BarePlan> {
  const recorded = recordingFileSchema.parse(JSON.parse(readFileSync(`${suite}.recording.json`, 'utf8'))).tests;
  const tests = (await loadSuites([suite])).flatMap((loaded) =>
    compileSuite(loaded).modules.flatMap((module) => module.tests),
  );
  const programOf = (key: string, lines: Line[], values: Record<string, string>): Program => {
    const variables = new Variables(
      jobSchema.parse({ id: key, title: key, url, lines, variables: values }),
      new Secrets({ PASSWORD: 'PASSWORD' }),
    );
    return lines.flatMap((line, index) => {
      variables.local = line.variables ?? {};
      return variables.expand(recorded[key]?.[index]?.program ?? []);
    });
  };
  return {
    url,
    logins: Object.fromEntries(
      tests.flatMap(({ login, variables }) =>
        login ? [[login.key, programOf(`(login) ${login.key}`, login.lines, variables)]] : [],
      ),
    ),
    tests: tests.map(({ id, login, recordingKey, lines, variables }) => ({
      login: login?.key,
      program: programOf(recordingKey, lines.slice(0, stops[id]), variables),
      fails: id in stops,
    })),
  };
}
