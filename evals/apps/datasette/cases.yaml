name: Datasette
modules:
  - name: Datasette
    tests:
      - id: DS-01
        title: Filter on a number
        steps:
          - Open the table books
          - Add the filter copies = 0 and apply it
        expected:
          - Glass Harbour and The Ninth Key are listed.
          - Small Engines is not.
      - id: DS-02
        title: Stored query with a parameter
        steps:
          - Open the library database
          - Choose the query "Books by author"
          - Run it for the author Rita Kovac
        expected: The results are Bread and Stone, Small Engines and Under the Ice, in that order.
      - id: DS-03
        title: Libros recientes
        steps:
          - Abrir la tabla books
          - Filtrar por year > 2020
        expected: El resultado incluye «Quiet Numbers».
      - id: DS-04
        title: Sitzplätze der Zweigstelle
        steps:
          - Öffne die Tabelle branches
        expected: Hilltop wurde 2011 eröffnet und hat 45 Sitzplätze.
      - id: DS-05
        title: Everyone has an email address
        steps:
          - Open the members table
        expected: Every member has something in the email column.
      - id: DS-06
        title: Copies of Night Ferry
        steps:
          - Open the books table
        expected: The library owns 5 copies of Night Ferry.
      - id: DS-07
        title: Follow a book to its branch
        steps:
          - In the books table, click the branch of Winter Orchard
        expected: The branch page gives the street as 7 Beacon Road.
      - id: DS-08
        title: Socios sin deudas
        steps:
          - Abre la base de datos library
          - Abre la consulta «Outstanding fees»
        expected: Cleo Marsh debe 1.2 y Alma Reyes no figura en el resultado.
      - id: DS-09
        title: Free SQL cannot delete
        steps:
          - Open the library database
          - "Replace the text in the SQL editor with: delete from members"
          - Run SQL
        expected: It is refused because the statement must be a SELECT.
      - id: DS-10
        title: Loans of one member
        steps:
          - Open members
          - Click the id of Ben Fischer
        expected: His page links to 2 rows in loans.
      - id: DS-11
        title: Oldest first
        steps:
          - Open books
          - Click the year column heading
        expected: Bread and Stone is now the first book in the table.
      - id: DS-12
        title: Voting
        steps:
          - As a reader I open "Vote for a suggestion" in the library database
          - I vote for the title Chess for Two
        expected:
          - I see "Vote counted".
          - Chess for Two now has 9 votes.
      - id: DS-13
        title: Nothing found
        steps:
          - Open books and search for zeppelin
        expected: The page reports 0 rows and lists no book.
      - id: DS-14
        title: Crime shelf
        steps:
          - open /library/books?_facet=genre
          - click Crime in the genre facet
        expected: 3 rows are left, all of them by Paul Ekman
      - id: DS-15
        title: Table sizes
        steps:
          - Open the library database
        expected: books has 14 rows and loans has 26.
      - id: DS-16
        title: Second page of loans
        steps:
          - Open loans
          - Go to the next page
        expected: The table shows six loans, starting with id 21.
      - id: DS-17
        title: Hide a column
        steps:
          - Open the members table
          - Open the cog menu of the email column
          - Choose "Hide this column"
        expected: The table has no email column any more, but still has plan.
      - id: DS-18
        title: Search the catalogue
        steps:
          - Go to books
          - Search for winter
        expected: Two books are found, Winter Orchard and Winter Light.
      - id: DS-19
        title: Suggesting a title again
        steps:
          - Open the library database and pick "Suggest a book"
          - Submit the title Old Bridges
        expected: A message says the suggestion was saved.
      - id: DS-20
        title: Export defaults
        steps:
          - Open the loans table and scroll down to Advanced export
        expected: '"expand labels" is ticked, while "download file" is not.'
      - id: DS-21
        title: 著者で検索
        steps:
          - books テーブルを開く
          - 「Duarte」で検索する
        expected: 結果は2件で、どちらも著者は Ines Duarte である。
      - id: DS-22
        title: Genre facet
        steps:
          - Open the books table
          - Among the suggested facets, pick genre
        expected: The facet counts 4 for Science and 2 for Travel.
      - id: DS-23
        title: Who owes the most
        steps:
          - From the library database page, open Outstanding fees
        expected: Ben Fischer is at the top of the results.
      - id: DS-24
        title: Suggest a title
        steps:
          - Go to /library/suggest
          - Enter Moon Gardening as the title and run the query
          - Open /library/suggestions
        expected: Moon Gardening is on the list with 1 vote.
      - id: DS-25
        title: 提案の保存
        steps:
          - /library/suggest を開く
          - title に「Tea Ceremony」と入力する
          - 「Run SQL」を押す
        expected: 提案が保存されたというメッセージが表示される。
      - id: DS-26
        title: Überfällige Ausleihen
        steps:
          - Die Tabelle loans öffnen
          - Nach status = overdue filtern
        expected: Es bleiben genau vier Zeilen übrig, alle mit dem Status overdue.
