name: Grappelli
modules:
  - name: Grappelli
    tests:
      - id: GP-01
        title: "Search by name"
        steps:
          - "Log in as admin with the password fern-2024"
          - "Open Plants"
          - "Search for lemon"
        expected: "Exactly two plants are found, Lemon and Lemon balm."
      - id: GP-02
        title: "Stock of boxwood"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Go to the plant list"
        expected: "Boxwood costs 14.90 and has 64 in stock."
      - id: GP-03
        title: "Wrong password"
        steps:
          - "Try to log in as admin with the password moss-1999"
        expected: "An error asks for the correct username and password, and the login form is still there."
      - id: GP-04
        title: "New grower"
        steps:
          - "Log in as admin with the password fern-2024"
          - "Add a grower called Fox Meadow in the town Wells"
        expected:
          - "A message confirms that Fox Meadow was added"
          - "The list shows Fox Meadow with the town Wells"
      - id: GP-05
        title: "Nur Bäume"
        steps:
          - "Als admin mit dem Passwort fern-2024 anmelden"
          - "„Plants“ öffnen"
          - "Über „Filter“ bei „Kind“ den Wert „Tree“ wählen"
        expected: "Es werden vier Pflanzen angezeigt, und „Boxwood“ ist nicht darunter."
      - id: GP-06
        title: "Cheapest first"
        steps:
          - "Log in: user admin, password fern-2024"
          - "Open Plants"
          - "Click the Price column heading once"
        expected: "The list begins with Chives, then Lemon balm, then Basil."
      - id: GP-07
        title: "Details of basil"
        steps:
          - "Given I am logged in as admin with the password fern-2024"
          - "When I open the plant Basil"
        expected: "Then its grower is Brook Gardens, its price is 3.50 and Hardy is ticked"
      - id: GP-08
        title: "Second page"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Click Plants"
          - "Go to page 2 of the list"
        expected: "Only Olive, Rosemary and Viburnum are listed."
      - id: GP-09
        title: "Productor repetido"
        steps:
          - "Inicia sesión como admin con la contraseña fern-2024"
          - "Abre «Growers» y pulsa «Add grower»"
          - "Escribe Ashby Farm en «Name» y Ely en «Town»"
          - "Pulsa «Save»"
        expected: "Aparece el error «Grower with this Name already exists.»"
      - id: GP-10
        title: "Care notes"
        steps:
          - "Log in as admin with the password fern-2024"
          - "Open the plant named Lemon (the tree, not the balm)"
          - "Expand the Care notes section"
        expected: "The care text says to water twice a week."
      - id: GP-11
        title: "Empty grower form"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Start adding a grower"
          - "Save without filling anything in"
        expected: "Name, Town and Email are each flagged with \"This field is required.\""
      - id: GP-12
        title: "A grower moves"
        steps:
          - "Log in: user admin, password fern-2024"
          - "Change the town of the grower Dale Seeds to Exeter and save"
        expected: "In the grower list Dale Seeds is in Exeter, and Derby no longer appears."
      - id: GP-13
        title: "注文の明細"
        steps:
          - "ユーザー admin、パスワード fern-2024 でログインする"
          - "「Orders」を開く"
          - "「Ines Moreau」をクリックする"
        expected: "「Status」は「Packed」で、「Fig」の数量は 6 である。"
      - id: GP-14
        title: "Remove an unused grower"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Open the grower Elm Yard"
          - "Click Delete and confirm"
        expected: "A message says it was deleted successfully and the table has no row for Elm Yard."
      - id: GP-15
        title: "Stock cannot be negative"
        steps:
          - "Given I am logged in as admin with the password fern-2024"
          - "When I open the plant Fig"
          - "And I set Stock to -4 and press Save"
        expected: "Then I am told that the value must be greater than or equal to 0"
      - id: GP-16
        title: "Tender plants"
        steps:
          - "Log in as admin with the password fern-2024"
          - "Open Plants"
          - "Use the filter to show only the plants that are not hardy"
        expected:
          - "There are 4 results"
          - "Basil and Olive are among them"
          - "All of them are trees"
      - id: GP-17
        title: "Add an order line"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Open the order of Tom Reed"
          - "Add a line for Rosemary with the quantity 4"
          - "Click \"Save and continue editing\""
        expected: "The order was changed successfully and has a line with Rosemary, quantity 4."
      - id: GP-18
        title: "Bestellung von Mina Park"
        steps:
          - "Als admin mit dem Passwort fern-2024 anmelden"
          - "„Orders“ öffnen"
          - "Die Bestellung „Mina Park“ öffnen"
        expected: "Die Bestellung hat zwei Positionen, und als „Status“ ist „Packed“ ausgewählt."
      - id: GP-19
        title: "Nothing found"
        steps:
          - "Log in as admin with the password fern-2024"
          - "In Plants, search for cactus"
        expected: "0 results"
      - id: GP-20
        title: "Grower still in use"
        steps:
          - "Sign in (admin / fern-2024)"
          - "A grower that still supplies plants should not be removable, so open Brook Gardens under Growers"
          - "Press Delete"
        expected: "The page says the grower cannot be deleted and names Basil, Chives and Lemon balm as protected objects."
      - id: GP-21
        title: "Export formats"
        steps:
          - "Log in: user admin, password fern-2024"
          - "Open Plants"
          - "Click Export"
        expected: "The Format dropdown offers csv, json and xlsx."
      - id: GP-22
        title: "注文の状態を変更する"
        steps:
          - "ユーザー admin、パスワード fern-2024 でログインする"
          - "「Orders」から「Karl Weber」を開く"
          - "「Status」を「Packed」にして「Save」を押す"
        expected: "一覧で「Karl Weber」の「Status」が「Packed」になっている。"
      - id: GP-23
        title: "Bad e-mail address"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Try to add the grower Gale Roots, town Ely, email gale@roots"
        expected: "The form stays open with \"Enter a valid email address.\" and Name still holds Gale Roots."
      - id: GP-24
        title: "Lowest stock"
        steps:
          - "Log in: user admin, password fern-2024"
          - "Open Plants"
          - "Sort by Stock, lowest first"
        expected: "Hydrangea is the first row, with a stock of 0."
      - id: GP-25
        title: "Arbustos"
        steps:
          - "Inicia sesión como admin con la contraseña fern-2024"
          - "Abre «Plants»"
          - "Filtra por «Kind» = «Shrub»"
        expected: "Salen tres plantas y todas son de «Ashby Farm»."
      - id: GP-26
        title: "Plant count"
        steps:
          - "Sign in (admin / fern-2024)"
          - "Open Plants"
        expected: "The list reports 11 plants in total, and this page shows 8 of them."
