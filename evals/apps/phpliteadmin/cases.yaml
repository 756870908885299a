name: phpLiteAdmin
modules:
  - name: phpLiteAdmin
    tests:
      - id: PL-01
        title: Most expensive plants
        steps:
          - Log in with the password fern-2024
          - Browse plants and sort them by price, highest first
        expected: The top three are Japanese Maple, Field Maple and Silver Birch, in this order.
      - id: PL-02
        title: Cinco filas por página
        steps:
          - Entrar con la contraseña fern-2024
          - Abrir la tabla plants
          - Cambiar el número de filas de 30 a 5 y pulsar «Show»
        expected: Se ven cinco filas, de un total de 12, y la última es Field Maple.
      - id: PL-03
        title: Add a task
        steps:
          - "Sign in (password: fern-2024)"
          - Insert one row into tasks with the title "Sweep the yard" and the owner Noor
        expected: The page reports 1 row(s) inserted, and the table has the new task with Noor as its owner.
      - id: PL-04
        title: Columns of plants
        steps:
          - Log in with the password fern-2024
          - Open the plants table
          - Go to its Structure tab
        expected:
          - price has the type REAL
          - name is marked Not NULL
          - id is the primary key
      - id: PL-05
        title: Stock column definition
        steps:
          - "Sign in (password: fern-2024)"
          - Look at the structure of the table plants
        expected: The stock field is an INTEGER with the default value 0, and its Not NULL is Yes.
      - id: PL-06
        title: Vaciar el registro
        steps:
          - Inicia sesión con la contraseña fern-2024
          - Vacía la tabla import_log con «Empty» y confirma
        expected: Se indica que la tabla está vacía, pero import_log sigue en la lista de tablas.
      - id: PL-07
        title: Second page of orders
        steps:
          - Log in with the password fern-2024
          - Browse the orders table
          - Go on to the next page of rows
        expected: The rows run from order 131 to order 142, and the total is given as 42.
      - id: PL-08
        title: Zweite Datenbank
        steps:
          - Melde dich mit dem Passwort fern-2024 an
          - Wechsle zur Datenbank staff.db
        expected: Die Übersicht zeigt zwei Tabellen. Unter „Records“ stehen bei people 4 Datensätze.
      - id: PL-09
        title: Cheapest first
        steps:
          - Given I am logged in with the password fern-2024
          - And I am browsing the plants table
          - When I click the price column header once
        expected: Then Thyme is the first row and Japanese Maple the last
      - id: PL-10
        title: Delete a task
        steps:
          - Enter the password fern-2024 and log in
          - Browse tasks
          - Delete the row "Order labels" and confirm
        expected: Order labels is gone from the table, while Fix the gate is still there.
      - id: PL-11
        title: Search for herbs
        steps:
          - Log in with the password fern-2024
          - Use the Search tab of plants to find the rows whose kind is herb
        expected: "Four rows come back: Lavender, Rosemary, Thyme and Lemon Balm."
      - id: PL-12
        title: Longer lead time
        steps:
          - Enter the password fern-2024 and log in
          - In suppliers, edit the row of Seed House
          - Set lead_days to 10 and save the changes
        expected: Seed House now has 10 lead days, and its phone is still 555-0124.
      - id: PL-13
        title: Export defaults
        steps:
          - "Sign in (password: fern-2024)"
          - Open the Export tab of the plants table
        expected:
          - SQL is the selected format
          - '"Export with structure" and "Export with data" are ticked'
          - '"Add DROP TABLE" is ticked'
      - id: PL-14
        title: Cancelled orders
        steps:
          - Enter the password fern-2024 and log in
          - Search the orders table for status = cancelled
        expected:
          - exactly 4 orders are found
          - none of them is open or shipped
      - id: PL-15
        title: Log out
        steps:
          - Enter the password fern-2024 and log in
          - Log out
        expected: The password form is back.
      - id: PL-16
        title: Stock by kind
        steps:
          - Log in with the password fern-2024
          - "Run this SQL on nursery.db: SELECT kind, SUM(stock) AS total FROM plants GROUP BY kind"
        expected: The result has four rows. The total is 387 for herb and 72 for fern.
      - id: PL-17
        title: Unknown table in a query
        steps:
          - "Sign in (password: fern-2024)"
          - Click the SQL tab
          - Type SELECT * FROM invoices into the query box
          - Press Go
        expected: An error says there is no such table.
      - id: PL-18
        title: Wrong password
        steps:
          - Try to log in with the password fern-2023
        expected: '"Incorrect password." is shown and no database is listed.'
      - id: PL-19
        title: Views are read-only
        steps:
          - Enter the password fern-2024 and log in
          - Open sold_out from the sidebar
        expected: It lists Field Maple and Hydrangea and nothing else, and a note explains that records of a view can't be edited or inserted.
      - id: PL-20
        title: 名前で検索
        steps:
          - パスワード fern-2024 でログインする
          - plants テーブルの「Search」で、name に Maple を含む行を検索する
        expected: 結果は2件で、どちらも stock が 0 より大きい。
      - id: PL-21
        title: Plant names are unique
        steps:
          - "Sign in (password: fern-2024)"
          - Try to insert another plant named Lavender, leaving the other fields as they are
        expected: The insert is refused with a UNIQUE constraint error, and plants still has 12 rows.
      - id: PL-22
        title: すべての行を選択
        steps:
          - パスワード fern-2024 でログインする
          - customers テーブルを開く
          - 「Check All」をクリックする
        expected: 5行すべてのチェックボックスがオンになっている。
      - id: PL-23
        title: New table
        steps:
          - "Sign in (password: fern-2024)"
          - Create a table named deliveries with a single field, driver, of type TEXT
          - Open its structure
        expected: The only column is driver, of type TEXT.
      - id: PL-24
        title: Tabelle umbenennen
        steps:
          - Mit dem Passwort fern-2024 anmelden
          - Die Tabelle old_prices über „Rename“ in prices_2023 umbenennen
        expected: In der Seitenleiste steht jetzt prices_2023 und nicht mehr old_prices.
      - id: PL-25
        title: Second thoughts about dropping
        steps:
          - Log in with the password fern-2024
          - Open the customers table and click Drop
          - When asked whether you are sure, cancel
          - Browse customers again
        expected: All five customers are still there.
      - id: PL-26
        title: Customer discount
        steps:
          - "Sign in (password: fern-2024)"
          - Browse customers
        expected: Carla Voss lives in Ely and has a discount of 15.
