import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Argument, type Command } from 'commander';
import { ADD_ON_NAMES, type AddOnName, describeAddOn, findAddOn } from '../../program/add-ons.ts';
import { UserError } from '../../program/user-error.ts';
import { print } from '../output.ts';

export function define(command: Command): void {
  const names = new Argument('<add-ons...>', `Any of: ${ADD_ON_NAMES.join(', ')}`).choices(ADD_ON_NAMES);
  command.addArgument(names).action(async (wanted: AddOnName[]) => {
    for (const name of wanted) {
      if (!findAddOn(name)) await install(name);
      print(`The add-on ${name} is in ${findAddOn(name)}`);
    }
  });
}

async function install(name: AddOnName): Promise<void> {
  const { packageName, version, prefix } = describeAddOn(name);
  await mkdir(dirname(prefix), { recursive: true });
  // Moved into place when whole, so that an install which was cut short is never used.
  const draft = await mkdtemp(`${prefix}-`);
  try {
    await writeFile(join(draft, 'package.json'), JSON.stringify({ dependencies: { [packageName]: version } }));
    // On Windows, only a shell starts npm. Under npx, the variables of the outer npm would name another folder.
    const npm = spawn('npm install --prefix . --global=false --ignore-scripts --no-audit --no-fund', {
      cwd: draft,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const [code] = await once(npm, 'close');
    if (code !== 0) {
      throw new UserError(
        `npm could not install ${packageName}@${version}. It must be on the PATH and reach a registry. You can also add that package to the project that holds plainproof.`,
      );
    }
    if (findAddOn(name)) return;
    await rm(prefix, { recursive: true, force: true });
    await rename(draft, prefix);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
