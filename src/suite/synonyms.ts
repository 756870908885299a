/** Other names for our keys, ADT's among them. One counts only where the key that it stands for is allowed. */
export const SYNONYMS: Record<string, string[]> = {
  url: ['targeturl', 'baseurl'],
  tests: ['testcases'],
  title: ['name'],
  name: ['title'],
  steps: ['step'],
  tags: ['tag'],
  preconditions: ['precondition'],
  expected: ['expect', 'expectedresult', 'expectedresults'],
  expect: ['expected', 'expectedresult'],
};
