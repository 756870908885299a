// Part of `npm run lint`: imports point down the layers, and no files or folders import each other in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** From the top down. A folder may import those below it. */
const LAYERS =
  'cli server tools planner export runner runtimes agent evidence resolve drivers checks sight reports store config models suite program'.split(
    ' ',
  );

const RULES: { applies: RegExp; forbids: RegExp; reason: string }[] = [
  { applies: /^(?!src\/(drivers|export)\/)/, forbids: /^playwright-core/, reason: 'only src/drivers uses Playwright' },
  { applies: /^src\/(sight|checks)\//, forbids: /^node:/, reason: 'src/sight and src/checks are pure' },
];

type Graph = Map<string, Set<string>>;

function link(graph: Graph, from: string, to: string): void {
  if (from !== to) graph.set(from, (graph.get(from) ?? new Set()).add(to));
}

/** Links the two neighbouring folders that the files lie under. A folder's own subfolders are part of it. */
function linkFolders(graph: Graph, from: string, to: string): void {
  const [source, target] = [posix.dirname(from).split('/'), posix.dirname(to).split('/')];
  const depth = source.findIndex((name, at) => name !== target[at]) + 1;
  if (depth && depth <= target.length) link(graph, source.slice(0, depth).join('/'), target.slice(0, depth).join('/'));
}

function circlesIn(graph: Graph): string[] {
  const circles: string[] = [];
  const finished = new Set<string>();
  const visit = (node: string, path: string[]): void => {
    if (path.includes(node)) circles.push([...path.slice(path.indexOf(node)), node].join(' -> '));
    else if (!finished.has(node)) {
      for (const next of graph.get(node) ?? []) visit(next, [...path, node]);
      finished.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return circles;
}

const layerOf = (file: string): number => LAYERS.indexOf(file.split('/')[1] ?? '');
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => `src/${file.replaceAll('\\', '/')}`);
const problems: string[] = [];
const files: Graph = new Map();
const folders: Graph = new Map();

for (const file of sources) {
  if (layerOf(file) < 0) problems.push(`${file}: its folder has no place among the layers.`);
  for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(/(?:\bfrom |\bimport[ (])'([^']+)'/g)) {
    for (const { applies, forbids, reason } of RULES)
      if (applies.test(file) && forbids.test(name)) problems.push(`${file} imports ${name}, but ${reason}.`);
    const imported = posix.join(posix.dirname(file), name);
    if (!name.startsWith('.') || !sources.includes(imported)) continue;
    if (layerOf(imported) < layerOf(file)) problems.push(`${file} imports ${imported}, which is in a higher layer.`);
    else linkFolders(folders, file, imported);
    link(files, file, imported);
  }
}

problems.push(...[...circlesIn(files), ...circlesIn(folders)].map((circle) => `Import circle: ${circle}`));
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
