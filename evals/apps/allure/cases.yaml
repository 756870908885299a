name: Allure Report
modules:
  - name: Allure Report
    tests:
      - id: AL-01
        title: Search without a hit
        steps:
          - Given the report is open
          - When I search for mortgage
        expected: Then I see "No results found"
      - id: AL-02
        title: Pruebas de cuentas
        steps:
          - Mira el grupo «Accounts» en la lista
        expected: Contiene cuatro pruebas y las cuatro han pasado.
      - id: AL-03
        title: Umgebung
        steps:
          - Den Abschnitt „Metadata“ ansehen
        expected: Bei „Browser“ steht „Firefox 126“ und bei „Build“ 8841.
      - id: AL-04
        title: Login suite
        steps:
          - Expand Login
        expected: It holds three tests, the first of which is Lock after three attempts.
      - id: AL-05
        title: Totals
        steps:
          - Open the report
        expected: "Bank nightly has 14 tests: 9 passed, 3 failed, 1 broken and 1 skipped."
      - id: AL-06
        title: Error message
        steps:
          - Open the test Raise the card limit
        expected: The error says a limit of 2500 was expected but it got 2000.
      - id: AL-07
        title: Collapse a suite
        steps:
          - Click Accounts to fold it
        expected: Rename an account is hidden, and Freeze a card is still in the list.
      - id: AL-08
        title: Severity filter
        steps:
          - Filter by the severity Blocker
        expected: Only the suites Login and Transfers remain.
      - id: AL-09
        title: Security tag
        steps:
          - Given the report is open
          - When I filter by the tag security
        expected: Then the suites Login and Cards are both still listed
      - id: AL-10
        title: Reason for skipping
        steps:
          - I would like to know why the metal card is not being tested, so I open "Order a metal card"
        expected: It is marked Skipped, with the reason "Not sold before autumn".
      - id: AL-11
        title: 壊れたテスト
        steps:
          - 一覧を「Broken」で絞り込む
        expected: 「Download a statement」だけが表示される。
      - id: AL-12
        title: グローバルエラー
        steps:
          - 「Global Errors」タブをクリックする
        expected: 「No global errors information available」と表示される。
      - id: AL-13
        title: Dauerauftrag
        steps:
          - Den Test „Standing order“ öffnen
        expected: Der Test ist „Failed“ und gehört zur Kategorie „Test errors“.
      - id: AL-14
        title: Earlier attempt
        steps:
          - Expand the Login suite
          - Open Sign in with a passkey
          - Go to its Retries tab
        expected: There is one retry, with the message "The passkey prompt never opened".
      - id: AL-15
        title: Parámetros
        steps:
          - Abre la prueba «Foreign transfer»
        expected: El parámetro «currency» vale CHF y «amount» vale 300.
      - id: AL-16
        title: Statement download
        steps:
          - Open Download a statement
        expected: Its status is Failed and the error is "The PDF service did not answer".
      - id: AL-17
        title: Steps in order
        steps:
          - Open Domestic transfer
        expected: The test body has four steps, and Confirm with a code comes after Enter the amount.
      - id: AL-18
        title: Labels
        steps:
          - Open Freeze a card
        expected:
          - The severity is critical
          - The tag is smoke
          - The owner is Nadia
      - id: AL-19
        title: Categories
        steps:
          - Switch from Results to the Categories tab
        expected: Product errors counts 3 and Test errors counts 1.
      - id: AL-20
        title: Retried tests
        steps:
          - Turn on the Retry filter
          - Expand Login
        expected: Sign in with a passkey is the only test shown.
      - id: AL-21
        title: Failures only
        steps:
          - Filter the list to the failed tests
        expected: Raise the card limit, Foreign transfer and Standing order are listed, and no other test.
      - id: AL-22
        title: Search
        steps:
          - search for card
        expected: 3 tests found, all under Cards
      - id: AL-23
        title: Durations
        steps:
          - Look at the Transfers suite in the list
        expected: Domestic transfer took 8 seconds and Standing order took 12 seconds.
      - id: AL-24
        title: Wrong fee
        steps:
          - Click Foreign transfer
        expected: The error says that a fee of 5.40 was expected but it got 4.50.
      - id: AL-25
        title: Clearing filters
        steps:
          - Click the Failed filter above the list
          - Click Clear filters
        expected: Open a savings account is listed again.
      - id: AL-26
        title: Success rate
        steps:
          - Read the figure in the middle of the chart at the top
        expected: It is 64.28%.
