# plainproof tests its own web view, which holds one run of the Shop suite in end-to-end.test.ts.
name: Web view
parallel: true
tests:
  - title: A failure is two clicks from the list
    steps:
      - 'Click "Shop: 1 of 2 tests failed"'
      - Verify "Needs attention" is shown
      - Click the first "Lamps are counted" link
    expected:
      - '"A check did not hold" is shown'
      - '"Floor Lamp" is shown'
      - The URL ends with /lamps-are-counted

  - title: Filtering by result
    steps:
      - Select "passed" from the Result dropdown
      - Click the "Search" button
    expected: '"No run matches." is shown'

  - title: The editor refuses a suite with no tests
    steps:
      - Go to /suites/new
      - Click the "YAML" button
      - 'Type "name: Empty" into the Suite field'
      - Click the "Save" button
    expected:
      - '"The suite has no tests." is shown'
      - 'The Suite field has the value "name: Empty"'
