# Literal tests, which need no model. Each tag is the true verdict; the evaluation removes it before a run.
name: Adminer
login: log in
flows:
  log in:
    - Type admin into the Username field
    - Type "admin-pass-1" into the Password field
    - Fill in the Database field with library.db
    - Click the Login button
modules:
  - name: Literal tests
    tests:
      - id: AD-L01
        title: The overview opens
        tags: [passed]
        steps: []
        expected: Verify "Tables and views" is shown and the title contains "library.db"
      - id: AD-L02
        title: Row count of books
        tags: [passed]
        steps: []
        expected: Verify the Rows column of the "books" row is 7
      - id: AD-L03
        title: Row count of authors
        tags: [failed]
        steps: []
        expected: Verify the "Rows" column of the "authors" row is "7"
      - id: AD-L04
        title: Login with another password
        tags: [failed]
        login: false
        steps:
          - Enter admin in the Username box
          - Enter letmein in the Password box
          - Enter library.db in the Database box
          - Press Enter
        expected: I should see "Tables and views"
      - id: AD-L05
        title: Year of a book
        tags: [passed]
        steps:
          - Click "select" in the "books" row
        expected: Check that the year column of the Emma row is 1815
      - id: AD-L06
        title: Copies of a book
        tags: [failed]
        steps:
          - Click the books link
          - Click the Select data link
        expected: Check that the copies column of the "Tom Sawyer" row is 3
      - id: AD-L07
        title: Year of another book
        tags: [failed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=books
        expected: The "Persuasion" row contains "1815"
      - id: AD-L08
        title: A member's city
        tags: [passed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=members
        expected: Verify the Omar Haddad row contains Tunis
      - id: AD-L09
        title: Type of a column
        tags: [passed]
        steps:
          - Click the "members" link
        expected: Verify the Type column of the email row is text
      - id: AD-L10
        title: Columns of members
        tags: [failed]
        steps:
          - Click the members link
        expected: The page should contain phone
      - id: AD-L11
        title: Drop needs a selection
        tags: [passed]
        steps: []
        expected: Verify the Drop button is disabled
      - id: AD-L12
        title: Truncate is ready
        tags: [failed]
        steps: []
        expected: Verify the "Truncate" button is enabled
      - id: AD-L13
        title: Selecting a table enables Drop
        tags: [passed]
        steps:
          - Tick the checkbox in the "reservations" row
        expected: Verify the Drop button is enabled and "Selected (1)" is shown
      - id: AD-L14
        title: Default export format
        tags: [failed]
        steps:
          - Click Export
        expected: Verify the TSV radio button is checked
      - id: AD-L15
        title: Export options
        tags: [passed]
        steps:
          - Click the Export link
          - Uncheck Triggers
          - Check "Auto Increment"
        expected: Verify the Triggers checkbox is not checked and the "Auto Increment" checkbox is checked
      - id: AD-L16
        title: Default limit
        tags: [failed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=books
        expected: Verify the Limit field has the value 100
      - id: AD-L17
        title: Default text length
        tags: [passed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=books
        expected: Verify the "Text length" field has the value "100"
      - id: AD-L18
        title: Adding a reservation
        tags: [passed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&edit=reservations
          - Type R-777 into the code field
          - Type held into the status field
          - Click the Save button
        expected: Verify the status column of the R-777 row is held
      - id: AD-L19
        title: Editing a book
        tags: [failed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=books
          - Click edit in the "War and Peace" row
        expected: Verify the year field has the value 1878
      - id: AD-L20
        title: A backup link
        tags: [failed]
        steps:
          - Click the "Backup" link
        expected: Verify "Backup" is shown
      - id: AD-L21
        title: Going back
        tags: [passed]
        steps:
          - Click "SQL command"
          - Go back
        expected: Verify the URL does not contain "sql=" and the title contains "Database"
      - id: AD-L22
        title: No expired reservations
        tags: [failed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=reservations
        expected: The page should not show expired
      - id: AD-L23
        title: Number of books
        tags: [passed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=books
        expected: Verify the table has 7 rows
      - id: AD-L24
        title: Number of members
        tags: [failed]
        steps:
          - Go to /?sqlite=&username=admin&db=library.db&select=members
        expected: Verify the table has 4 rows
