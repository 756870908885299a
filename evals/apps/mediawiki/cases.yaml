name: MediaWiki
modules:
  - name: MediaWiki
    tests:
      - id: MW-01
        title: Pacht einer Parzelle
        steps:
          - Die Seite „Plots“ öffnen
        expected: Die Parzelle B2 ist „vacant“, und in der Spalte „Rent“ steht bei ihr 95.
      - id: MW-02
        title: Table of contents
        steps:
          - Open Tomato
        expected: The contents list Sowing, Care, Pests and Harvest in that order, with Aphids and Slugs as subsections of Pests.
      - id: MW-03
        title: Follow a redirect
        steps:
          - Click All pages in the sidebar
          - Click Humus
        expected: The Compost article opens, with a note that I was redirected from Humus.
      - id: MW-04
        title: Tamaño de las categorías
        steps:
          - Abrir «Special pages»
          - Hacer clic en «Categories»
        expected: La categoría «Herbs» tiene 3 miembros.
      - id: MW-05
        title: Page information
        steps:
          - Open Tomato, then Page information in the sidebar
        expected:
          - Page creator is Ines
          - Latest editor is Kofi
          - Total number of edits is 2
      - id: MW-06
        title: Full-text search
        steps:
          - Search the wiki for frost
        expected: Exactly two pages are found, Basil and Leek.
      - id: MW-07
        title: カテゴリのページ
        steps:
          - 「Tomato」を開く
          - ページ下部のカテゴリ「Vegetables」をクリックする
        expected: このカテゴリには「Carrot」「Basil」「Tomato」の3ページがある。
      - id: MW-08
        title: Compare revisions
        steps:
          - Open the history of Tomato
          - Compare its two revisions
        expected: The sowing depth was changed from 3 cm to 1 cm.
      - id: MW-09
        title: Passwords must match
        steps:
          - Click Create account
          - Enter the username Petra, the password green-fingers-11 and, as confirmation, green-fingers-12
          - Submit the form
        expected: The form comes back with an error that the passwords do not match.
      - id: MW-10
        title: Who is an administrator
        steps:
          - Go to Special pages
          - Open the User list
        expected: Ines, Kofi and Yuki are all listed, and Kofi is an administrator.
      - id: MW-11
        title: What goes on the heap
        steps:
          - As a visitor, open the Compost page
        expected: Leaves, eggshells and citrus peel are all listed as allowed.
      - id: MW-12
        title: Edit with a summary
        steps:
          - Log in as Kofi with the password compost-heap-64
          - Open Tool shed from All pages
          - Edit the page, replacing its text with "The key is with Kofi."
          - Enter the summary "Key moved" and save
          - Look at the history
        expected: The top entry is by Kofi and has the summary Key moved.
      - id: MW-13
        title: Delete a page
        steps:
          - Log in as Admin (compost-heap-64)
          - Find Old price list under All pages and open it
          - Choose Delete from the More menu and confirm the deletion
        expected: The wiki says that "Old price list" has been deleted.
      - id: MW-14
        title: Sort the plots
        steps:
          - Open Plots
          - Sort the table by Area, smallest first
        expected: The plots are in the order C1, A2, B2, A1, B1.
      - id: MW-15
        title: ノートページ
        steps:
          - 「Tomato」を開く
          - 「Discussion」タブをクリックする
        expected: 見出しは「Talk:Tomato」で、「Blight」という節がある。
      - id: MW-16
        title: Falsches Passwort
        steps:
          - Versuchen, sich als Ines mit dem Passwort compost anzumelden
        expected: Die Meldung „Incorrect username or password entered“ erscheint.
      - id: MW-17
        title: Crear un artículo
        steps:
          - Iniciar sesión como Ines con la contraseña compost-heap-64
          - Buscar «Rhubarb» y seguir el enlace para crear la página
          - Escribir «Do not eat the leaves.» y guardar
        expected: Se muestra el artículo «Rhubarb» con ese texto.
      - id: MW-18
        title: Rename a page
        steps:
          - Log in as Yuki with compost-heap-64
          - Open Rain barrel from the list of all pages
          - Move the page to the title Water butt
        expected: The move is confirmed, and a redirect has been created.
      - id: MW-19
        title: Backlinks
        steps:
          - Open Compost
          - Click "What links here"
        expected: Tomato, Leek and Humus are listed, and Leek is marked as a redirect page.
      - id: MW-20
        title: Preview an edit
        steps:
          - Log in as Yuki, password compost-heap-64
          - Open Pond via All pages and click Edit
          - Replace the text with "The pond has frogs."
          - Click Show preview
        expected:
          - The preview shows the sentence about frogs
          - A notice says that the changes have not been published yet
      - id: MW-21
        title: Log out
        steps:
          - Log in as Kofi / compost-heap-64
          - Click Log out
        expected: The page says I am now logged out and offers the Log in link again.
      - id: MW-22
        title: Watch a page
        steps:
          - Log in as Ines, password compost-heap-64
          - Open Seed swap
          - Add it to the watchlist with the star
        expected: A message says that Seed swap has been added to the watchlist.
      - id: MW-23
        title: Opening hours
        steps:
          - Read the main page
        expected: The garden opens at 8:00 on Sundays.
      - id: MW-24
        title: Last change to an article
        steps:
          - Go to the Tomato article
          - Click View history
        expected: There are two revisions, and the newer one is by Ines with the summary "Correct the depth".
      - id: MW-25
        title: Protected page
        steps:
          - Given I am logged in as Yuki with the password compost-heap-64
          - When I open Club rules
        expected: Then there is a View source tab but no Edit tab
      - id: MW-26
        title: Advice on slugs
        steps:
          - Open the Tomato article and read the section on slugs
        expected: It recommends both copper tape and pellets.
