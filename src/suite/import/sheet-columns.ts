import type { ColumnMap } from '../column-map.ts';

/** Header names with everything but letters, digits and # taken out. Earlier ones are preferred. */
const NAMES = {
  id: 'id testcaseid caseid testid tcid tc tc# tcno testcase# testcaseno testcasenumber test# testno key issuekey testcaseidentifier issueid',
  title:
    'title testcasetitle testtitle testcasename testname casename name summary testsummary testcase test scenario testscenario',
  description: 'description testcasedescription testdescription objective',
  module:
    'sectionhierarchy section module modulename feature component area folder category suite testsuite testrepo testrepositorypath testrepositoryfolder',
  preconditions: 'preconditions precondition prerequisites prerequisite given',
  number: 'orderid step# stepno stepnumber stepposition stepid teststep# # no sno srno slno',
  step: 'stepsstep stepsseparatedstep',
  stepExpected:
    'stepsexpectedresult stepsseparatedexpectedresult stepexpected stepexpectedresult stepexpectedresults teststepexpectedresult',
  steps:
    'steps teststeps action actions stepaction stepdescription stepdetails stepstoreproduce stepstoexecute procedure testprocedure instructions teststep step when testscriptstepbystepstep teststepdescription stepsactions manualteststeps zephyrteststep testscriptplaintext unstructureddefinition generictestdefinition',
  expected:
    'expectedresult expectedresults expected expectedoutcome expectedoutput expectedbehaviour expectedbehavior expectation expect then testscriptstepbystepexpectedresult',
  /** Xray and Zephyr Squad mean the expected one. Other sheets mean how the last run went. */
  result: 'result results testresult stepresult stepsresult',
  gherkin: 'testscriptbdd gherkindefinition cucumberscenario',
  issueType: 'issuetype',
  data: 'testdata data inputdata input stepsadditionalinfo stepdata stepsdata testscriptstepbysteptestdata',
  tags: 'tags tag labels label',
  start: 'url starturl startingurl',
  ignore: '',
};
export type Column = keyof typeof NAMES;
export type Columns = Record<Column, number[]>;

export function plainHeader(cell: string): string {
  return cell
    .normalize('NFC')
    .toLowerCase()
    .replace(/^\s*custom field \((.*)\)\s*$/, '$1')
    .replace(/\(s\)/g, '')
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

/** The user's word on a header outranks ours. */
export function findColumns(header: string[], map: ColumnMap): Columns {
  const plain = header.map(plainHeader);
  const mapped = new Map<string, Column>(Object.entries(map).map(([name, column]) => [plainHeader(name), column]));
  const positions = (column: string, names: string) => [
    ...plain.flatMap((each, index) => (mapped.get(each) === column ? [index] : [])),
    ...names
      .split(' ')
      .flatMap((name) => plain.flatMap((each, index) => (name && each === name && !mapped.has(each) ? [index] : []))),
  ];
  return Object.fromEntries(
    Object.entries(NAMES).map(([column, names]) => [column, positions(column, names)]),
  ) as Columns;
}

/** How many kinds of column a row names, or 0 if it can't be the header of a test sheet. */
export function headerScore(cells: string[], map: ColumnMap): number {
  const columns = findColumns(cells, map);
  const has = (...kinds: Column[]) => kinds.some((kind) => columns[kind].length > 0);
  const isHeader = has('steps', 'step', 'gherkin')
    ? has('id', 'title', 'description', 'expected', 'stepExpected', 'result')
    : has('description') && has('expected');
  return isHeader ? Object.values(columns).filter((positions) => positions.length > 0).length : 0;
}

// Stems only raise suspicion, and so a refusal that asks. They never decide what a column is.
const STEP_STEMS = /step|schritt|[eé]tape|\bpas+os?\b|\bpassi\b|\bstap|\bsteg\b|\bkrok|шаг|手順|步骤|步驟|절차/i;
const CHECK_STEMS =
  /\bexp(\b|[ec]{2}|res)|^expe|assert|verif|validation|acceptance|criteri|should|erwart|attendu|esperad|atteso|verwacht|förväntat|oczekiwan|beklenen|ожида|期待|预期|預期|기대/i;

export const soundsLikeSteps = (header: string): boolean => header.length < 60 && STEP_STEMS.test(header);
export const soundsLikeChecks = (header: string): boolean => header.length < 60 && CHECK_STEMS.test(header);
