name: Wagtail
modules:
  - name: Wagtail
    tests:
      - id: WA-01
        title: Slug of a page
        steps:
          - Sign in as admin with the password gallery-2024
          - Go to /admin/pages/8/ and edit Opening Hours
          - Open the Promote tab
        expected: The slug is opening-times.
      - id: WA-02
        title: Archivo del informe anual
        steps:
          - Entrar como admin con la contraseña gallery-2024
          - Abrir Documents
        expected: El archivo de «Annual report» se llama report-2024.txt.
      - id: WA-03
        title: タイトル順の並べ替え
        steps:
          - admin / gallery-2024 でサインインする
          - /admin/pages/3/ を開く
          - 列見出しの「Title」をクリックする
        expected: 先頭は Deep Sea で、最後は Steam Age である。
      - id: WA-04
        title: Editors have no settings
        steps:
          - Sign in as edith, password gallery-2024
        expected: The side menu has Documents but no Settings.
      - id: WA-05
        title: Delete a page
        steps:
          - Sign in as admin with the password gallery-2024
          - Open /admin/pages/12/
          - Delete Lost Umbrella through its options menu, and confirm
        expected:
          - A message confirms the deletion.
          - The table no longer has a row for Lost Umbrella.
      - id: WA-06
        title: Taking a page offline
        steps:
          - Sign in as admin with the password gallery-2024
          - Open /admin/pages/12/
          - In the options of Roof Repairs choose Unpublish
          - Confirm
        expected: Roof Repairs still has the status live.
      - id: WA-07
        title: グループの数
        steps:
          - admin / gallery-2024 でサインインする
          - Settings から Groups を開く
        expected: グループは3つある。
      - id: WA-08
        title: Roles of Milo
        steps:
          - Sign in as admin with the password gallery-2024
          - Open Settings, then Users
          - Open Milo Grant and switch to the Roles tab
        expected: The group Editors is ticked.
      - id: WA-09
        title: Einziger Administrator
        steps:
          - Melde dich als admin an (Passwort gallery-2024)
          - Öffne /admin/users/
        expected: Milo Grant hat die Zugriffsstufe „Admin“.
      - id: WA-10
        title: Inactive account
        steps:
          - Try to sign in as petra with the password gallery-2024
        expected: I stay on the sign-in page and get an error.
      - id: WA-11
        title: Passwords must match
        steps:
          - Sign in as admin with the password gallery-2024
          - Go to /admin/users/new/
          - Enter the username tom, the email tom@museum.example, first name Tom and last name Reed
          - Type river-stone-1 as the password and river-stone-2 as its confirmation
          - Submit the form
        expected: I am told that the two passwords do not match.
      - id: WA-12
        title: Retitle a document
        steps:
          - Sign in as admin with the password gallery-2024
          - Open Documents and click Teacher notes
          - Change the title to Teacher guide and save
        expected: The documents include Teacher guide, whose file is still notes.txt.
      - id: WA-13
        title: Draft a news item
        steps:
          - Sign in as admin with the password gallery-2024
          - Go to /admin/pages/12/ and add a child page
          - Give it the title Winter Talks
          - Save it as a draft
          - Go to /admin/pages/12/ again
        expected: Winter Talks is listed as a draft.
      - id: WA-14
        title: Find a page
        steps:
          - "log in: admin / gallery-2024"
          - search all pages for Roman
        expected: Roman Coins is found, with Exhibitions as its parent
      - id: WA-15
        title: Neue Sammlung
        steps:
          - Als admin mit dem Passwort gallery-2024 anmelden
          - Unter Settings die Collections öffnen
          - Eine Collection namens Archive mit dem Parent „Root“ anlegen
        expected: Archive steht in der Liste, und zwar vor Press.
      - id: WA-16
        title: Search the users
        steps:
          - Sign in as admin with the password gallery-2024
          - Open /admin/users/
          - Search the users for Lang
        expected: Edith Lang is the only user listed.
      - id: WA-17
        title: Cerrar la sesión
        steps:
          - Inicia sesión como edith con la contraseña gallery-2024
          - Cierra la sesión desde el menú de la cuenta, abajo a la izquierda
        expected: Vuelve a aparecer el formulario de inicio de sesión.
      - id: WA-18
        title: Add a redirect
        steps:
          - Sign in as admin with the password gallery-2024
          - Go to /admin/redirects/ and click Add redirect
          - Redirect from /shop to the URL https://shop.example/
          - Create it
        expected: The list has a redirect from /shop to https://shop.example/.
      - id: WA-19
        title: Pages under Visit
        steps:
          - Sign in as admin with the password gallery-2024
          - Open /admin/pages/8/
        expected: "Visit has three child pages: Opening Hours, Tickets and Getting Here."
      - id: WA-20
        title: Kind of the ocean redirect
        steps:
          - Given I am signed in as admin (gallery-2024)
          - When I open Settings > Redirects
        expected: Then the redirect from /ocean to Deep Sea is permanent
      - id: WA-21
        title: All exhibitions are live
        steps:
          - Sign in as admin with the password gallery-2024
          - Go to /admin/pages/3/
        expected: Every page listed under Exhibitions is live.
      - id: WA-22
        title: Redirect targets
        steps:
          - Sign in as admin with the password gallery-2024
          - Open Redirects from the Settings menu
        expected: /prices leads to Tickets and is permanent.
      - id: WA-23
        title: Dashboard summary
        steps:
          - Sign in as admin with the password gallery-2024
        expected: The dashboard is headed City Museum and counts 5 documents.
      - id: WA-24
        title: No images yet
        steps:
          - As the admin (password gallery-2024) I want to see the image library
        expected: It tells me that no images have been uploaded.
      - id: WA-25
        title: Publish a draft
        steps:
          - Sign in as admin with the password gallery-2024
          - Open /admin/pages/12/ and click New Director to edit it
          - Publish it from the menu next to Save draft
        expected: A message says that the page New Director has been published.
      - id: WA-26
        title: Collection of the quiz
        steps:
          - Sign in as admin / gallery-2024
          - Click Documents
        expected: Quiz sheet belongs to the collection Press.
