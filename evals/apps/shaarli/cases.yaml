name: Shaarli
modules:
  - name: Shaarli
    tests:
      - id: SH-01
        title: More links on a page
        steps:
          - Set Links per page to 50
        expected: Both Tortilla and Sourdough starter are on the same page.
      - id: SH-02
        title: Two tags at once
        steps:
          - Filter by the tags soup and vegan together
        expected:
          - Gazpacho and Lentil soup are listed
          - Miso soup is not
      - id: SH-03
        title: Añadir una etiqueta
        steps:
          - Inicia sesión como greta con la contraseña saffron-31
          - Busca «Cast iron care» y edítalo
          - Añade la etiqueta cleaning sin quitar la que ya tiene y guarda
        expected: «Cast iron care» lleva las etiquetas tools y cleaning.
      - id: SH-04
        title: Newest first
        steps:
          - Filter by the tag baking, not logged in
        expected: Pizza dough comes first, then Sourdough starter, then Rye bread.
      - id: SH-05
        title: Delete a bookmark
        steps:
          - Log in as greta with the password saffron-31
          - Delete "Old fondue set" and confirm
          - Search for fondue
        expected: No bookmark is found.
      - id: SH-06
        title: Correct a description
        steps:
          - Given I am logged in as greta (saffron-31)
          - When I edit the bookmark Green tea
          - And I replace its description with "Steep at 80 degrees." and apply the changes
        expected: Then Green tea reads "Steep at 80 degrees." and no longer mentions 70 degrees
      - id: SH-07
        title: タグクラウドから探す
        steps:
          - 「Tag cloud」を開く
          - 「japanese」をクリックする
        expected: 「Miso soup」だけが表示される。
      - id: SH-08
        title: Visitors cannot change anything
        steps:
          - Look at the home page as a visitor
        expected: There is a Login link, and the menu has no Tools entry.
      - id: SH-09
        title: Post a note
        steps:
          - Log in as greta with the password saffron-31
          - Click Shaare, leave the URL empty and continue
          - Give it the title "Oven service" and the description "Book it for May", then save
        expected: The list has an entry Oven service with the text Book it for May.
      - id: SH-10
        title: Tag counts
        steps:
          - Open the Tag cloud as a visitor
          - Switch to Most used
        expected: soup is counted 3 times and vegan 3 times.
      - id: SH-11
        title: Only private links
        steps:
          - "Sign in: greta / saffron-31"
          - Use the filter that displays only private links
        expected: Just two bookmarks remain, Supplier prices above Birthday cake for Tom.
      - id: SH-12
        title: Older bookmarks
        steps:
          - Go to the second page of bookmarks
        expected: Sourdough starter is the last one in the list.
      - id: SH-13
        title: Changing the password needs the old one
        steps:
          - Log in as greta with the password saffron-31
          - Open Tools, then Change password
          - Enter nutmeg as the current password and vanilla-99 as the new one, and submit
        expected: Shaarli refuses, saying the old password is not correct.
      - id: SH-14
        title: Tags of the pizza dough
        steps:
          - Find Pizza dough on the home page
        expected: It is tagged baking, italian and quick.
      - id: SH-15
        title: Private links stay private
        steps:
          - Without logging in, search for "Birthday"
        expected: The page says that nothing was found.
      - id: SH-16
        title: Nach Schlagwort filtern
        steps:
          - Beim Eintrag „Tortilla“ auf das Schlagwort „quick“ klicken
        expected: Es werden genau drei Einträge angezeigt, darunter „Miso soup“.
      - id: SH-17
        title: Rename a tag
        steps:
          - Log in as greta with the password saffron-31
          - Under Tools, open Manage tags
          - Rename the tag preserves to pantry
        expected: A message reports that the tag was renamed in 2 bookmarks.
      - id: SH-18
        title: Datum eines Eintrags
        steps:
          - Nach „Knife sharpening“ suchen
        expected: Der Eintrag empfiehlt 15 Grad und stammt vom 4. März 2024.
      - id: SH-19
        title: Edit form of a private link
        steps:
          - Log in as greta with the password saffron-31
          - Find Supplier prices and open it for editing
        expected: The Private box is ticked and the URL field holds https://recipes.example/supplier-prices.
      - id: SH-20
        title: Bad password
        steps:
          - Try to sign in as greta using the password paprika
        expected: "\"Wrong login/password.\" is shown and I am still on the login form."
      - id: SH-21
        title: Horario del mercado
        steps:
          - Busca «Market hours»
        expected: El marcador dice que el mercado abre los sábados de 7 a 15.
      - id: SH-22
        title: Text search looks at descriptions
        steps:
          - Type bread in the text search and submit
        expected: "Exactly two bookmarks come back: Rye bread and Sourdough starter."
      - id: SH-23
        title: Servings
        steps:
          - Search for soup
        expected: Miso soup serves 4.
      - id: SH-24
        title: Configuration
        steps:
          - Log in as greta with the password saffron-31
          - Go to Tools > Configure your Shaarli
        expected:
          - The title is Kitchen links
          - The option to check for updates is switched on
      - id: SH-25
        title: Search by word
        steps:
          - Search for lentil
        expected: One result, Lentil soup.
      - id: SH-26
        title: タグで絞り込む
        steps:
          - 「Filter by tag」に spanish と入力して検索する
        expected: 「Tortilla」と「Gazpacho」が表示され、どちらにも「vegan」タグが付いている。
