name: Flask-Admin
modules:
  - name: Flask-Admin
    tests:
      - id: FL-01
        title: Size of the register
        steps:
          - Open Animals
        expected: The List tab counts 11 animals.
      - id: FL-02
        title: Age of Mango
        steps:
          - Go to the animals list
        expected: Mango is a cat aged 4.
      - id: FL-03
        title: Second page
        steps:
          - Open Animals
          - Go to page 2 of the list
        expected:
          - Rocket and Olive are listed.
          - Biscuit is not.
      - id: FL-04
        title: Suche nach Namen
        steps:
          - Öffne Animals
          - Suche nach luna
        expected: Es gibt genau zwei Treffer, Luna und Lunar.
      - id: FL-05
        title: Restock
        steps:
          - Open Supplies
          - Create a supply with the item Flea combs, stock 25 and shelf F3, and save it
        expected:
          - A message says that the record was created.
          - Flea combs is listed with a stock of 25.
      - id: FL-06
        title: A home with cats
        steps:
          - Open Animals
          - View Biscuit's record with the eye icon
        expected: The notes say that Biscuit is suitable for a home with cats.
      - id: FL-07
        title: Nothing found
        steps:
          - Given I am on the Animals page
          - When I search for zebra
        expected: Then the table says that it has no items
      - id: FL-08
        title: Youngest first
        steps:
          - Open Animals
          - Click the Age heading once
        expected: The first three animals are Clover, Mango and Hazel, in that order.
      - id: FL-09
        title: Turno de Omar
        steps:
          - Abre la lista Keepers
        expected: Omar Said tiene el teléfono 555-0172 y el turno night.
      - id: FL-10
        title: Stock has a ceiling
        steps:
          - Go to Supplies and start a new record
          - Enter Straw as the item and 501 as the stock
          - Save
        expected: "The record is not accepted: I am still on the form, with Straw in the Item field."
      - id: FL-11
        title: Throw out the blankets
        steps:
          - Open Supplies
          - Delete Old blankets and confirm
        expected: Old blankets is gone from the list, while Leads is still there.
      - id: FL-12
        title: Hay delivery
        steps:
          - Open Supplies
          - Edit Hay, set its stock to 30 and save
        expected: Hay now has a stock of 30 and is on shelf B1.
      - id: FL-13
        title: Medication note
        steps:
          - Find out what the record of Pepper under Animals says in its details
        expected: Pepper needs a tablet every evening.
      - id: FL-14
        title: 担当者の確認
        steps:
          - Animals を開く
          - Olive を検索する
        expected: Olive の担当者 (Keeper) は Ken Mori である。
      - id: FL-15
        title: Oldest first
        steps:
          - Open Animals
          - Sort by Age, highest first
        expected: Olive is at the top of the list.
      - id: FL-16
        title: Keepers stay on file
        steps:
          - Open Keepers
        expected: Greta Holm is listed, and her row has no delete icon.
      - id: FL-17
        title: New phone number
        steps:
          - Open Keepers
          - Edit Ken Mori
          - Change the phone to 555-0333 and save
        expected: The list shows 555-0333 for Ken Mori.
      - id: FL-18
        title: Impfung von Bruno
        steps:
          - Animals öffnen
          - Bruno zum Bearbeiten öffnen, nichts ändern
        expected: Das Kästchen Vaccinated ist angehakt.
      - id: FL-19
        title: Changed my mind
        steps:
          - Open Supplies
          - Edit Shampoo and type 99 as the stock
          - Press Cancel
        expected: Shampoo still has a stock of 9.
      - id: FL-20
        title: Hutch mate
        steps:
          - Open Animals
          - Open the details of Hazel
        expected:
          - Hazel is a rabbit.
          - Her age is 1.
      - id: FL-21
        title: Borrar varios
        steps:
          - Abre Supplies
          - Marca Cracked bowls y Torn nets
          - En With selected elige Delete y confirma
        expected: Un mensaje dice que se borraron 2 registros.
      - id: FL-22
        title: The form is filled in
        steps:
          - Open Supplies
          - Click the pencil of Wet food
        expected: Stock holds 85 and Shelf holds A2.
      - id: FL-23
        title: Search by part of a name
        steps:
          - Open Animals
          - Search for "er"
        expected: Exactly two animals are found.
      - id: FL-24
        title: 続けて登録
        steps:
          - Supplies で Create を開く
          - Item に Brushes、Stock に 6 を入力する
          - 「Save and Add Another」を押す
        expected:
          - 作成に成功したというメッセージが表示される。
          - Item 欄は空になっている。
      - id: FL-25
        title: Who looks after Tiger
        steps:
          - As the shelter manager, I look Tiger up under Animals
        expected: His keeper is Omar Said.
      - id: FL-26
        title: Night cover
        steps:
          - Look at the keepers
        expected: Lucia Vega is the only one on the night shift.
