name: Mezzanine
modules:
  - name: Mezzanine
    tests:
      - id: MZ-01
        title: Quick Blog
        steps:
          - Sign in at /admin/ (admin, seedling-42)
          - In the dashboard's Quick Blog box, enter the title Hedge cutting and the content Bring gloves
          - Click Save Draft
        expected: Hedge cutting was added successfully and is in the list of blog posts.
      - id: MZ-02
        title: Sign-up checks the passwords
        steps:
          - Click Sign up
          - Fill in first name Lea, last name Kim, email lea@garden.example and username lea
          - Type radish-11 as the password and radish-12 as its repetition, then submit the form
        expected: The form comes back with "Passwords do not match".
      - id: MZ-03
        title: Sidebar counts
        steps:
          - Open the blog as a visitor and look at the Authors box
        expected: Alan Reed has 4 posts.
      - id: MZ-04
        title: Site search
        steps:
          - search the site for compost
        expected: 2 results, Compost basics and Tomato blight
      - id: MZ-05
        title: Wrong password
        steps:
          - Try to log in as rosa with the password wrong-1
        expected: The login is refused with "Invalid username/email and password".
      - id: MZ-06
        title: Who does what
        steps:
          - Open the Committee page
        expected: Alan Reed is the chair and Rosa Marin keeps the keys.
      - id: MZ-07
        title: Older posts
        steps:
          - Open the Blog
          - Go to page 2
        expected: Only Pruning apple trees and Seed swap are in the main list, and the pager says Page 2 of 2.
      - id: MZ-08
        title: Kommentare lesen
        steps:
          - Im „Blog“ den Beitrag „Compost basics“ öffnen
        expected: Der Beitrag hat zwei Kommentare, einen von Ken und einen von Mira.
      - id: MZ-09
        title: A published post needs content
        steps:
          - Log in to /admin/ as admin, password seedling-42
          - Start a new blog post, give it the title Empty post and leave everything else as it is
          - Save
        expected: "The post is not saved: an error says that a field is required if the status is set to published."
      - id: MZ-10
        title: Events category
        steps:
          - Given I am on the Blog page
          - When I click the category Events
        expected: Then the posts in that category are Open day and Bees have arrived
      - id: MZ-11
        title: Gartenregeln
        steps:
          - Die Seite „Rules“ öffnen
        expected: Es gibt drei Regeln, und die letzte lautet „Dogs stay on a lead.“
      - id: MZ-12
        title: 庭の歴史
        steps:
          - 「About」ページを開く
        expected: 庭は2004年に設立されたと書かれている。
      - id: MZ-13
        title: Advice category
        steps:
          - Go to the blog and pick the category Advice
        expected:
          - Three posts are listed
          - The first is Tomato blight
      - id: MZ-14
        title: Drafts stay hidden
        steps:
          - Given I am not logged in
          - When I search for "closure"
        expected: Then no results are found
      - id: MZ-15
        title: Water tank post
        steps:
          - Go to Blog
          - Open New water tank
        expected:
          - The tank holds 3000 litres
          - The post has one comment
          - It was posted by Rosa Marin
      - id: MZ-16
        title: Price of a plot
        steps:
          - Click Plots
        expected: A medium plot has 45 square metres and a yearly fee of 60.
      - id: MZ-17
        title: Newest first
        steps:
          - Open Blog
        expected: The main list starts with Bees have arrived, and New water tank comes before Tomato blight.
      - id: MZ-18
        title: Delete a draft
        steps:
          - Go to /admin/ and log in as admin with seedling-42
          - Under Blog posts, open Old price list
          - Delete it and confirm
        expected: A message says it was deleted successfully, and the table of posts no longer has a row for it.
      - id: MZ-19
        title: Members' page
        steps:
          - Log in as rosa / seedling-42
          - Open Members
        expected: The shed code is 4711.
      - id: MZ-20
        title: Menú para visitantes
        steps:
          - Abre la página de inicio sin iniciar sesión
        expected: El menú incluye «Plots» y «Apply», pero no «Members».
      - id: MZ-21
        title: Join the waiting list
        steps:
          - Open Apply
          - Enter Ida Voss as the name and ida@garden.example as the email
          - Choose the plot size Large and tick Newsletter
          - Send the application
        expected: The site thanks me and promises an answer within ten days.
      - id: MZ-22
        title: Parcelas libres
        steps:
          - Abre «Plots»
        expected: En la columna «Free», la parcela «Large» tiene el valor 3.
      - id: MZ-23
        title: Defaults of the application form
        steps:
          - Click Apply and don't touch anything
        expected: Newsletter is unticked and the plot size is set to Small.
      - id: MZ-24
        title: Leave a comment
        steps:
          - Open the blog post Open day
          - Comment "I will bring cake" as Tom, tom@garden.example
        expected: The comment appears under the post with Tom's name.
      - id: MZ-25
        title: Users in the admin
        steps:
          - Log in at /admin/ with admin and seedling-42
          - Open the list of users
        expected: There are 2 users, and rosa's email address is admin@garden.example.
      - id: MZ-26
        title: ログアウト
        steps:
          - ユーザー名 rosa、パスワード seedling-42 でログインする
          - 「Members」を開く
          - 「Log out」をクリックする
        expected: 「Successfully logged out」と表示される。
