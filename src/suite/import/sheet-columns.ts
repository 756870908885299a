/** Header names with everything but letters, digits and # taken out. Earlier ones are preferred. */
const NAMES = {
  id: 'id testcaseid caseid testid tcid tc tc# tcno testcase# testcaseno testcasenumber test# testno key issuekey',
  title:
    'title testcasetitle testtitle testcasename testname casename name summary testsummary testcase test scenario testscenario',
  description: 'description testcasedescription testdescription objective',
  module: 'sectionhierarchy section module modulename feature component area folder category suite testsuite',
  preconditions: 'preconditions precondition prerequisites prerequisite given',
  number: 'step# stepno stepnumber stepid teststep# # no sno srno slno',
  step: 'stepsstep stepsseparatedstep',
  stepExpected: 'stepsexpectedresult stepsseparatedexpectedresult stepexpected stepexpectedresult',
  steps:
    'steps teststeps action actions stepaction stepdescription stepdetails stepstoreproduce stepstoexecute procedure testprocedure instructions teststep step when',
  expected:
    'expectedresult expectedresults expected expectedoutcome expectedoutput expectedbehaviour expectedbehavior expectation expect then',
  data: 'testdata data inputdata input stepsadditionalinfo',
  tags: 'tags tag labels label',
  start: 'url starturl startingurl',
};
export type Column = keyof typeof NAMES;
export type Columns = Record<Column, number[]>;

export function plainHeader(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/\(s\)/g, '')
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

export function findColumns(header: string[]): Columns {
  const plain = header.map(plainHeader);
  const positions = (names: string) =>
    names.split(' ').flatMap((name) => plain.flatMap((each, index) => (each === name ? [index] : [])));
  return Object.fromEntries(Object.entries(NAMES).map(([column, names]) => [column, positions(names)])) as Columns;
}

/** How many kinds of column a row names, or 0 if it can't be the header of a test sheet. */
export function headerScore(cells: string[]): number {
  const columns = findColumns(cells);
  const has = (...kinds: Column[]) => kinds.some((kind) => columns[kind].length > 0);
  const isHeader = has('steps', 'step')
    ? has('id', 'title', 'description', 'expected', 'stepExpected')
    : has('description') && has('expected');
  return isHeader ? Object.values(columns).filter((positions) => positions.length > 0).length : 0;
}
