import type { z } from 'zod';
import { mapStrings, replaceExpressions, secretNamesIn } from '../../program/expression.ts';
import { appAddress } from '../../program/native-app.ts';
import { webAddress } from '../address.ts';
import { fit } from '../fit.ts';
import { lineOf, type Placed, placedAt, placedList } from '../places.ts';
import type { Step, Test } from '../schema.ts';
import { type Problem, quoted, refuse, SuiteError } from '../suite-error.ts';
import { type Imported, NO_STEPS, unknownKeys } from './imported.ts';
import { qaExportSchema, qaStepSchema, Unsupported, useCaseSchema } from './qa-studio-schema.ts';
import { convertStep } from './qa-studio-steps.ts';

const BUILT_INS = new Map([
  ['UniqueID', 'unique'],
  ['ExecutionID', 'unique'],
  ['Time', 'now'],
  ['CreatedAt', 'now'],
]);

function withOurBuiltIns<Value>(value: Value): Value {
  return mapStrings(value, (text) => replaceExpressions(text, (name) => `{{${BUILT_INS.get(name) ?? name}}}`));
}

function appOf({ platform, app_package, app_activity, bundle_id }: z.infer<typeof useCaseSchema>): string | undefined {
  if (platform ? platform.toLowerCase() === 'ios' : !app_package) return appAddress(`ios:${bundle_id ?? ''}`);
  // An activity may be written with its package.
  const activity = app_activity?.split('/').at(-1);
  return appAddress(`android:${app_package ?? ''}${activity ? `/${activity}` : ''}`);
}

export function importQaStudio(data: unknown, problems: Problem[]): Imported {
  const file = fit(qaExportSchema, data, problems);
  if (!file) throw new SuiteError(problems);
  if (Number(file.exportVersion) !== 1) {
    const cause = `This QA Studio export has version ${quoted(file.exportVersion)}, and only 1.0 is known.`;
    refuse(cause, 'Export it as version 1.0, or update plainproof.', lineOf(file, 'exportVersion'));
  }
  const { usecase } = file;
  const notes = [
    ...unknownKeys(file, qaExportSchema.shape, 'The export'),
    ...unknownKeys(usecase, useCaseSchema.shape, 'The use case'),
  ];
  const steps: Placed<Step>[] = [];
  const unsupported = (text: string, why: string, where: string, line?: number) => {
    notes.push(`${where} can't run. ${why}.`);
    steps.push([{ do: text, unsupported: why }, line]);
  };
  const platform = usecase.test_platform?.toLowerCase() ?? 'web';
  const app = platform === 'mobile' ? appOf(usecase) : undefined;
  if (app)
    notes.push(`The export has no build of the app. Unless the device has it, give its .apk or .ipa file as --url.`);
  if (app && usecase.device_arn) notes.push(`For the same device, give --device ${usecase.device_arn}.`);
  if (!app && platform !== 'web') {
    const why = `It is for the platform "${usecase.test_platform}", and names no Android package or iOS bundle`;
    unsupported('Start the app', why, 'The test', lineOf(usecase));
  }

  const unsorted = file.steps.find((step) => step.sort === undefined);
  if (unsorted && file.steps.some((step) => step.sort !== undefined)) {
    refuse(
      'This step has no "sort", so its place among the others is not known.',
      'Give it a number.',
      lineOf(unsorted),
    );
  }
  for (const [index, step] of file.steps.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0)).entries()) {
    const where = `Step ${step.sort ?? index + 1}`;
    const line = lineOf(step, 'instruction');
    notes.push(...unknownKeys(step, qaStepSchema.shape, where));
    try {
      if (!step.instruction) throw new Unsupported('The step has no instruction');
      const converted = convertStep(withOurBuiltIns({ ...step, instruction: step.instruction }), (text) =>
        notes.push(`${where}: ${text}`),
      );
      for (const each of converted) steps.push([each, line]);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      unsupported(step.instruction || step.step_type, error.message, where, line);
    }
  }

  const hooks = Object.entries(file.hooks ?? {}).filter(([, script]) => script.trim());
  if (hooks.length > 0) notes.push(`Hooks are not run: ${hooks.map(([name]) => name).join(', ')}.`);
  if (file.secrets?.some((secret) => secret.value)) {
    const variables = secretNamesIn(steps).map((name) => `PLAINPROOF_SECRET_${name}`);
    notes.push(`Secret values in the file are not used. Set ${variables.join(', ') || 'them in the environment'}.`);
  }
  const variables = file.variables?.map(({ key, value = '' }) => [key, withOurBuiltIns(value)]) ?? [];
  const written = app ? undefined : usecase.starting_url && withOurBuiltIns(usecase.starting_url);
  const [, origin, path] = /^([^/?#]*(?:\/\/[^/?#]*)?)(.*)$/s.exec(written ?? '') ?? [];
  const url = origin ? webAddress(origin) : app;
  const test: Partial<Test> = {
    title: usecase.name,
    description: usecase.description,
    tags: usecase.tags?.length ? usecase.tags : undefined,
    skip: usecase.active === false ? 'Inactive in QA Studio' : undefined,
    // Apart from the origin, so that --url swaps that and keeps the path.
    start: url && !app ? path : written,
    variables: variables.length > 0 ? Object.fromEntries(variables) : undefined,
    steps: steps.length > 0 ? placedList(steps) : [NO_STEPS],
  };
  return { draft: { name: usecase.name, url, tests: [placedAt(lineOf(usecase, 'name'), test)] }, notes };
}
