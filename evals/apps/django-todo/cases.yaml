name: django-todo
modules:
  - name: django-todo
    tests:
      - id: TD-01
        title: Search covers notes
        steps:
          - Log in as rosa with the password curtain-58
          - Type ladder into the search box and press Search
        expected:
          - Focus the front spots and Borrow a ladder are found
          - Neither of them is complete
      - id: TD-02
        title: Ticket numbers in the note
        steps:
          - Log in as dana, password curtain-58
          - Open Box office, then Print the season tickets
        expected: The task is not completed, is assigned to Dana Novak, and its note asks for 240 tickets for students.
      - id: TD-03
        title: Comment on a task
        steps:
          - Log in as ben with curtain-58
          - Open Paint the shield in the Props list
          - Leave the comment "Gold paint is in the cellar"
        expected: The comment is shown under ben's name and the page no longer says that there are no comments.
      - id: TD-04
        title: 自分のタスク
        steps:
          - ユーザー名 ben、パスワード curtain-58 でログインする
          - 「My Tasks」をクリックする
        expected: 「Focus the front spots」と「Label the dimmer rack」の2件だけが表示される。
      - id: TD-05
        title: Delete a task
        steps:
          - Log in as ben, password curtain-58
          - In Workshop, open the task Sweep the loft
          - Delete it and confirm
        expected: A message says that it has been deleted. The Workshop table has no row for it any more, while Sort the screws is still there.
      - id: TD-06
        title: Order of priorities
        steps:
          - Log in as dana (curtain-58)
          - Open the Box office list
        expected: From top to bottom the tasks are Print the season tickets, Order ticket rolls, Refund the matinee.
      - id: TD-07
        title: Search by title
        steps:
          - Log in as chen, password curtain-58
          - Search for spots
        expected: 2 results, both in the list Lighting
      - id: TD-08
        title: Defaults of the task form
        steps:
          - Log in as chen / curtain-58
          - Open Costumes
          - Click Add Task
        expected:
          - Notify is ticked
          - Chen Wu is preselected under Assigned To
          - Dana Novak is not offered
      - id: TD-09
        title: Lists of a stage hand
        steps:
          - Log in as ben with the password curtain-58
        expected: He sees the Stage group with Costumes, Lighting, Props and Workshop, and no Office group.
      - id: TD-10
        title: Tick off a task
        steps:
          - Log in as rosa (curtain-58) and open Props
          - Click Done in the row of Mend the crown
          - View the completed tasks
        expected: Mend the crown is among them, and Paint the shield is not.
      - id: TD-11
        title: Back out of a deletion
        steps:
          - Log in as ben with the password curtain-58
          - Open Oil the trapdoor in the Workshop list
          - Click Delete and cancel the browser's question
          - Follow the link back to Workshop
        expected: Oil the trapdoor is still listed.
      - id: TD-12
        title: Task details
        steps:
          - Given I am logged in as ben (password curtain-58)
          - When I open "Focus the front spots" in the Lighting list
        expected: Then it is assigned to Ben Okafor, was reported by Rosa Marin and is due on 10 May 2024
      - id: TD-13
        title: Mistyped password
        steps:
          - Try logging in as dana with curtain-85
        expected: She stays on the login page and is asked to enter a correct username and password.
      - id: TD-14
        title: Erledigte Aufgaben
        steps:
          - Als ben mit dem Passwort curtain-58 anmelden
          - Die Liste „Lighting“ öffnen
          - Auf „View completed tasks“ klicken
        expected: Es stehen genau zwei Aufgaben da, „Replace the exit sign“ und „Test the fog machine“, jede mit der Schaltfläche „Not Done“.
      - id: TD-15
        title: Who has the side spots
        steps:
          - Sign in as rosa / curtain-58
          - Open Lighting
        expected: Focus the side spots is assigned to ben.
      - id: TD-16
        title: Remove a whole list
        steps:
          - Given rosa is logged in with the password curtain-58
          - When she deletes the list Summer tour and confirms
        expected: Then she reads "Summer tour is gone." and the Office group no longer has that list
      - id: TD-17
        title: Tally before deleting a list
        steps:
          - Log in as rosa, password curtain-58
          - Open Box office and click "Delete this list", but do not confirm
        expected: The page counts 4 incomplete tasks and 1 complete one.
      - id: TD-18
        title: コメントの投稿者
        steps:
          - ben（パスワード curtain-58）でログインする
          - 「Lighting」を開き、「Focus the front spots」をクリックする
        expected: コメントは3件あり、「I can hold it on Thursday.」を書いたのは rosa である。
      - id: TD-19
        title: Add a task for a colleague
        steps:
          - Log in as dana with the password curtain-58
          - Go to the Publicity list
          - Add a task "Call the radio station", due 21 September 2044, assigned to Chen Wu only
        expected:
          - A message confirms that the task has been added
          - Its row shows dana as the owner and chen under Assigned
      - id: TD-20
        title: Fecha de entrega
        steps:
          - Iniciar sesión como chen con la contraseña curtain-58
          - Abrir la lista «Costumes»
        expected: En la columna «Due on», la tarea «Dye the cloaks» muestra 03/04/2044.
      - id: TD-21
        title: Suche als Büromitarbeiterin
        steps:
          - Als dana anmelden, Passwort curtain-58
          - Nach „gels“ suchen
        expected: Die Aufgabe „Order blue gels“ wird gefunden.
      - id: TD-22
        title: Rename a task
        steps:
          - Log in as chen with the password curtain-58
          - Open Props > Fill the goblets
          - Click Edit Task
          - Change the title to "Fill the goblets with juice" and submit
        expected: The app reports that the task has been edited, and Props lists it under the new title.
      - id: TD-23
        title: Counts on the overview
        steps:
          - Log in as ben, password curtain-58
        expected: The badge of Costumes says 3 and the badge of Lighting says 4.
      - id: TD-24
        title: Log out
        steps:
          - Log in as ben with curtain-58
          - Log out
        expected: The login form is back, and the My Tasks link is gone.
      - id: TD-25
        title: Duplicate list name
        steps:
          - As rosa (password curtain-58), try to create another list named Costumes in the group Stage
        expected: A warning says there was a problem saving the new list.
      - id: TD-26
        title: Crear una lista
        steps:
          - Entrar como rosa con la contraseña curtain-58
          - Crear una lista nueva llamada «Fundraising» en el grupo «Office»
        expected: Aparece el mensaje «A new list has been added.» y la lista todavía no tiene tareas.
