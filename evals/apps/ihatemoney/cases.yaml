name: I hate money
modules:
  - name: I hate money
    tests:
      - id: IH-01
        title: Settling up for Dev
        steps:
          - Log in to the project flat with the private code rent-2024
          - Have a look at the Settle page
        expected: Dev owes money to Ana.
      - id: IH-02
        title: Monthly total
        steps:
          - Log in to the project flat with the private code rent-2024
          - Open the statistics
        expected: The expenses for March 2024 add up to 334.00.
      - id: IH-03
        title: Duplicate participant
        steps:
          - Log in to the project trip with the private code rent-2024
          - Add another participant named Emil
        expected: The app refuses, saying that the project already has this participant.
      - id: IH-04
        title: Order of bills
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: The bills are sorted by date with the most recent on top.
      - id: IH-05
        title: Ausgabe gelöscht
        steps:
          - Melde dich im Projekt flat mit dem Code rent-2024 an
        expected: Die Ausgabe Cinema steht nicht in der Liste.
      - id: IH-06
        title: Ausgabe prüfen
        steps:
          - Melde dich im Projekt flat mit dem Code rent-2024 an
        expected: Die Ausgabe Electricity wurde von Boris bezahlt.
      - id: IH-07
        title: New participant
        steps:
          - Log in to the project trip with the private code rent-2024
          - Add Hana as a participant
        expected: A message confirms that Hana was added, and she now appears among the participants.
      - id: IH-08
        title: Código erróneo
        steps:
          - Intenta entrar en el proyecto flat con el código malo99
        expected: Aparece un error que indica que el código privado no es correcto.
      - id: IH-09
        title: Balances
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: "Boris is owed 120.00, while Dev's balance is negative."
      - id: IH-10
        title: Projects are separate
        steps:
          - Log in to the project trip with the private code rent-2024
        expected: The Hotel bill is there, and so is the Electricity bill.
      - id: IH-11
        title: Unknown project
        steps:
          - Sign in to a project called nowhere, using abc123 as the code
        expected: The list of bills opens.
      - id: IH-12
        title: No bills of other projects
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: Nothing from the trip, such as Hotel or Museum, shows up.
      - id: IH-13
        title: Bad address for a new project
        steps:
          - "Create a project named Book club with the code pages-77 and the email club@example.test"
        expected: The email address is rejected as invalid.
      - id: IH-14
        title: Monthly total is small
        steps:
          - Log in to the project flat with the private code rent-2024
          - Open the statistics
        expected: Less than 300 was spent in March 2024.
      - id: IH-15
        title: Number of transfers
        steps:
          - Log in to the project flat with the private code rent-2024
          - Head to Settle
        expected: Exactly three payments are suggested, and Boris is not one of those who pay.
      - id: IH-16
        title: Balance of Chloe
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: Chloe has a balance of +50.00.
      - id: IH-17
        title: Payer of the groceries
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: The bill called Groceries was paid by Boris.
      - id: IH-18
        title: Settling up
        steps:
          - Log in to the project flat with the private code rent-2024
          - Have a look at the Settle page
        expected: Dev has to pay 82.00 to Boris.
      - id: IH-19
        title: Wrong code
        steps:
          - Try to get into the project flat with the code guess123
        expected: An error says that the private code is not the right one.
      - id: IH-20
        title: Número de facturas
        steps:
          - Entra en el proyecto flat con el código rent-2024
        expected: La lista tiene 4 facturas.
      - id: IH-21
        title: New bill
        steps:
          - Log in to the project trip with the private code rent-2024
          - Start a new bill
          - Enter Taxi as what it was for and 18 as the amount
          - Make Farah the payer
          - Submit the bill
        expected: The bill is confirmed, and the list has a Taxi entry paid by Farah.
      - id: IH-22
        title: 精算の確認
        steps:
          - プロジェクト flat にコード rent-2024 でログインする
          - Settle を開く
        expected: 支払いは3件表示される。
      - id: IH-23
        title: 残高の確認
        steps:
          - プロジェクト flat にコード rent-2024 でログインする
        expected: Ana の残高は +12.00 である。
      - id: IH-24
        title: Amount of a new bill
        steps:
          - Log in to the project trip with the private code rent-2024
          - Add a bill of 44 for Dinner, paid by Goran
        expected: The Dinner bill shows Emil as its payer.
      - id: IH-25
        title: Payer of a bill
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: The Internet bill was paid by Chloe and is shared by everyone.
      - id: IH-26
        title: Bills of the flat
        steps:
          - Log in to the project flat with the private code rent-2024
        expected: Five bills are listed, among them Electricity and Cinema.
