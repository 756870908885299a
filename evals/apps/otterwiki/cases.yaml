name: Otter Wiki
modules:
  - name: Otter Wiki
    tests:
      - id: OW-01
        title: Opening hours
        steps:
          - Open the wiki
        expected: The home page says that the shop opens at 6:30 on weekdays.
      - id: OW-02
        title: Dairy phone number
        steps:
          - Go to the Suppliers page
        expected: Hillside Dairy delivers butter on Tuesday and has the phone number 555-0110.
      - id: OW-03
        title: Search across pages
        steps:
          - Search the wiki for butter
        expected: Two pages match, the croissant recipe and Suppliers.
      - id: OW-04
        title: Write a new page
        steps:
          - Log in as felix@bakery.example with the password rye-and-salt
          - Create a page called Oven Care
          - Add the line "Descale the steam pipe every month." to it
          - Save it with the commit message "first version"
        expected: The Oven Care page is displayed with the sentence about descaling, and the sidebar lists it.
      - id: OW-05
        title: Steps of the sourdough
        steps:
          - Follow the Sourdough link on the home page
        expected: The method has four steps, in the order Mix, Shape, Fold, Proof overnight.
      - id: OW-06
        title: Wrong password
        steps:
          - Open Login from the menu at the top right
          - Try paul@bakery.example with the password wheat-and-sugar
        expected: A message says the email address or password is invalid.
      - id: OW-07
        title: Allergene nachschlagen
        steps:
          - Die Seite „Allergens“ öffnen
        expected: Beim Macaron steht unter „Nuts“ yes und unter „Gluten“ no.
      - id: OW-08
        title: Who changed the recipe
        steps:
          - Given I am reading the Sourdough recipe
          - When I open its History from the three-dot menu
        expected: Then there are two revisions, and "Raise the oven temperature" was made by Felix Moreau
      - id: OW-09
        title: Compare two revisions
        steps:
          - Open the Sourdough page and go to its history
          - Compare the two revisions
        expected: The diff shows the baking temperature going from 230 to 245 degrees.
      - id: OW-10
        title: Rename a page
        steps:
          - Log in as paul@bakery.example with the password rye-and-salt
          - Rename the page Van to Delivery Bike
        expected:
          - The sidebar lists Delivery Bike
          - The sidebar has no page called Van any more
      - id: OW-11
        title: Closing tasks
        steps:
          - Open Closing Checklist
        expected: '"Empty the till" and "Sweep the floor" are ticked, "Lock the back door" is not.'
      - id: OW-12
        title: Búsqueda sin resultados
        steps:
          - Buscar la palabra chocolate en el wiki
        expected: No se encuentra ninguna página.
      - id: OW-13
        title: Delete a page
        steps:
          - Sign in (greta@bakery.example / rye-and-salt)
          - Delete the Old Prices page
          - Click A - Z
        expected: Old Prices is gone from the index, while Noticeboard is still in it.
      - id: OW-14
        title: レシピの焼き時間
        steps:
          - 「A - Z」をクリックする
          - 「Pretzel」を開く
        expected: 220度で18分焼くと書かれている。
      - id: OW-15
        title: Add a notice
        steps:
          - Log in as amina@bakery.example, password rye-and-salt
          - Open the Noticeboard and edit it
          - "At the end, add a new line: Staff lunch is on Friday."
          - Save, with "lunch" as the commit message
        expected: The page has both the old notice about the blue apron and the new one about the staff lunch.
      - id: OW-16
        title: Link to an unwritten page
        steps:
          - As a visitor, click Holiday Plan on the home page
        expected: The wiki says that the page was not found.
      - id: OW-17
        title: Administrators
        steps:
          - Log in as greta@bakery.example with the password rye-and-salt
          - Open Settings, then User Management
        expected: Greta Lind and Felix Moreau both have Approved and Admin ticked.
      - id: OW-18
        title: Passwörter stimmen nicht überein
        steps:
          - Als felix@bakery.example mit dem Passwort rye-and-salt anmelden
          - „Settings“ öffnen
          - Bei „New Password“ poppyseed-1 und bei „Confirm password“ poppyseed-2 eingeben
          - Auf „Update Password“ klicken
        expected: Eine Meldung sagt, dass die Passwörter nicht übereinstimmen.
      - id: OW-19
        title: Attached terms
        steps:
          - Open Suppliers
          - Show the attachments of the page
        expected: There is one attachment, terms.txt, and Greta Lind is its author.
      - id: OW-20
        title: Case-sensitive search
        steps:
          - Search for butter
          - Tick "Match case" and search again
        expected: Only Suppliers is left in the results.
      - id: OW-21
        title: 目次の確認
        steps:
          - ホームの「Sourdough」リンクをクリックする
        expected: 「On this page」に Ingredients、Method、Baking がこの順で並んでいる。
      - id: OW-22
        title: Preview before saving
        steps:
          - Log in as paul@bakery.example with the password rye-and-salt
          - Start editing Uniforms
          - "Append a new line with the text: Caps are **mandatory**"
          - Click Preview, but do not save
        expected: The preview reads "Caps are mandatory", without the asterisks.
      - id: OW-23
        title: Cantidades de la masa madre
        steps:
          - Abrir la receta «Sourdough»
        expected: La receta da para 8 panes y lleva 4000 gramos de «Rye flour».
      - id: OW-24
        title: Visitors only read
        steps:
          - Look at the sidebar without logging in
        expected: It offers Home and A - Z, but no "Create page".
      - id: OW-25
        title: Changelog entry
        steps:
          - Open the Changelog from the menu
        expected: The entry "List the allergens" is by Amina Yusuf and is dated 2024-05-05.
      - id: OW-26
        title: Log out
        steps:
          - Log in as amina@bakery.example with the password rye-and-salt
          - Log out again
          - Open the menu at the top right
        expected: The menu offers Login and no longer Logout.
