name: sqlite-web
modules:
  - name: sqlite-web
    tests:
      - id: SW-27
        title: ビューの内容
        steps:
          - パスワード spokes-4-all でログインする
          - open_orders を開き、Content タブに切り替える
        expected:
          - 行は全部で5件ある。
          - 注文 113 の顧客は Ines Mota である。
      - id: SW-28
        title: Backing out of a delete
        steps:
          - Log in, the password is spokes-4-all
          - Go to the content of repairs
          - do: Click the bin icon for Cargo trike
            expect: I am asked about deleting row 3
          - Click Cancel
        expected: Cargo trike is still in the table, with Ola as its mechanic.
      - id: SW-29
        title: Deep link without a session
        steps:
          - Do not log in
          - Go straight to /customers/content/
        expected:
          - I am told that I have to log in first.
          - Nora Berg is nowhere to be seen.
      - id: SW-30
        title: Bulk delete
        steps:
          - Log in with the password spokes-4-all
          - Show the content of coupons
          - Tick the SPRING and WINTER rows
          - Click Bulk Delete
        expected:
          - The message says that 2 rows were deleted.
          - SUMMER is the only coupon left.
      - id: SW-31
        title: Warnung vor dem Löschen
        steps:
          - Melde dich mit spokes-4-all an
          - Öffne die Tabelle products und klicke rechts oben auf den Reiter Drop, ohne etwas zu bestätigen
        expected: Die Seite weist darauf hin, dass sich die Aktion rückgängig machen lässt.
      - id: SW-32
        title: Edit form of a product
        steps:
          - Get in with the password spokes-4-all
          - Open the content of products
          - Click the pencil in the Rain jacket row, and change nothing
        expected: The form is filled in with the category clothing and a stock of 9.
      - id: SW-33
        title: Existencias
        steps:
          - Entrar con la contraseña spokes-4-all
          - Abrir el contenido de la tabla products
        expected: De Chain quedan 140 unidades en stock.
      - id: SW-34
        title: Nullable columns
        steps:
          - Log in with the password spokes-4-all
          - Open the Structure tab of customers
        expected: In the Columns table, both city and email allow null.
      - id: SW-35
        title: Following a foreign key
        steps:
          - Sign in, password spokes-4-all
          - Go to orders > Content
          - In the row of order 108, click the customer_id value
        expected: The result is one customer, Nora Bergman from Lund.
      - id: SW-36
        title: Row details
        steps:
          - Log in with the password spokes-4-all
          - Open the Content tab of customers
          - Click the eye icon in the row of Kenji Sato
        expected:
          - A page for row 5 of customers opens.
          - His city is Graz and he has 450 points.
      - id: SW-37
        title: Dropping a table
        steps:
          - Given I am logged in with the password spokes-4-all
          - When I open old_prices and go to its Drop tab
          - And I confirm with "Drop table"
        expected:
          - Then a message confirms the drop
          - And old_prices is missing from the sidebar
      - id: SW-38
        title: Index anlegen
        steps:
          - Mit dem Passwort spokes-4-all einloggen
          - Die Tabelle repairs öffnen und „+ Add index“ anklicken
          - Die Spalte mechanic auswählen
          - Mit „Add index“ bestätigen
        expected:
          - Eine Erfolgsmeldung erscheint.
          - Unter Indexes steht jetzt ein Index auf der Spalte mechanic.
      - id: SW-39
        title: Renaming a column
        steps:
          - Log in using spokes-4-all
          - Open the structure of staff
          - Click Rename in the phone row
          - Enter mobile under "Rename to" and submit
        expected:
          - I am told that the rename worked.
          - The Columns table has mobile, and no phone row any more.
      - id: SW-40
        title: Foreign keys
        steps:
          - pw spokes-4-all, log in
          - open orders (Structure)
        expected: under Foreign Keys, customer_id points to customers.id
      - id: SW-41
        title: Details of an order
        steps:
          - log in with spokes-4-all
          - orders > Content
          - View (eye icon) on order 103
        expected: item is Chain, quantity is 5
      - id: SW-42
        title: Sorting twice
        steps:
          - Log in with password spokes-4-all
          - Open the content of customers
          - Click the points header, then click it a second time
        expected:
          - The points go from highest to lowest.
          - Tara Quinn comes last.
      - id: SW-43
        title: Creating a table
        steps:
          - Log in with the password spokes-4-all
          - Click "+ Table" in the top bar
          - Type warranties as the name and click Create
        expected: warranties has joined the list of tables, and suppliers is still in it.
      - id: SW-44
        title: Renaming to a name in use
        steps:
          - Log in with "spokes-4-all"
          - In the structure of suppliers, click Rename next to country
          - Type company as the new name
          - Click "Rename column"
        expected: A message confirms that the column was renamed.
      - id: SW-45
        title: Export defaults
        steps:
          - Log in (spokes-4-all)
          - Open products and click the Export tab
        expected:
          - The format is preset to JSON.
          - Both price and stock are ticked.
      - id: SW-46
        title: Query that finds nothing
        steps:
          - Log in with the password spokes-4-all
          - Execute the query SELECT name FROM products WHERE price > 500
        expected: The page says that the result is empty.
      - id: SW-47
        title: Sorting by quantity
        steps:
          - Log in with the password spokes-4-all
          - Look at the content of orders
          - Click the quantity header twice, so that the largest comes first
        expected: The first row is order 112.
      - id: SW-48
        title: Default query of a table
        steps:
          - Log in with the password spokes-4-all
          - Open suppliers and switch to its Query tab (between Content and Insert)
          - Execute the statement that is already there
        expected: Two suppliers come back, and Delta Tyres is in the Netherlands.
      - id: SW-49
        title: Last page of orders
        steps:
          - Log in with the password spokes-4-all
          - Open the Content tab of the orders table
          - Jump to the last page with the » button
        expected: Every order on this page has the status open.
      - id: SW-50
        title: SQL の入力ミス
        steps:
          - パスワードに spokes-4-all と入力してログインする
          - クエリ欄に「SELEC name FROM products」と入力して実行する
        expected: 構文エラーが表示される。
      - id: SW-51
        title: Parts only
        steps:
          - Given I am logged in with the password spokes-4-all
          - When I execute "SELECT name, price FROM products WHERE category = 'part'"
        expected: Then the result consists of Chain lock, Inner tube and Saddle
      - id: SW-52
        title: Horas por mecánico
        steps:
          - Inicia sesión con la contraseña spokes-4-all
          - Escribe "SELECT mechanic, sum(hours) AS total FROM repairs GROUP BY mechanic" en el cuadro de consulta
          - Pulsa Execute
        expected: Ola suma 8 horas y Mia solo 1.
