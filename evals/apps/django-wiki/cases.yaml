name: django-wiki
modules:
  - name: django-wiki
    tests:
      - id: WK-01
        title: 管理者は給与ページを読める
        steps:
          - ユーザー admin、パスワード rye-loaf-9 でログインする
          - 「Wages」を開く
        expected: 「Bakers get 17 an hour.」と表示され、「Edit」タブがある。
      - id: WK-02
        title: Bad password
        steps:
          - Log in as greta with the password rye-loaf-8
        expected: I stay on the login page and am asked to enter a correct username and password.
      - id: WK-03
        title: Registrierung mit Tippfehler
        steps:
          - Auf „Sign up“ klicken
          - Benutzername nina, E-Mail nina@bakery.invalid, Passwort Crust-7781 und als Bestätigung Crust-7718 eingeben
          - Das Formular absenden
        expected: Eine Fehlermeldung sagt, dass die beiden Passwörter nicht übereinstimmen.
      - id: WK-04
        title: Search
        steps:
          - Search the wiki for steam
        expected: "2 results: Deck Oven and Baguette"
      - id: WK-05
        title: Private article
        steps:
          - Sign in as paulo, password rye-loaf-9
          - Follow the Wages link on the front page
        expected: Permission is denied, and no hourly wage is shown.
      - id: WK-06
        title: Search for an allergen
        steps:
          - Type nuts in the search box and press Enter
        expected: The search returns two results, Walnut Bread and Rye Bread.
      - id: WK-07
        title: Who added water
        steps:
          - Open the change history of the Sourdough recipe
        expected: 'The revision "More water" is #2 and was made by greta.'
      - id: WK-08
        title: Búsqueda sin resultados
        steps:
          - Busca pretzel en la wiki
        expected: La página indica que hay 0 resultados.
      - id: WK-09
        title: Locked article
        steps:
          - Log in as greta (rye-loaf-9)
          - Open Hygiene rules
        expected: The article is labelled as locked. There is a View Source tab but no Edit tab.
      - id: WK-10
        title: Edit with a summary
        steps:
          - Log in as paulo with the password rye-loaf-9
          - Edit the notice "Delivery van" so that it reads "Park the van behind the shop.", with the summary "New spot", and save
          - Open its Changes tab
        expected: "The top revision is #2 by paulo, with the summary New spot."
      - id: WK-11
        title: Saving without a change
        steps:
          - Log in as paulo with the password rye-loaf-9
          - Go to Notices > Spare keys > Edit
          - Click "Save changes" without touching anything
        expected: The wiki reports that a new revision of the article was added.
      - id: WK-12
        title: Remove a notice
        steps:
          - Log in as greta, password rye-loaf-9
          - Delete the article "Lost apron" under Notices (the button is on its Edit page) and confirm
        expected: The article is reported as marked as deleted, and the article index of Notices no longer lists it.
      - id: WK-13
        title: History of a recipe
        steps:
          - Given I am not logged in
          - When I open the Sourdough recipe
          - And I click Changes
        expected: Then I see three revisions, and the newest is "Hotter oven" by greta
      - id: WK-14
        title: Rye bread advice
        steps:
          - Open the recipe for Rye Bread
        expected: It is baked for 60 minutes, contains caraway, and should be sliced on the day of baking.
      - id: WK-15
        title: Reihenfolge vor der Arbeit
        steps:
          - Öffne den Artikel „Hygiene rules“
        expected: Unter „Before work“ stehen drei Schritte, und „Wash your hands“ kommt vor „Put on a hairnet“.
      - id: WK-16
        title: Filter a level
        steps:
          - Open Recipes
          - In the dropdown beside the breadcrumbs that lists its sub-articles, choose "Browse articles in this level"
          - Filter the list by Bread
        expected: Only Rye Bread and Walnut Bread remain in the table.
      - id: WK-17
        title: Dearest item
        steps:
          - Open the Price list
        expected: The table has five items, and Walnut Bread has the highest shop price.
      - id: WK-18
        title: Log in and out
        steps:
          - Log in as paulo / rye-loaf-9
          - Log out through the user menu
        expected:
          - A message says that you are no longer logged in
          - The top bar offers "Log in" again
      - id: WK-19
        title: Recipe index
        steps:
          - Click Recipes
        expected: The article index lists Baguette, Rye Bread, Sourdough and Walnut Bread, in that order.
      - id: WK-20
        title: トップページの営業時間
        steps:
          - ログインせずにトップページの本文を読む
        expected: 店の開店時刻は 4:00 と書かれている。
      - id: WK-21
        title: Sourdough quantities
        steps:
          - Go to Recipes, then Sourdough
        expected: The recipe takes 1000 g of flour, 700 g of water and 20 g of salt.
      - id: WK-22
        title: Wholesale price
        steps:
          - Open the Price list
        expected: Rye Bread costs 4.80 wholesale.
      - id: WK-23
        title: Preview an edit
        steps:
          - Log in as greta, password rye-loaf-9
          - Edit the notice Summer party and replace its text with "The party is on 19 July."
          - Click Preview, without saving
        expected: The preview shows that the party is on 19 July.
      - id: WK-24
        title: Revisión del horno
        steps:
          - Entra en «Equipment»
          - Abre el artículo «Deck Oven»
        expected: El artículo dice que el horno se revisa cada marzo y que sus tres pisos tienen vapor.
      - id: WK-25
        title: Post a notice
        steps:
          - Log in as greta with rye-loaf-9
          - Create a new article below Notices, titled "Flour delivery", with the text "Flour arrives on Tuesdays."
        expected: A message confirms that the article was created, and it is shown with that text, under Notices in the breadcrumbs.
      - id: WK-26
        title: Address already taken
        steps:
          - Log in as greta with rye-loaf-9
          - Open Recipes and start a new article below it
          - Enter the title Dark Rye, then replace the slug with rye
          - Click Create article
        expected: The form complains that a slug named "rye" already exists.
