import { once } from 'node:events';
import { relative } from 'node:path';
import { createInterface } from 'node:readline';
import type { Command, OptionValues } from 'commander';
import { addressSchema } from '../../config/settings.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import type { LiveSession } from '../../runner/live/live-session.ts';
import { Recorder } from '../../runner/record/recorder.ts';
import { GrowingSuite } from '../../suite/add/add-tests.ts';
import { suiteToYaml } from '../../suite/write.ts';
import { addSettingFlags } from '../flags.ts';
import { openService } from '../open-service.ts';
import { print, printError } from '../output.ts';
import { stopRequested } from '../signals.ts';

/** A person may leave the window open over lunch. */
const SESSION_SECONDS = 86_400;

const GUIDE = `Use the app in the browser. Alt+click an element to add a check for it.
Here, type a step to run it, or "undo". To save, close the window, press Ctrl+C or type "save".`;

interface RecordFlags extends OptionValues {
  path: string;
  title: string;
  module?: string;
  test?: string;
  untilLine?: string;
}

export function define(command: Command): void {
  command
    .argument('[url]', "The app's address")
    .option('--path <file>', 'The suite to add the test to, which is made if need be', 'tests/recorded.yaml')
    .option('--title <title>', "The test's title", 'Recorded test')
    .option('--module <name>', "The module to add it to. By default, the suite's last")
    .option('--test <id>', 'Begin after the lines of this test of that suite, logged in')
    .option('--until-line <n>', 'Run only so many lines of that test');
  addSettingFlags(command, 'engine').action(record);
}

async function record(address: string | undefined, options: RecordFlags): Promise<void> {
  const { path, title, module, test: testId } = options;
  const url = address === undefined ? undefined : addressSchema.safeParse(address).data;
  if (address !== undefined && !url) throw new UserError(`${address} is not an address, such as localhost:3000.`);
  if (!/^\d+$/.test(options.untilLine ?? '0')) throw new UserError('--until-line must be a whole number.');
  const service = await openService(options);
  const { workspace, settings, sessions } = service;
  if (!url && !testId && !settings.url) throw new UserError('Name the app, as in: plainproof record localhost:3000');
  // A file that can't take the test is found out before the work is done.
  await GrowingSuite.open(await workspace.readable(path), workspace.columns);
  if (
    settings.runtime === 'local' &&
    process.platform === 'linux' &&
    !process.env.DISPLAY &&
    !process.env.WAYLAND_DISPLAY
  )
    throw new UserError('Recording needs a display for its window. For a browser elsewhere, use --runtime cdp.');

  const stop = stopRequested();
  let session: LiveSession | undefined;
  try {
    session = await sessions.open({
      url,
      ...(testId && { suite: path, testId }),
      untilLine: options.untilLine === undefined ? undefined : Number(options.untilLine),
      settings: {
        headed: true,
        sessionTimeout: SESSION_SECONDS,
        model: settings.model === 'host' ? 'none' : settings.model,
      },
    });
    const begun = await Promise.race([session.opened, stop]);
    if (!begun) return;
    for (const { line, status, reason } of begun) print(status === 'passed' ? `  ${line}` : `! ${line}: ${reason}`);
    await converse(session, stop);
    const steps = session.lines;
    if (!steps.length) throw new UserError('Nothing was recorded, so nothing was saved.');
    const saved = await session.save({ path, title, module }).catch((error: unknown) => {
      const tests = [{ id: 'recorded', title, steps }];
      print(suiteToYaml({ name: title, url, modules: [{ name: module ?? title, tests }] }));
      throw new UserError(`The test is printed above, since it could not be saved. ${messageOf(error)}`);
    });
    const file = relative(process.cwd(), saved.file);
    print(
      [
        `\nSaved ${saved.testId} in ${file}.`,
        ...saved.notes,
        `Run it: plainproof run ${file} --only ${saved.testId}`,
      ].join('\n'),
    );
  } finally {
    await service.close(service.settings.timeout * 1000);
    for (const warning of session?.warnings ?? []) printError(warning);
  }
}

/** Prints the lines as they come and takes typed ones, until the person has finished. */
async function converse(session: LiveSession, stop: Promise<void>): Promise<void> {
  const finished = new AbortController();
  const hasFinished = once(finished.signal, 'abort');
  const recorder = await Recorder.start(session, {
    onLine: (line, replaces) =>
      print(`+ ${line}${replaces ? `   (in place of the last ${replaces > 1 ? replaces : 'one'})` : ''}`),
    onMiss: (why) => printError(`! Not recorded. ${why}`),
    onLeave: () => finished.abort(),
  });
  print(GUIDE);
  const obey = async (typed: string): Promise<void> => {
    if (typed === 'save') finished.abort();
    else if (typed === 'undo') await recorder.undo().then(() => print(`- Undone. ${session.lines.length} left.`));
    else if (typed)
      for (const { line, status, reason } of await recorder.run(typed))
        print(status === 'passed' ? `+ ${line}` : `! ${reason}`);
  };
  const input = createInterface({ input: process.stdin, terminal: false });
  input.on('line', (typed) => obey(typed.trim()).catch((error: unknown) => printError(`! ${messageOf(error)}`)));
  await Promise.race([stop, hasFinished]);
  input.close();
  await recorder.flush();
}
