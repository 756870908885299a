name: Calibre-Web
modules:
  - name: Calibre-Web
    tests:
      - id: CW-01
        title: Search by title word
        steps:
          - Log in as theo with the password Shelf-2024
          - Search the library for orbit
        expected: There are 2 results, Red Orbit and Cold Orbit.
      - id: CW-02
        title: Book details
        steps:
          - Log in as theo with the password Shelf-2024
          - Click the book Fog Signal
        expected: The details say it is book 2 of Harbour Tales, published by Gull Press.
      - id: CW-03
        title: Login refused
        steps:
          - Enter the username rosa and the password shelf
          - Press Login
        expected: '"Wrong Username or Password" is shown.'
      - id: CW-04
        title: Books per category
        steps:
          - Sign in as theo (Shelf-2024)
          - Open Categories
        expected: Mystery has 3 books and History has 2.
      - id: CW-05
        title: Neues Regal
        steps:
          - Als theo mit dem Passwort Shelf-2024 anmelden
          - Über „Create a Shelf“ ein Regal namens Sommer anlegen
        expected: In der Seitenleiste steht unter „Shelves“ jetzt Sommer.
      - id: CW-06
        title: Publisher of the third volume
        steps:
          - Given I am logged in as rosa with Shelf-2024
          - When I open Low Tide
        expected: Then it is by Nora Quill, is tagged Mystery and Thriller, and its publisher is Gull Press
      - id: CW-07
        title: The public shelf
        steps:
          - Log in as theo with the password Shelf-2024
          - Open the Book Club shelf
        expected: "It holds three books: Fog Signal, Cold Orbit and Bread at Home."
      - id: CW-08
        title: Sort by title
        steps:
          - Log in as admin with the password Shelf-2024
          - Sort the books by title in alphabetical order
        expected: Alpine Paths comes first and Winterküche last.
      - id: CW-09
        title: Mark as read
        steps:
          - Log in as theo with the password Shelf-2024
          - Open Paper Kites and tick Read
          - Close the details and go to Read Books
        expected: Paper Kites is listed there.
      - id: CW-10
        title: Libros en español
        steps:
          - Iniciar sesión como theo con la contraseña Shelf-2024
          - Abrir «Languages» y elegir «Spanish»
        expected: El único libro que aparece es Viaje al sur, de Mateo Ruiz.
      - id: CW-11
        title: What Rosa has read
        steps:
          - Log in as rosa with the password Shelf-2024
          - Click Read Books
        expected: Salt Harbour and Fog Signal are the two books shown.
      - id: CW-12
        title: Change a publisher
        steps:
          - Log in as rosa with the password Shelf-2024
          - Edit the metadata of Mapping Rivers
          - Replace the publisher with Delta Editions and save
        expected: The page of the book gives Delta Editions as its publisher.
      - id: CW-13
        title: Readers have no admin area
        steps:
          - Log in as theo with the password Shelf-2024
        expected: The top bar has Logout but no Admin link.
      - id: CW-14
        title: 著者の本
        steps:
          - theo（パスワード Shelf-2024）でログインする
          - 著者 Yuki Mori のリンクをクリックする
        expected: Paper Kites、Night Garden、Alpine Paths の3冊が表示される。
      - id: CW-15
        title: Add a user
        steps:
          - Log in as admin with the password Shelf-2024
          - In the admin area, add a user wanda with the email wanda@library.example and the password Reader-77x
          - Go back to the Admin page
        expected: The Users table has wanda with that address.
      - id: CW-16
        title: Advanced search
        steps:
          - "Log in: rosa / Shelf-2024"
          - Open Advanced Search
          - Type Quill as the author and Tide as the book title, then search
        expected: Low Tide is the only result.
      - id: CW-17
        title: Erscheinungsdatum
        steps:
          - Als theo anmelden (Passwort Shelf-2024)
          - Das Buch Winterküche öffnen
        expected: Die Sprache ist „German“, und unter „Published“ steht ein Datum aus dem Jahr 2016.
      - id: CW-18
        title: Put a book on a shelf
        steps:
          - Log in as rosa with the password Shelf-2024
          - Open Night Garden and add it to the shelf Holiday
          - Close the dialog and open the Holiday shelf
        expected: The shelf has Night Garden as well as Viaje al sur and Salt Harbour.
      - id: CW-19
        title: Top rated
        steps:
          - Log in as theo with the password Shelf-2024
          - Go to Top Rated Books
        expected: Fog Signal, Red Orbit and Salt Harbour are all listed.
      - id: CW-20
        title: Delete a shelf
        steps:
          - Log in as rosa with the password Shelf-2024
          - Open the shelf Gifts
          - Delete it and confirm
        expected:
          - Gifts is no longer in the sidebar
          - Book Club is still in the sidebar
      - id: CW-21
        title: 該当なしの検索
        steps:
          - rosa（パスワード Shelf-2024）でログインする
          - 検索欄に dragon と入力して「Search」を押す
        expected: 「No Results Found」と表示される。
      - id: CW-22
        title: Weak password for a new user
        steps:
          - Log in as admin with the password Shelf-2024
          - Admin > Add New User
          - Fill in the username victor, the email victor@library.example and the password abc
          - Save
        expected: An error says that the password does not comply with the validation rules.
      - id: CW-23
        title: Estado de lectura
        steps:
          - Entrar como rosa con la contraseña Shelf-2024
          - Abrir el libro Red Orbit
        expected: Las casillas «Read» y «Archive» están las dos sin marcar.
      - id: CW-24
        title: A series in order
        steps:
          - Log in as theo with the password Shelf-2024
          - Open Series, then Harbour Tales
        expected: The series has three books, all by Nora Quill, and Low Tide is number 3.
      - id: CW-25
        title: Library statistics
        steps:
          - Log in as admin with the password Shelf-2024
          - Open About
        expected: The statistics count 12 books, 7 authors and 2 series.
      - id: CW-26
        title: Private shelves stay private
        steps:
          - Log in as theo, password Shelf-2024
          - Look at the shelves in the sidebar
        expected: Book Club is there, marked as public. Holiday is not.
