name: Fava
modules:
  - name: Fava
    tests:
      - id: FA-01
        title: Statistics
        steps:
          - Check out the Statistics page
        expected: It counts 8 entries of type Transaction and 18 in Total.
      - id: FA-02
        title: Events
        steps:
          - Check out the Events page
        expected: The location on 2024-02-14 was Porto.
      - id: FA-03
        title: Card balance
        steps:
          - Bring up the balance sheet
        expected: The Card balance is greater than 0.
      - id: FA-04
        title: 仕訳帳
        steps:
          - Journal を開く
        expected: Cash withdrawal の取引が表示される。
      - id: FA-05
        title: Filter by account
        steps:
          - Switch to the Journal
          - "Narrow it down to the account Expenses:Food"
        expected: Only the Casa Azul and Corner Shop entries remain.
      - id: FA-06
        title: Date of the rent
        steps:
          - Switch to the Journal
        expected: The January rent is dated 2024-01-02.
      - id: FA-07
        title: Filter by month
        steps:
          - Switch to the Journal
          - Filter by the time 2024-01
        expected: January rent is still there, while February rent has disappeared.
      - id: FA-08
        title: Total expenses
        steps: []
        expected: Total Expenses lie between 2000 and 2100.
      - id: FA-09
        title: Holdings of the card
        steps:
          - Check out the Holdings page
        expected: "There are no holdings under Liabilities:Card."
      - id: FA-10
        title: Account page
        steps:
          - Drill into the Rent account
        expected: "The page for Expenses:Rent opens, with two payments to Landlord."
      - id: FA-11
        title: Expenses
        steps: []
        expected: Rent comes to 1800.00 and Travel to 180.00.
      - id: FA-12
        title: Diario
        steps:
          - Abre el Journal
        expected: El movimiento Vegetables tiene fecha 2024-01-15.
      - id: FA-13
        title: Bilanz
        steps:
          - Öffne die Seite Balance Sheet
        expected: Die Summe der Assets beträgt 4154.50.
      - id: FA-14
        title: February only
        steps:
          - Filter by the time 2024-02
        expected: Expenses drop to 1142.00.
      - id: FA-15
        title: Query
        steps:
          - Go over to the Query page
          - "Run the query SELECT payee, sum(number) WHERE account ~ \"Food\" GROUP BY payee"
        expected: The result gives 62.00 for Casa Azul.
      - id: FA-16
        title: Journal
        steps:
          - Switch to the Journal
        expected: Eight transactions are listed, starting with the dinner at Casa Azul.
      - id: FA-17
        title: Holdings
        steps:
          - Check out the Holdings page
        expected: "Assets:Cash has 154.50 EUR in units."
      - id: FA-18
        title: Postings per account
        steps:
          - Check out the Statistics page
        expected: "Assets:Cash has 5 postings."
      - id: FA-19
        title: Price of the dollar
        steps:
          - Check out the Commodities page
        expected: The USD price on 2024-02-01 is 1.09 EUR.
      - id: FA-20
        title: Gastos de viaje
        steps: []
        expected: Los gastos de Travel superan 200.
      - id: FA-21
        title: Ereignisse
        steps:
          - Öffne die Seite Events
        expected: Berlin kommt bei den Ereignissen nicht vor.
      - id: FA-22
        title: Balance sheet
        steps:
          - Bring up the balance sheet
        expected: The Bank account holds 4000.00 and there is 154.50 in Cash.
      - id: FA-23
        title: Filter by tag
        steps:
          - Switch to the Journal
          - "Put #holiday in the filter for tags and payees and press Enter"
        expected: Tickets to Porto is the only transaction left.
      - id: FA-24
        title: Bad time filter
        steps:
          - Switch to the Journal
          - Filter by the time someday
        expected: An error says that the date could not be parsed.
      - id: FA-25
        title: Start page
        steps: []
        expected: The income statement of Home Books opens.
      - id: FA-26
        title: Food expenses
        steps: []
        expected: Food comes to 180.00.
