name: DokuWiki
modules:
  - name: DokuWiki
    tests:
      - id: DW-01
        title: Bad password
        steps:
          - Given I am on the login page
          - When I try to log in as jonas with the password anchor-00
        expected:
          - Then I am told that the credentials were wrong
          - And the login form is still there
      - id: DW-02
        title: Cerrar la sesión
        steps:
          - Inicia sesión como priya con la contraseña harbour-77
          - Pulsa Log Out
        expected:
          - Vuelve a aparecer el enlace Log In.
          - El nombre Priya Nair ya no se ve.
      - id: DW-03
        title: Source view for visitors
        steps:
          - Without logging in, open the Picnic page
          - Click "Show pagesource"
        expected:
          - A note explains that the page is read only.
          - No Save button is offered.
      - id: DW-04
        title: State of a dinghy
        steps:
          - Go to the start page
          - open Fleet
        expected: The boat named Gull II is in repair
      - id: DW-05
        title: History of the rules
        steps:
          - Open "Safety rules"
          - Click "Old revisions" in the page tools
        expected: It was priya who made the change "Lower the wind limit".
      - id: DW-06
        title: Filtering users
        steps:
          - Log in as admin with harbour-77
          - Admin > User Manager
          - Type crew into the filter box under the Groups column and press Enter
        expected: Only Jonas Weber is left in the user list.
      - id: DW-07
        title: Sitemap namespaces
        steps:
          - Open the Sitemap
          - Expand the events namespace
        expected: The only pages under events are picnic and regatta.
      - id: DW-08
        title: Who added a boat
        steps:
          - Open the Fleet page
          - Bring up its old revisions
        expected:
          - Three revisions are listed, counting the current one.
          - The change "Add Tern" was made by jonas.
      - id: DW-09
        title: Cambios recientes
        steps:
          - Ir a la página de inicio
          - Abrir Recent Changes
        expected: El cambio de events:regatta lo hizo jonas, con el resumen "Publish results".
      - id: DW-10
        title: Search as a visitor
        steps:
          - Stay logged out
          - Search the wiki for Moorings
        expected: The wiki reports that it found nothing.
      - id: DW-11
        title: Posting a notice
        steps:
          - Log in as jonas with password harbour-77
          - Open the Noticeboard and edit the page
          - Replace the whole text with "Trailer wanted for June."
          - Save
        expected:
          - The page now reads "Trailer wanted for June."
          - The oars are no longer mentioned.
          - The line under the page names jonas as the last one to modify it.
      - id: DW-12
        title: Cancelling an edit
        steps:
          - Log in as marta, password harbour-77
          - Open Picnic and click Edit this page
          - Don't change anything, just press Cancel
        expected:
          - The editor is gone.
          - The page still says that we meet at the lighthouse.
      - id: DW-13
        title: Checklist order
        steps:
          - Go to the start page
          - Open Safety rules
        expected: Under "Before sailing", putting on a life jacket comes before signing the logbook.
      - id: DW-14
        title: Boat fees
        steps:
          - Start on the front page
          - Follow the Fleet link
        expected:
          - Petrel is a catamaran with 4 seats.
          - Its fee is 30.
      - id: DW-15
        title: A page nobody wrote yet
        steps:
          - Go to the front page without logging in
          - Click on Club history
        expected: I land on a page saying that this topic does not exist yet.
      - id: DW-16
        title: 安全規則の目次
        steps:
          - トップページを表示する
          - Safety rules のページを開く
        expected:
          - 目次に「On the water」という項目がある。
          - 本文には、風速が20ノットを超えたら陸にとどまるよう書かれている。
      - id: DW-17
        title: ボートの数
        steps:
          - トップページを開く
          - 「Fleet」のリンクをクリックする
        expected: 表に載っているボートは全部で6艇である。
      - id: DW-18
        title: Registering with two different passwords
        steps:
          - Click Register
          - Fill in username sam, real name Sam Reed and e-mail sam@example.org
          - Type rudder-11 as the password, but rudder-12 in the "once again" field
          - Send the form
        expected: An error tells me that the two passwords don't match.
      - id: DW-19
        title: Pages that link to the fleet
        steps:
          - Open Fleet
          - Choose Backlinks from the page tools
        expected: The backlinks list includes both start and events:picnic.
      - id: DW-20
        title: Hinweise zum Picknick
        steps:
          - Zur Startseite gehen
          - Die Seite Picnic aufrufen
        expected: Laut der Seite trifft man sich am Leuchtturm, und Hunde sind erlaubt.
      - id: DW-21
        title: Budget for a crew member
        steps:
          - Log in as jonas / harbour-77
          - From the start page, follow the Budget link
        expected: Jonas is allowed to read the budget page.
      - id: DW-22
        title: Full-text search
        steps:
          - type jacket in the search box
          - hit Enter
        expected: "exactly two pages found: safety and picnic"
      - id: DW-23
        title: Signing in
        steps:
          - Click "Log In"
          - Enter marta as the username and harbour-77 as the password
          - Submit the form
        expected:
          - The header says that Marta Silva is logged in.
          - There is a Log Out link and no Log In link any more.
      - id: DW-24
        title: Money spent
        steps:
          - Sign in as priya, her password is harbour-77
          - Have a look at the Budget page, it is linked from the start page
        expected: The amount spent on Sails is 1200.
      - id: DW-25
        title: Groups in the user manager
        steps:
          - Log in as admin (password harbour-77)
          - Go to Admin
          - Open the User Manager
        expected:
          - priya belongs to both crew and board
          - jonas is not in the board group
      - id: DW-26
        title: Ergebnis der Regatta
        steps:
          - Die Startseite öffnen
          - Auf „Regatta“ klicken
        expected:
          - Priya hat mit der Petrel den ersten Platz belegt.
          - Marta steht in der Tabelle an letzter Stelle.
