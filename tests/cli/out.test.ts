import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { saves, shopSuite, startShop } from './shop.ts';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test.each(['index.html', 'junit.xml', 'failures.md', 'evidence'])("someone else's %s refuses the run", async (name) => {
  const project = createProject({ 'a.yaml': shopSuite({ url: 'localhost:1' }, [saves]), [`site/${name}`]: 'mine' });
  const run = await runCli(project, ['run', 'a.yaml', '--out', 'site']);
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(`${name} was not written by plainproof`)]);
  expect([filesIn(project.path('site')), readFileSync(project.path(`site/${name}`), 'utf8')]).toEqual([[name], 'mine']);
});

test('nothing of an earlier run stays, even when this one is refused, and all else does', async () => {
  const shop = await startShop();
  const project = createProject({ 'a.yaml': shopSuite(shop, [saves]), 'out/notes.md': 'mine' });
  const out = project.path('out');
  expect((await runCli(project, ['run', 'a.yaml', '--shard', '1/1', '--out', 'out'])).code).toBe(0);
  expect((await runCli(project, ['results', 'merge', 'out', '--out', 'out'])).code).toBe(0);
  const folder = filesIn(out).find((name) => /^evidence\/saves-\w+$/.test(name));
  expect(existsSync(`${out}/${folder}/evidence.json`)).toBe(true);
  writeFileSync(`${out}/${folder}/circled.png`, 'mine');
  cpSync(out, project.path('kept'), { recursive: true });

  const refusals = [
    ['run', 'gone.yaml'],
    ['run', 'a.yaml', '--parallel', 'many'],
    ['run', 'a.yaml', '--no-such-flag'],
    ['results', 'merge', 'gone'],
  ];
  for (const words of refusals) {
    cpSync(project.path('kept'), out, { recursive: true });
    expect((await runCli(project, [...words, '--out', 'out'])).code).toBe(2);
    expect(filesIn(out), words.join(' ')).toEqual(['evidence', folder, `${folder}/circled.png`, 'notes.md']);
  }
});
