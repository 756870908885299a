name: Gitea
modules:
  - name: Gitea
    tests:
      - id: GI-01
        title: Leaving a comment
        steps:
          - Log in as mei (password orchard-2024)
          - Head over to /orchard/handbook/issues/2
          - Add the comment "Trains only, please"
        expected: The thread now has a comment by mei saying "Trains only, please".
      - id: GI-02
        title: Reporter of the slow total
        steps:
          - go to /orchard/shop
          - issues tab
        expected: '"Basket total is slow" was opened by ivan'
      - id: GI-03
        title: Price list preview
        steps:
          - Go to /orchard/shop
          - Open the file prices.csv
        expected:
          - Plum costs 2.10
          - Pear has a stock of 0
      - id: GI-04
        title: Label filter
        steps:
          - Open /orchard/shop/issues
          - Filter the list by the label bug
        expected: Two open issues remain, and Gift wrapping is not one of them.
      - id: GI-05
        title: Who explained the cause
        steps:
          - Visit /orchard/shop/issues
          - Open Basket forgets items and read through the discussion
        expected: The remark about the cookie expiring too early comes from tomas.
      - id: GI-06
        title: Oldest first
        steps:
          - Go to /orchard/shop/issues
          - Sort by Oldest
        expected: Basket forgets items is at the top and Gift wrapping comes last.
      - id: GI-07
        title: Labels of the first issue
        steps:
          - Go to /orchard/shop/issues
          - Open "Basket forgets items"
        expected: bug is its only label.
      - id: GI-08
        title: Milestone progress
        steps:
          - /orchard/shop/issues
          - Milestones
        expected: Spring is half done.
      - id: GI-09
        title: Beschreibung der Labels
        steps:
          - Öffne /orchard/shop/issues
          - Wechsle zu den Labels
        expected: Es gibt vier Labels, und urgent hat die Beschreibung „Something is broken“.
      - id: GI-10
        title: Private repository as a guest
        steps:
          - Without signing in, click Explore
          - Look through the repositories
        expected: shop and handbook are there, but payroll is not.
      - id: GI-11
        title: Búsqueda sin resultados
        steps:
          - Ir a /orchard/shop/issues
          - Buscar «mango» en las incidencias
        expected: No aparece ninguna incidencia en la lista.
      - id: GI-12
        title: Approval
        steps:
          - Go to /orchard/shop
          - Open Pull Requests
          - Open "Accept coupons"
        expected: mei has approved the changes.
      - id: GI-13
        title: Letzte Änderung einer Datei
        steps:
          - /orchard/shop aufrufen
          - Die Dateiliste ansehen
        expected: Bei prices.csv steht die Commit-Nachricht „Add the price list“.
      - id: GI-14
        title: Release badges
        steps:
          - Open /orchard/shop
          - Go to the releases
        expected: '"First harvest" is flagged as a pre-release.'
      - id: GI-15
        title: Sidebar of an issue
        steps:
          - Go to /orchard/shop/issues
          - Click "Pay by invoice"
        expected:
          - It is assigned to mei.
          - Its milestone is Summer.
          - No due date is set.
      - id: GI-16
        title: Open and closed counts
        steps:
          - Go to /orchard/shop
          - Open the Issues tab
        expected: 5 issues are open and 2 are closed.
      - id: GI-17
        title: 担当者のいない課題
        steps:
          - /orchard/shop/issues を開く
          - 「Explain delivery times」を開く
        expected:
          - 担当者は誰も割り当てられていない。
          - ラベルは docs である。
      - id: GI-18
        title: プルリクエストの件数
        steps:
          - /orchard/shop を開く
          - Pull Requests タブをクリックする
        expected: オープン中のプルリクエストは5件である。
      - id: GI-19
        title: Guests and comments
        steps:
          - Stay signed out and go to /orchard/shop/issues
          - Open Gift wrapping
        expected: There is no box to write a comment in; the page asks me to sign in instead.
      - id: GI-20
        title: Closing an issue
        steps:
          - Sign in as ivan with password orchard-2024
          - Go to /orchard/handbook/issues/4
          - Close the issue
        expected:
          - The issue is marked Closed.
          - The timeline says that nora closed it.
      - id: GI-21
        title: Searching issues
        steps:
          - Open /orchard/shop/issues
          - Search the issues for basket
        expected: The only hit is Basket forgets items.
      - id: GI-22
        title: Summer milestone
        steps:
          - Go to /orchard/shop/issues
          - Have a look at the milestones
        expected: Summer has 2 open and 2 closed issues.
      - id: GI-23
        title: Carpeta de código
        steps:
          - Entra en /orchard/shop
          - Abre la carpeta src
        expected: Contiene únicamente basket.py y tax.py.
      - id: GI-24
        title: Filing an issue
        steps:
          - Sign in as ivan, password orchard-2024
          - Go to /orchard/handbook/issues
          - Create a new issue titled "Bike storage"
        expected:
          - The page of the new issue Bike storage opens
          - Its state is Open
      - id: GI-25
        title: Wrong password
        steps:
          - Click Sign In
          - Try to get in as mei with the password not-my-password
        expected: I'm told that the credentials are wrong, and I'm still on the sign-in form.
      - id: GI-26
        title: Closed issues
        steps:
          - Given I am on /orchard/shop/issues
          - When I switch to the closed issues
        expected: Then only "Typo on the receipt" and "Tax is rounded twice" are listed
