/** The arrows of docs/architecture.md: each folder, and the folders that it may import. */
const mayImport = {
  dice: [],
  board: [],
  rules: ['dice'],
  scenario: ['board', 'rules', 'dice'],
  maps: ['scenario', 'board', 'rules', 'dice'],
  monsters: ['scenario', 'rules', 'dice'],
  knowledge: ['board', 'rules', 'dice'],
  minds: ['knowledge', 'board', 'rules', 'dice'],
  encounter: ['minds', 'knowledge', 'scenario', 'board', 'rules', 'dice'],
  abstract: ['rules', 'dice'],
  lab: ['record', 'encounter', 'narration', 'knowledge', 'scenario', 'board', 'rules', 'dice'],
  record: ['encounter', 'narration', 'knowledge', 'scenario', 'board', 'rules', 'dice'],
  play: ['record', 'encounter', 'narration', 'maps', 'knowledge', 'scenario', 'board', 'rules', 'dice'],
  narration: ['knowledge', 'board', 'rules'],
  view: ['knowledge', 'board', 'rules'],
};

const arrows = Object.entries(mayImport).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...arrows,
    { name: 'no-circles', severity: 'error', from: { path: '^src/' }, to: { circular: true } },
    { name: 'app-imports', severity: 'error', from: { path: '^src/app/' }, to: { path: '^src/cli/' } },
    { name: 'cli-imports', severity: 'error', from: { path: '^src/cli/' }, to: { path: '^src/(app|view)/' } },
    {
      name: 'node-only-in-cli',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
