name: Piccolo Admin
modules:
  - name: Piccolo Admin
    tests:
      - id: PA-01
        title: Group price
        steps:
          - As the admin (password pedal-2024), open the form Group quote
          - Ask for 4 bikes for 3 days
        expected: The price comes to 144 EUR.
      - id: PA-02
        title: Edit form is filled in
        steps:
          - Log in as admin with the password pedal-2024
          - In the bike table, open the record of Spark by its id
        expected:
          - Daily Rate is 35.
          - The station is University.
      - id: PA-03
        title: Cargo bikes
        steps:
          - Log in as admin with the password pedal-2024
          - Open bike and show the filters
          - Set Kind to Cargo and apply
        expected: "Three bikes remain: Mule, Ox and Bison."
      - id: PA-04
        title: Tables in the sidebar
        steps:
          - Log in as admin with the password pedal-2024
        expected: The sidebar offers the tables bike, customer, repair and station.
      - id: PA-05
        title: Email without an at sign
        steps:
          - Log in as admin with the password pedal-2024
          - Add a row to customer with the name Hans Berg and the email hans.example.org
          - Click Back to return to the table
        expected: Hans Berg is in the table.
      - id: PA-06
        title: 港ステーションの詳細
        steps:
          - admin / pedal-2024 でログインする
          - station テーブルで Harbour のレコードを開く
        expected: District は South で、Docks は 24 である。
      - id: PA-07
        title: Delete a repair
        steps:
          - Log in as admin with the password pedal-2024
          - Open the repair table
          - Tick the row "Loose bell"
          - Delete the selected row and confirm
        expected: Loose bell is gone, and Flat tyre is still there.
      - id: PA-08
        title: Neue Reparatur
        steps:
          - Als admin (Passwort pedal-2024) anmelden
          - "In der Tabelle repair eine Zeile anlegen: Job „Rusty basket“, Mechanic „Ada“, Cost 18"
          - Mit „Back“ zur Tabelle zurückgehen
        expected: „Rusty basket“ steht mit Kosten von 18 in der Liste.
      - id: PA-09
        title: Deposit for a group
        steps:
          - Log in as admin with the password pedal-2024
          - Open Group quote
          - Enter 5 bikes and 2 days, then submit
        expected: The deposit is 120 EUR.
      - id: PA-10
        title: Daily rate of the Mule
        steps:
          - Log in as admin with the password pedal-2024
          - Open the bike table
        expected: Mule costs 35 a day.
      - id: PA-11
        title: Station count
        steps:
          - Given I am logged in as admin with pedal-2024
          - When I open the station table
        expected: Then it has five stations
      - id: PA-12
        title: Raising a repair cost
        steps:
          - Log in as admin with the password pedal-2024
          - Open the repair "Brake pads"
          - Set the cost to 36 and save
          - Return to the repair table
        expected: Brake pads costs 36 and its mechanic is Jo.
      - id: PA-13
        title: Electric bikes
        steps:
          - Sign in as admin, password pedal-2024
          - Filter the bike table down to the kind Electric
        expected: Four bikes are listed, and none of them is at the Zoo station.
      - id: PA-14
        title: 修理の担当者
        steps:
          - admin / pedal-2024 でログインする
          - repair テーブルを開く
        expected: 「Bent wheel」の担当は Kim で、費用は 64 である。
      - id: PA-15
        title: Availability of Ox
        steps:
          - Log in as admin with the password pedal-2024
          - Open the bike Ox for editing
        expected: Available is set to True.
      - id: PA-16
        title: Total de bicicletas
        steps:
          - Inicia sesión como admin, contraseña pedal-2024
          - Abre la tabla bike
        expected: Se muestran 15 de un total de 17 resultados.
      - id: PA-17
        title: Bad password
        steps:
          - Enter admin as the username and pedal-2023 as the password
          - Click Login
        expected: I am told there was a problem logging in, and no tables are shown.
      - id: PA-18
        title: Customer moves
        steps:
          - Log in with admin and pedal-2024
          - Open the customer Boris Ilic
          - Change his city to Wels and save
        expected: A message confirms that the row was saved.
      - id: PA-19
        title: New customer
        steps:
          - Log in as admin with the password pedal-2024
          - Go to the customer table and click Add Row
          - Create Gita Rao, email gita@example.org, city Pune
          - Go back to the customer table
        expected: Gita Rao is listed with the city Pune.
      - id: PA-20
        title: Stationen im Norden
        steps:
          - Melde dich als admin mit dem Passwort pedal-2024 an
          - Öffne die Tabelle station
          - Filtere nach District „North“
        expected: Nur University und Zoo werden angezeigt.
      - id: PA-21
        title: Ciudad de Carla
        steps:
          - Entrar como admin con la contraseña pedal-2024
          - Abrir la tabla customer
        expected: Carla Gomez vive en Bern.
      - id: PA-22
        title: Select all
        steps:
          - Log in as admin with the password pedal-2024
          - Open the station table
          - Tick the checkbox in the table header
        expected: The checkbox of every station is ticked.
      - id: PA-23
        title: Clearing a filter
        steps:
          - Log in as admin with the password pedal-2024
          - In station, show the filters and filter District by North
          - Clear the filters
        expected: Harbour is listed again.
      - id: PA-24
        title: Stations by size
        steps:
          - Log in as admin with the password pedal-2024
          - Open station
          - Sort the table by Docks, ascending
        expected: The order is Zoo, Harbour, Old Town, University.
      - id: PA-25
        title: Rental too long
        steps:
          - Log in as admin with the password pedal-2024
          - Submit the Group quote form with 2 bikes and 45 days
        expected:
          - An error says that days may be 30 at most.
          - No price is given.
      - id: PA-26
        title: Last page of bikes
        steps:
          - sign in (admin / pedal-2024)
          - bike table
          - go to page 2
        expected: only Kite and Raven are listed
