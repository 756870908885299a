name: Gitea
modules:
  - name: Gitea
    tests:
      - id: GI-27
        title: Deleting a label
        steps:
          - Sign in as nora, password orchard-2024
          - Go to /orchard/handbook/labels
          - Delete the label outdated and confirm
        expected: Only legal and question are left.
      - id: GI-28
        title: アーカイブの案内
        steps:
          - Explore を開く
          - リポジトリ tomas/recipes を開く
        expected: このリポジトリがアーカイブ済みであることが表示される。
      - id: GI-29
        title: Pull request of a branch
        steps:
          - Visit /orchard/shop
          - Click on Branches
        expected: "The branch coupons is linked to pull request #9."
      - id: GI-30
        title: User name already taken
        steps:
          - Click Register
          - Fill in the username ivan, the email ivan2@example.com, and pears-and-plums as the password and its confirmation
          - Submit the form
        expected: Registration is refused because that username is in use.
      - id: GI-31
        title: Finding a user
        steps:
          - Click Explore
          - Switch to Users
          - Search for tanaka
        expected: Mei Tanaka is the one and only result.
      - id: GI-32
        title: Wer hat geschlossen
        steps:
          - /orchard/shop/issues öffnen
          - Zu den geschlossenen Issues wechseln
          - „Tax is rounded twice“ öffnen
        expected: Das Issue wurde von nora eröffnet und von mei geschlossen.
      - id: GI-33
        title: Página de la organización
        steps:
          - Ve a Explore
          - Abre la pestaña Organizations
          - Entra en orchard
        expected: La descripción es «Fruit, delivered» y la ubicación es Lisbon.
      - id: GI-34
        title: Members of a team
        steps:
          - Log in as nora with password orchard-2024
          - Go to /org/orchard/teams
          - Open the team Developers
        expected: Its members are ivan, mei and tomas.
      - id: GI-35
        title: Commit history
        steps:
          - Go to /orchard/shop
          - Click the link to the commits
        expected: There are three commits, the newest being "Add the basket".
      - id: GI-36
        title: ブランチの切り替え
        steps:
          - /orchard/shop を開く
          - ブランチを dark-theme に切り替える
        expected: ファイル一覧に dark.css があり、COUPONS.md はない。
      - id: GI-37
        title: Stargazers
        steps:
          - Open /orchard/shop
          - Click the number next to Star
        expected: Ivan Petrov and Tomas Ruiz have starred it; Mei Tanaka has not.
      - id: GI-38
        title: New repository
        steps:
          - Sign in as mei with the password orchard-2024
          - Go to /repo/create
          - Name the repository sketchbook and create it
        expected: I arrive on the page of mei/sketchbook.
      - id: GI-39
        title: Text eines Releases
        steps:
          - Gehe zu /orchard/shop
          - Öffne den Reiter Releases
        expected: „Second harvest“ wurde von nora veröffentlicht.
      - id: GI-40
        title: Renaming an issue
        steps:
          - Log in as nora, password orchard-2024
          - Go to /orchard/handbook/issues/3
          - Edit the title to "Hot desks" and save
        expected:
          - The title now reads Hot desks.
          - The timeline records that nora changed the title.
      - id: GI-41
        title: Author of a commit
        steps:
          - open /orchard/shop
          - open commit history
        expected: '"Add the price list" - author Mei Tanaka'
      - id: GI-42
        title: New milestone
        steps:
          - Sign in as nora (password orchard-2024)
          - Open /orchard/handbook/milestones
          - Create a milestone called Autumn
        expected: Autumn is listed, with 1 open issue.
      - id: GI-43
        title: Archived repositories
        steps:
          - Click Explore
          - Look at the list of repositories
        expected: orchard/handbook is marked as archived.
      - id: GI-44
        title: Reading source code
        steps:
          - Go to /orchard/shop
          - Open the src folder
          - Open basket.py
        expected: The first line sets LIMIT to 20.
      - id: GI-45
        title: Profile settings
        steps:
          - Log in as tomas, password orchard-2024
          - Open /user/settings
          - Put Valencia as the location and update the profile
        expected:
          - A message confirms the update.
          - The Location field still says Valencia.
      - id: GI-46
        title: Incidencias de un hito
        steps:
          - Ir a /orchard/shop/milestones
          - Abrir el hito Spring
        expected: Entre sus incidencias abiertas está «Pay by invoice».
      - id: GI-47
        title: Direction of a merge
        steps:
          - Go to /orchard/shop/pulls
          - Open Accept coupons
        expected: ivan wants to merge from main into coupons.
      - id: GI-48
        title: Work in progress
        steps:
          - Go to /orchard/shop/pulls
          - Open the pull request about the dark theme
        expected: The page points out that it is still a work in progress.
      - id: GI-49
        title: No access to payroll
        steps:
          - Sign in as tomas with password orchard-2024
          - Try to open /orchard/payroll
        expected: He gets a not-found page instead of the repository.
      - id: GI-50
        title: Branches
        steps:
          - Go to /orchard/shop
          - Open the list of branches
        expected:
          - main is the default branch.
          - Apart from it there are only coupons and dark-theme.
      - id: GI-51
        title: Assigned to mei
        steps:
          - Go to /orchard/shop/issues
          - Use the Assignee filter to pick mei
        expected: The open issues shown are "Basket forgets items" and "Basket total is slow".
      - id: GI-52
        title: Changed files
        steps:
          - Given pull request /orchard/shop/pulls/8 is open
          - When I go to Files Changed
        expected:
          - Then the diff covers COUPONS.md and src/coupon.py
          - And README.md is not part of it
