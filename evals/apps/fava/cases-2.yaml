name: Fava
modules:
  - name: Fava
    tests:
      - id: FA-31
        title: Trial balance
        steps:
          - Pick Trial Balance in the side menu
        expected: Liabilities total -242.00, and Food is 107.50.
      - id: FA-32
        title: Holdings rows
        steps:
          - Pick Holdings in the side menu
        expected: Three accounts have holdings.
      - id: FA-33
        title: Notes
        steps:
          - Pick Statistics in the side menu
        expected: There is at least 1 entry of type Note.
      - id: FA-34
        title: Count for January
        steps:
          - Pick Journal in the side menu
          - Restrict the time to 2024-01
        expected: There are four transactions.
      - id: FA-35
        title: Cash in the trial balance
        steps:
          - Pick Trial Balance in the side menu
        expected: Cash is above 200.
      - id: FA-36
        title: Holiday filter
        steps:
          - Pick Journal in the side menu
          - "Filter the entries by the tag #holiday"
        expected: Two transactions remain, and Vegetables is not one of them.
      - id: FA-37
        title: Options
        steps:
          - Pick Options in the side menu
        expected: The option currency-column is set to 61.
      - id: FA-38
        title: Salary
        steps: []
        expected: Salary stands at -6000.00.
      - id: FA-39
        title: Events in order
        steps:
          - Pick Events in the side menu
        expected: Porto is listed before Berlin.
      - id: FA-40
        title: Date of Berlin
        steps:
          - Pick Events in the side menu
        expected: Berlin is dated 2024-02-14.
      - id: FA-41
        title: Newest first
        steps:
          - Pick Journal in the side menu
        expected: February pay is listed before January pay.
      - id: FA-42
        title: イベント数
        steps:
          - メニューの Events を選ぶ
        expected: イベントは3件ある。
      - id: FA-43
        title: Net profit
        steps: []
        expected: The Net Profit line shows 2087.50.
      - id: FA-44
        title: 旅費
        steps: []
        expected: Travel の金額は 180.00 である。
      - id: FA-45
        title: Payee of a trip
        steps:
          - Pick Journal in the side menu
        expected: Tickets to Porto were bought from Railways on 2024-02-14.
      - id: FA-46
        title: Food in February
        steps:
          - Restrict the time to 2024-02
        expected: Food is down to 62.00 and Rent to 900.00.
      - id: FA-47
        title: Tag of the vegetables
        steps:
          - Pick Journal in the side menu
        expected: "The Vegetables entry is tagged #holiday."
      - id: FA-48
        title: January filter
        steps:
          - Pick Journal in the side menu
          - Restrict the time to 2024-01
        expected: The dinner at Casa Azul is still listed.
      - id: FA-49
        title: Miete
        steps: []
        expected: Für Rent wurden weniger als 1000 ausgegeben.
      - id: FA-50
        title: Saldo del banco
        steps:
          - Elige Balance Sheet en el menú
        expected: El saldo de Bank es 4000.00.
      - id: FA-51
        title: Last entry of an account
        steps:
          - Click the Rent account
        expected: The header gives 2024-02-03 as the last entry.
      - id: FA-52
        title: Kinds of expense
        steps: []
        expected: Expenses are broken down into Food, Rent and Travel.
      - id: FA-53
        title: Dollarkurs
        steps:
          - Wähle im Menü Commodities
        expected: Der Kurs vom 2024-02-01 beträgt 0.92 EUR.
      - id: FA-54
        title: Travel in February
        steps:
          - Restrict the time to 2024-02
        expected: Travel has dropped out of the expenses.
      - id: FA-55
        title: Last activity
        steps:
          - Pick Statistics in the side menu
        expected: "The last entry for Liabilities:Card was on 2024-02-16."
      - id: FA-56
        title: Pay days
        steps:
          - Pick Journal in the side menu
        expected: Acme Ltd appears in two entries.
