name: I hate money
modules:
  - name: I hate money
    tests:
      - id: IH-31
        title: Date of a bill
        steps:
          - Open the project flat; its private code is rent-2024
        expected: Electricity was entered for 2024-03-05.
      - id: IH-32
        title: Months
        steps:
          - Open the project flat; its private code is rent-2024
          - Switch to Statistics
        expected: March 2024 is the only period under Expenses by month.
      - id: IH-33
        title: ログイン失敗
        steps:
          - プロジェクト flat に間違ったコード machigai9 でログインしてみる
        expected: コードが正しくないというエラーが表示される。
      - id: IH-34
        title: Sin hotel
        steps:
          - Accede al proyecto flat con el código rent-2024
        expected: No hay ninguna factura llamada Hotel.
      - id: IH-35
        title: Home page
        steps: []
        expected: Visitors can either log in to an existing project or create a new one.
      - id: IH-36
        title: Settings
        steps:
          - Sign in as trip / rent-2024
          - Go to /trip/edit
        expected: The project name is prefilled with Lisbon trip, and project history is switched on.
      - id: IH-37
        title: Hotelrechnung
        steps:
          - Logge dich in das Projekt trip ein, der Code lautet rent-2024
        expected: Das Hotel hat Emil bezahlt.
      - id: IH-38
        title: Ferry tickets
        steps:
          - Sign in as trip / rent-2024
          - "Record a new expense: Ferry, 36, paid by Goran"
        expected: You are told the bill was added, and Ferry shows up with Goran as payer.
      - id: IH-39
        title: Amount for Ana
        steps:
          - Open the project flat; its private code is rent-2024
          - Switch to the Settle tab
        expected: The payment that goes to Ana is 38.00.
      - id: IH-40
        title: Size of payments
        steps:
          - Open the project flat; its private code is rent-2024
          - Switch to the Settle tab
        expected: None of the suggested payments exceeds 100.
      - id: IH-41
        title: Oldest first
        steps:
          - Open the project flat; its private code is rent-2024
        expected: The first bill in the list is Groceries, from 2024-03-03.
      - id: IH-42
        title: Bills of Ana
        steps:
          - Open the project flat; its private code is rent-2024
        expected: Two of the bills were paid by Ana.
      - id: IH-43
        title: History
        steps:
          - Open the project flat; its private code is rent-2024
          - Go to /flat/history
        expected: The history records that the bill Internet was added.
      - id: IH-44
        title: Who shares the party
        steps:
          - Open the project flat; its private code is rent-2024
        expected: Ana is among those who share Groceries for party.
      - id: IH-45
        title: Another participant
        steps:
          - Sign in as trip / rent-2024
          - Type Ivo in the box for new participants and press Add
        expected: Ivo has joined the participants.
      - id: IH-46
        title: Creditors
        steps:
          - Open the project flat; its private code is rent-2024
          - Switch to the Settle tab
        expected: Chloe appears twice as someone who has to pay.
      - id: IH-47
        title: Participants
        steps:
          - Open the project flat; its private code is rent-2024
        expected: The participants are Ana, Boris, Chloe and Dev, and nobody else.
      - id: IH-48
        title: Who shares the cinema
        steps:
          - Open the project flat; its private code is rent-2024
        expected: Cinema is split between Ana and Dev.
      - id: IH-49
        title: Contact address
        steps:
          - Sign in as trip / rent-2024
          - Go to /trip/edit
        expected: "The email field holds flat@example.test."
      - id: IH-50
        title: Code in capitals
        steps:
          - Try logging in to flat with the code RENT-2024
        expected: You are let in and see the bill for Electricity.
      - id: IH-51
        title: History of deletions
        steps:
          - Open the project flat; its private code is rent-2024
          - Go to /flat/history
        expected: The history shows that a bill was removed.
      - id: IH-52
        title: No such project
        steps:
          - Try logging in to the project attic with the code boxes-1
        expected: The app explains that this project does not exist and offers to create it.
      - id: IH-53
        title: Quién pagó el tren
        steps:
          - Accede al proyecto trip con el código rent-2024
        expected: La factura Train la pagó Goran.
      - id: IH-54
        title: 支払者
        steps:
          - コード rent-2024 でプロジェクト flat に入る
        expected: Cinema を支払ったのは Ana である。
      - id: IH-55
        title: Saldo von Dev
        steps:
          - Logge dich in das Projekt flat ein, der Code lautet rent-2024
        expected: Der Saldo von Dev ist größer als 0.
      - id: IH-56
        title: Bills of Dev
        steps:
          - Open the project flat; its private code is rent-2024
        expected: At least one bill was paid by Dev.
