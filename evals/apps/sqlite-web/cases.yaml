name: sqlite-web
modules:
  - name: sqlite-web
    tests:
      - id: SW-01
        title: Wrong password
        steps:
          - Enter letmein-99 as the password
          - Click Login
        expected:
          - A message says the password is wrong.
          - The list of tables is not shown.
      - id: SW-02
        title: Orders by status
        steps:
          - Log in with the password spokes-4-all
          - Put "SELECT status, count(*) AS total FROM orders GROUP BY status" in the SQL box
          - Click "Execute"
        expected:
          - The total for shipped is 6.
          - The total for open is 6 as well.
      - id: SW-03
        title: Estado de un pedido
        steps:
          - Entrar con la contraseña spokes-4-all
          - Abrir la tabla orders
          - Ir a la pestaña Content
        expected: El pedido 109 es de Inner tube y su estado es open.
      - id: SW-04
        title: 都市が未入力の顧客
        steps:
          - パスワードに spokes-4-all を入力してログインする
          - クエリ欄に「SELECT name FROM customers WHERE city IS NULL」と入力する
          - Execute を押す
        expected: 結果は Tara Quinn の1件だけである。
      - id: SW-05
        title: Prices of similar products
        steps:
          - Get in with password spokes-4-all
          - Look at what is in the products table (Content tab)
        expected:
          - Chain costs less than Chain lock.
          - Helmet is the only product with a stock of 0.
      - id: SW-06
        title: Filtering the sidebar
        steps:
          - Log in with the password spokes-4-all
          - Type orders into the "table name..." box above the list of tables
        expected: Just open_orders and orders remain in the list of tables.
      - id: SW-07
        title: 商品テーブルの構造
        steps:
          - パスワード spokes-4-all でログインする
          - products テーブルの Structure タブを開く
        expected:
          - Columns の一覧には列が5つある。
          - price のデータ型は REAL である。
      - id: SW-08
        title: Customer details
        steps:
          - Log in with the password spokes-4-all
          - Open the customers table
          - Switch to the Content tab
        expected: Ines Mota lives in Porto and has 310 points.
      - id: SW-09
        title: Offene Bestellungen
        steps:
          - Melde dich mit dem Passwort spokes-4-all an
          - Öffne open_orders und wechsle zum Reiter Content
        expected: Paul Roth hat zwei offene Bestellungen in der Liste.
      - id: SW-10
        title: Sorting by price
        steps:
          - Sign in using the password spokes-4-all
          - Open products and go to its Content
          - Click the price column header once
        expected:
          - The products run from cheapest to most expensive.
          - Inner tube is the first row.
      - id: SW-11
        title: Logging out
        steps:
          - Log in with the password spokes-4-all
          - Use the Log-out link
        expected: I am back on the login page and asked for the password.
      - id: SW-12
        title: Loyalty points
        steps:
          - log in, pw spokes-4-all
          - customers > Content
        expected: Nora Berg has 12 points
      - id: SW-13
        title: Bulk delete button
        steps:
          - Log in with the password spokes-4-all
          - do: Open the Content tab of products
            expect: Bulk Delete is disabled
          - Tick the checkbox in the Saddle row
        expected: Bulk Delete can now be clicked.
      - id: SW-14
        title: Running a query
        steps:
          - Log in with the password spokes-4-all
          - Type "SELECT name, points FROM customers WHERE points > 100 ORDER BY points DESC" into the query box
          - Execute it
        expected: The result lists Kenji Sato, Ines Mota and Nora Berg, in that order, and nobody else.
      - id: SW-15
        title: Second page of orders
        steps:
          - Log in with password spokes-4-all
          - Show the content of the orders table
          - Go to the next page
        expected:
          - Only orders 111, 112 and 113 are listed.
          - The pager says we are on page 2 of 2.
      - id: SW-16
        title: Indexes
        steps:
          - Log in with the password spokes-4-all
          - Open the Structure tab of customers
        expected: In the Indexes table, customers_city is marked as unique.
      - id: SW-17
        title: Query on a missing table
        steps:
          - Log in with the password spokes-4-all
          - Run the query SELECT * FROM invoices
        expected: I get an error to the effect that there is no such table.
      - id: SW-18
        title: Deleting a coupon
        steps:
          - Log in, the password is spokes-4-all
          - Open coupons, Content tab
          - Delete the SUMMER row and confirm
        expected: SUMMER is gone from the table, while SPRING and WINTER are still there.
      - id: SW-19
        title: Spalte hinzufügen
        steps:
          - Mit dem Passwort spokes-4-all anmelden
          - Die Tabelle staff öffnen und auf „+ Add column“ klicken
          - Als Namen shift eingeben und den Typ TEXT wählen
          - Das Formular abschicken
        expected:
          - Eine Meldung bestätigt, dass die Spalte angelegt wurde.
          - In der Spaltenliste steht shift mit dem Typ TEXT.
      - id: SW-20
        title: Backing out of a drop
        steps:
          - Log in with the password spokes-4-all
          - Select old_prices and click the Drop tab at the top right
          - Click Cancel
        expected: old_prices is still in the list of tables.
      - id: SW-21
        title: Sorting by stock
        steps:
          - "Log in (password: spokes-4-all)"
          - View the content of "products"
          - Click on the "stock" heading once
        expected: The product with the highest stock is at the top.
      - id: SW-22
        title: Supplier with a known name
        steps:
          - Log in with the password spokes-4-all
          - Go to Insert on the suppliers table
          - Fill in company "Alpine Gears" and country "Italy"
          - Submit the new row
        expected: The app confirms that the row was inserted.
      - id: SW-23
        title: Editing a repair
        steps:
          - Log in with spokes-4-all as the password
          - Open the content of the repairs table
          - Click the edit icon in the Blue racer row
          - Tick the checkbox next to hours, which unlocks the field
          - Change hours to 8 and click Update
        expected:
          - Blue racer now has 8 hours.
          - Red tandem still has 3.
      - id: SW-24
        title: Rows on a page
        steps:
          - Given I have logged in with the password spokes-4-all
          - When I open the Content tab of the orders table
        expected: Then 13 orders are listed on this first page
      - id: SW-25
        title: Clientes de una ciudad
        steps:
          - Accede con la contraseña spokes-4-all
          - Muestra el contenido de la tabla customers
        expected: Paul Roth es el único cliente de Graz.
      - id: SW-26
        title: Adding a supplier
        steps:
          - Log in with the password spokes-4-all
          - Open the suppliers table and its Insert tab
          - Enter Nordic Frames as company and Sweden as country
          - Press the Insert button under the form
        expected:
          - A success message confirms the insert.
          - The table has a row for Nordic Frames with the country Sweden.
