name: PocketBase
modules:
  - name: PocketBase
    tests:
      - id: PB-01
        title: Find a collection
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Type ha into "Search collections..."
        expected: The sidebar still lists halls but not films or snacks.
      - id: PB-02
        title: Accessible halls
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Go to the halls collection
        expected: Grand, Garden and Balcony all have accessible set to True.
      - id: PB-03
        title: Bad credentials
        steps:
          - Enter admin@cinema.example and the password popcorn
          - Click Login
        expected: "\"Invalid login credentials.\" appears and the login form stays."
      - id: PB-04
        title: Untouched record
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Open halls and click the Studio record
        expected: The edit panel shows 48 seats and the Save changes button is enabled.
      - id: PB-05
        title: Sign out
        steps:
          - Sign in (admin@cinema.example / popcorn-2024)
          - Open the account menu at the bottom left and log out
        expected: The Superuser login form is shown.
      - id: PB-06
        title: Discard an edit
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Open Studio in halls and change seats to 50
          - Click Cancel, and confirm that the panel should close despite the unsaved changes
        expected: Studio still has 48 seats in the table.
      - id: PB-07
        title: A collection for posters
        steps:
          - Sign in (admin@cinema.example / popcorn-2024)
          - Create a new collection named posters, leaving everything else as it is
        expected: posters is in the sidebar and has no records.
      - id: PB-08
        title: Application name
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Go to Settings
        expected: The application name is Roxy Cinema.
      - id: PB-09
        title: Mehrere Filme markieren
        steps:
          - Als admin@cinema.example mit dem Passwort popcorn-2024 anmelden
          - „films“ öffnen
          - Die Zeilen „Salt Road“ und „Uncle Otto“ anhaken
        expected: Die Leiste meldet „Selected 3 records“ und bietet „Delete selected“ an.
      - id: PB-10
        title: Brezel ist vegan
        steps:
          - Als admin@cinema.example mit dem Passwort popcorn-2024 anmelden
          - In „snacks“ den Datensatz „Pretzel“ öffnen
          - „vegan“ einschalten und auf „Save changes“ klicken
        expected: In der Zeile „Pretzel“ steht bei „vegan“ jetzt „True“.
      - id: PB-11
        title: Film count
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Open the films collection
        expected: The total found is 7, and Uncle Otto is a comedy from 2018.
      - id: PB-12
        title: Drop a snack
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Open snacks and tick the Liquorice row
          - Click Delete selected and answer Yes
        expected:
          - Liquorice is gone
          - Lemonade is still listed
      - id: PB-13
        title: Ficha de una película
        steps:
          - Inicia sesión como admin@cinema.example con la contraseña popcorn-2024
          - En «films», abre el registro «Paper Kites»
        expected: El formulario muestra «minutes» 84 y «year» 2012.
      - id: PB-14
        title: Price rise
        steps:
          - Sign in (admin@cinema.example / popcorn-2024)
          - Open the Nachos record in snacks
          - Change the price to 5.6 and save the changes
        expected: The Nachos row shows the price 5.6 and vegan True.
      - id: PB-15
        title: Running time
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Open films
        expected: Night Ferry II is a thriller from 2022 that runs 112 minutes.
      - id: PB-16
        title: Mail defaults
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - Open Settings, then Mail settings
        expected:
          - The sender name is Support
          - The sender address is support@example.com
          - Use SMTP mail server is switched on
      - id: PB-17
        title: レビューはまだない
        steps:
          - admin@cinema.example、パスワード popcorn-2024 でログインする
          - 「reviews」コレクションを開く
        expected: 「No records found.」と表示され、「Total found」は 0 である。
      - id: PB-18
        title: Longest film first
        steps:
          - Sign in (admin@cinema.example / popcorn-2024)
          - Open films and click the minutes column heading once
        expected: The Long Winter is the first row and Paper Kites the last.
      - id: PB-19
        title: Search without a match
        steps:
          - Given I am logged in as admin@cinema.example with the password popcorn-2024
          - And the films collection is open
          - When I search for zebra
        expected: Then I see "No records found." and a way to clear the filters
      - id: PB-20
        title: Solo comedias
        steps:
          - Inicia sesión como admin@cinema.example con la contraseña popcorn-2024
          - Abre «films»
          - Escribe genre = "comedy" en la barra de búsqueda y pulsa Intro
        expected: Solo aparecen «Borrowed Shoes» y «Uncle Otto».
      - id: PB-21
        title: Collection names are unique
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Click New collection
          - Name it halls and click Create
        expected: An error says the collection name must be unique.
      - id: PB-22
        title: New snack
        steps:
          - Sign in (admin@cinema.example / popcorn-2024)
          - Add a record to snacks with the name Toffee and the price 1.9
        expected: Toffee is in the table with the price 1.9 and vegan False.
      - id: PB-23
        title: ホールの座席数
        steps:
          - admin@cinema.example、パスワード popcorn-2024 でログインする
          - 「halls」を開く
        expected: レコードは 4 件あり、「Grand」の「seats」は 240 である。
      - id: PB-24
        title: Plain search
        steps:
          - Log in with admin@cinema.example, password popcorn-2024
          - In films, search for Ferry
        expected: Only Night Ferry and Night Ferry II remain.
      - id: PB-25
        title: Filter expression
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Open films
          - Type minutes > 120 into the search bar and press Enter
        expected:
          - Three films are found
          - All three are dramas
      - id: PB-26
        title: Fields of halls
        steps:
          - Log in as admin@cinema.example with the password popcorn-2024
          - Select halls and open Edit collection
        expected: The collection has fields called name, seats and price.
