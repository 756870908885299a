name: Mochawesome
modules:
  - name: Mochawesome
    tests:
      - id: MO-01
        title: Show all hooks
        steps:
          - Open the menu and set Show Hooks to Always
        expected: The Cards suite now has an "after each" hook called reset the card reader.
      - id: MO-02
        title: Fold a suite
        steps:
          - Collapse the Cards suite by clicking its heading
        expected: '"issues a debit card" is hidden, but the Cards heading and the tests of Statements are still shown.'
      - id: MO-03
        title: Fold and unfold
        steps:
          - Click the heading of the Cards suite to collapse it
          - Click it again
        expected: '"blocks a stolen card" is visible again.'
      - id: MO-04
        title: Reveal skipped tests
        steps:
          - Turn on Show Skipped in the side menu
        expected: '"declines a large loan" appears in the Loans suite.'
      - id: MO-05
        title: Hooks ausblenden
        steps:
          - Das Menü öffnen
          - Bei „Show Hooks“ den Wert „Never“ wählen
        expected: Die Meldung „Bureau is offline“ wird im Bericht nicht mehr angezeigt.
      - id: MO-06
        title: Datei der Suite
        steps:
          - Suche im Bericht die Suite „Cards“
        expected: Sie enthält den Test „pays without contact“ und stammt aus der Datei /reports.spec.js.
      - id: MO-07
        title: Broken setup
        steps:
          - Look at the Loans suite
        expected: A "before all" hook failed there with "Bureau is offline".
      - id: MO-08
        title: Order of suites
        steps:
          - Go through the report from top to bottom
        expected: Accounts comes first, Statements comes before Cards, and Loans is last.
      - id: MO-09
        title: 親スイートを折りたたむ
        steps:
          - 「Accounts」の見出しをクリックして折りたたむ
        expected: 入れ子のスイート「Interest」のテストも表示されなくなり、「Transfers」のテストは表示されたままである。
      - id: MO-10
        title: Joint account holders
        steps:
          - Click on "opens a joint account"
        expected: The test passed, and its context names the holders Ines and Carla.
      - id: MO-11
        title: Tests that did not run
        steps:
          - Read the counters in the header
        expected: There are 6 suites, 2 pending tests and 3 skipped tests.
      - id: MO-12
        title: Source of a test
        steps:
          - Click the test "changes the PIN"
        expected: The test's code is displayed and contains 4821.
      - id: MO-13
        title: Hide failures
        steps:
          - Given the side menu is open
          - When I turn off "Show Failed"
        expected: Then the Transfers suite lists just three tests, and "keeps to the daily limit" is not one of them
      - id: MO-14
        title: Quick filter
        steps:
          - Click the red failed counter in the top bar
        expected: "Four tests remain: adds monthly interest, sends money abroad, keeps to the daily limit and exports a CSV file. The Cards suite is not shown."
      - id: MO-15
        title: Transfers summary
        steps:
          - Find the Transfers suite
        expected: "Its summary shows 5 tests: 3 passed, 1 failed and 1 pending."
      - id: MO-16
        title: Contexto de una prueba
        steps:
          - Haz clic en la prueba «refuses an overdraft»
        expected: Bajo «Additional Test Context» se lee que el saldo era 30.
      - id: MO-17
        title: Estado de las pruebas de cuentas
        steps:
          - Localiza la suite «Accounts»
        expected: Las pruebas «rejects a blank name» y «closes an empty account» figuran las dos como superadas.
      - id: MO-18
        title: A green suite
        steps:
          - Scroll to the Cards suite
        expected: It has four tests and all of them passed.
      - id: MO-19
        title: Totals
        steps:
          - Look at the bar at the top of the report
        expected: It counts 21 tests, of which 12 passed and 4 failed.
      - id: MO-20
        title: Only what is pending
        steps:
          - In the menu, turn off both Show Passed and Show Failed
        expected: The tests left include "closes an empty account", "repeats a standing order" and "exports a PDF file".
      - id: MO-21
        title: Context of a failure
        steps:
          - Expand the test "sends money abroad"
        expected: Its additional context shows a request with the currency CHF and the amount 250.
      - id: MO-22
        title: Why the limit test fails
        steps:
          - Find "keeps to the daily limit" in the report
        expected: It failed with the message "Exchange rate is missing".
      - id: MO-23
        title: 失敗したテストの詳細
        steps:
          - テスト「adds monthly interest」をクリックして展開する
        expected: 差分に 1012 と 1015 が表示され、スタックトレースに accounts.spec.js が含まれている。
      - id: MO-24
        title: Hide passed tests
        steps:
          - Open the menu
          - Switch off Show Passed
        expected:
          - '"opens a savings account" is no longer listed'
          - '"sends money abroad" is still listed'
      - id: MO-25
        title: Default filters
        steps:
          - Click the menu button at the top left
        expected: The switches Show Passed, Show Failed, Show Pending and Show Skipped are all on.
      - id: MO-26
        title: Jump to a suite
        steps:
          - open the menu
          - click Statements in the list of suites
        expected: The page has scrolled so that the Statements suite is in view.
