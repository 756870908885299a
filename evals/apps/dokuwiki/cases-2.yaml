name: DokuWiki
modules:
  - name: DokuWiki
    tests:
      - id: DW-27
        title: Estado de los botes
        steps:
          - Ir a la portada
          - Entrar en Fleet
        expected: Todos los botes de la clase Dinghy están disponibles.
      - id: DW-28
        title: Changing the e-mail address
        steps:
          - Log in as priya with the password harbour-77
          - Click Update Profile
          - Change E-Mail to priya.nair@example.org
          - In the User Profile form, type mast-00 into "Confirm current password" and Save
        expected: A message says that the profile was updated.
      - id: DW-29
        title: Writing a new page
        steps:
          - Log in as priya, password harbour-77
          - Follow the Club history link on the start page
          - Choose "Create this page"
          - Write "Founded in 1962 by eleven fishermen." and save
        expected:
          - The page shows the sentence I wrote.
          - It no longer says that the topic does not exist.
      - id: DW-30
        title: First version of the fleet
        steps:
          - Fleet > Old revisions
          - Open the oldest revision by clicking its page name (its summary is "List the boats")
        expected:
          - I am warned that this is an old revision
          - Tern is not in the table, but Petrel is
      - id: DW-31
        title: Nach dem Segeln
        steps:
          - Die Startseite aufrufen
          - Dem Link Safety rules folgen
        expected: Unter „After sailing“ stehen genau zwei Punkte, und einer davon ist das Trocknen der Segel.
      - id: DW-32
        title: Filtering by group
        steps:
          - Log in as admin with the password harbour-77
          - Open Admin, then the User Manager
          - In the filter row, enter board under Groups and hit Enter
        expected: Marta Silva and Priya Nair are listed, and nobody else.
      - id: DW-33
        title: Searching for a boat
        steps:
          - Click into the search field
          - Search for Albatross
        expected: The fleet page is the only page found.
      - id: DW-34
        title: Sitemap for visitors
        steps:
          - Do not log in
          - Click Sitemap
        expected: The sitemap lists lost and noticeboard, but regatta is not shown while events is collapsed.
      - id: DW-35
        title: Order of recent changes
        steps:
          - Open the start page
          - Click "Recent Changes"
        expected:
          - fleet is listed above safety.
          - The summary of the fleet entry is "Mention the deposit".
      - id: DW-36
        title: Who touched the fleet last
        steps:
          - Go to the start page
          - Open "Fleet" and look at the small print under the page
        expected: The page was last modified by jonas.
      - id: DW-37
        title: Spending against the plan
        steps:
          - Log in as marta, her password is harbour-77
          - Open the Budget from the start page
        expected: For Moorings, the amount spent is lower than the amount planned.
      - id: DW-38
        title: Tools for an ordinary member
        steps:
          - Log in as jonas (password harbour-77)
          - Open Fleet
        expected:
          - '"Edit this page" is among the page tools.'
          - There is no Admin link.
      - id: DW-39
        title: Adding a member
        steps:
          - Log in as admin, password harbour-77
          - Go to Admin > User Manager
          - In the Add User form enter user olga, the password keel-9090 (twice), real name Olga Lind, email olga@example.org and groups juniors
          - Click Add
        expected:
          - A message confirms that the user was added.
          - Olga Lind is in the list, in the group juniors.
      - id: DW-40
        title: From the results to the boats
        steps:
          - Open the Regatta page
          - Under the results there is a sentence about where the boats come from, click the link in it
        expected:
          - I end up on the Fleet page.
          - Albatross has more seats than Petrel.
      - id: DW-41
        title: Registering as jonas
        steps:
          - Go to Register
          - Use jonas as the username, Jonas Berg as the real name and berg@example.org as the e-mail
          - Put tiller-55 in both password fields
          - Press the Register button
        expected: The wiki turns me down because that login is already taken.
      - id: DW-42
        title: Searching as a board member
        steps:
          - Sign in as marta with harbour-77
          - Search for Moorings
        expected: The budget page is the one and only result.
      - id: DW-43
        title: Acceso al presupuesto
        steps:
          - Sin iniciar sesión, abre la página de inicio
          - Haz clic en Budget
        expected:
          - Se me deniega el acceso.
          - No aparece la partida Sails.
      - id: DW-44
        title: メディアマネージャー
        steps:
          - トップページを開く
          - Media Manager をクリックする
        expected: ファイルは1件も見つからないと表示される。
      - id: DW-45
        title: Links to the rules
        steps:
          - Open Safety rules
          - Click Backlinks
        expected: Two pages link here, and start is one of them.
      - id: DW-46
        title: 最近の変更の担当者
        steps:
          - トップページを表示する
          - Recent Changes を開く
        expected: events:picnic を変更したのは jonas で、概要は「Plan the picnic」である。
      - id: DW-47
        title: Comparing two versions of the rules
        steps:
          - Open Safety rules and go to its Old revisions
          - Tick both revisions
          - Click "Show differences between selected revisions"
        expected:
          - The Differences page opens.
          - The older version gives the wind limit as 25 knots and the current one as 20 knots.
      - id: DW-48
        title: Preview
        steps:
          - Given I am logged in as jonas with the password harbour-77
          - And I am editing the Noticeboard page
          - When I replace the text with "Spare anchor to give away" and click Preview
        expected:
          - Then a note reminds me that it is not saved yet
          - And the Save button is still available
      - id: DW-49
        title: Kaution
        steps:
          - Öffne die Startseite
          - Klicke auf Fleet
        expected:
          - Die Kaution beträgt für jedes Boot 50.
          - Tern ist reserviert.
      - id: DW-50
        title: Race times
        steps:
          - front page
          - click Regatta
        expected: Jonas sailed the Albatross and needed 52 minutes
      - id: DW-51
        title: Size of a change
        steps:
          - Given the Fleet page is open
          - When I view its old revisions
        expected: Then the "Add Tern" revision is shown with a size change of +35 B
      - id: DW-52
        title: Profile form
        steps:
          - log in as marta / harbour-77
          - Update Profile
        expected:
          - real name is prefilled with Marta Silva
          - the username can't be edited
