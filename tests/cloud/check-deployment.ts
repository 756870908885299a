// `npm run test:deploy`: lints the workflows, synthesises the CDK app under cdk-nag, and tests its template.
import { execFileSync } from 'node:child_process';
import { condaProgram } from '../support/conda.ts';

const run = (program: string, args: string[], cwd?: string) => execFileSync(program, args, { cwd, stdio: 'inherit' });

run(await condaProgram('actionlint', 'actionlint'), []);
run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], 'deploy/cdk');
run('npm', ['test'], 'deploy/cdk');
