import { readdir, readFile } from 'node:fs/promises';

/** The licence of each package that has a file among these, as those licences ask of a bundle. */
export async function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const sections = [...folders].sort().map(async (folder) => {
    const { name, version, license, repository } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
    const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying)(\.|-|$)/i.test(file));
    const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
    return [`${name} ${version} (${license})`, `Source: ${repository?.url ?? repository ?? 'npm'}`, ...texts].join(
      '\n',
    );
  });
  return (await Promise.all(sections)).join(`\n${'-'.repeat(80)}\n`);
}
