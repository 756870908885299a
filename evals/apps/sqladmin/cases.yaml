name: SQLAdmin
modules:
  - name: SQLAdmin
    tests:
      - id: SA-01
        title: Give up the cellar
        steps:
          - Open Rooms
          - Delete Cellar and confirm in the dialog
        expected:
          - Cellar is no longer in the list.
          - Attic still is.
      - id: SA-02
        title: Next page
        steps:
          - Courses
          - next page
        expected: Travel Japanese and Exam Training are the only courses listed
      - id: SA-03
        title: Plätze im Gartenzimmer
        steps:
          - Die Liste Rooms öffnen
        expected: Der Raum „Garden Room“ hat 10 Plätze.
      - id: SA-04
        title: Cancelled edit
        steps:
          - Edit the student Fay Olsen
          - Change the town to Dover
          - Click Cancel
        expected: The list gives Dover as the town of Fay Olsen.
      - id: SA-05
        title: Course catalogue is paged
        steps:
          - Open Courses
        expected: The first 10 of 12 courses are shown.
      - id: SA-06
        title: Cheapest course first
        steps:
          - Open Courses
          - Sort by fee, lowest first
        expected: Kanji Workshop leads the list, at 95.
      - id: SA-07
        title: Second thoughts
        steps:
          - Open Rooms
          - Click the delete icon of Annex
          - Cancel the dialog
        expected: Annex has disappeared from the rooms.
      - id: SA-08
        title: Projector in the attic
        steps:
          - Go to Rooms
          - Edit Attic
        expected: The Projector box is ticked.
      - id: SA-09
        title: 生徒の居住地
        steps:
          - Students の一覧を開く
        expected: Bilal Khan のレベルは B1 で、町は Leeds である。
      - id: SA-10
        title: Ficha de una alumna
        steps:
          - Abre Students
          - Abre la ficha de detalle de Dora Nagy
        expected: Su nivel es B2 y su correo es dora@example.org.
      - id: SA-11
        title: Longest serving teacher
        steps:
          - As the head of school I open Teachers
          - I sort them by the date they were hired, earliest first
        expected: Yoko Mori comes first and Karl Stein last.
      - id: SA-12
        title: Beginner courses
        steps:
          - Search the courses for Basics
        expected:
          - There are four results.
          - Spanish Cinema is not among them.
      - id: SA-13
        title: From a course to its teacher
        steps:
          - In Courses, click the teacher of Japanese Basics
        expected: The details give the phone number 555-0290.
      - id: SA-14
        title: Fee of the grammar course
        steps:
          - Go to the list of courses
        expected: French Grammar costs 190.
      - id: SA-15
        title: Enrol a student
        steps:
          - Go to Students and start a new one
          - Fill in the name Gus Hart, the email gus@example.org and the level B2
          - Save
        expected: The list of students has Gus Hart at level B2.
      - id: SA-16
        title: Student moves up
        steps:
          - Given the list of students
          - When I edit Chen Wei and change the level to B1
          - And I save
        expected: Then Chen Wei is at level B1 and still lives in Hull
      - id: SA-17
        title: French filter
        steps:
          - Open Courses
          - In the filters, choose the language French
        expected: All courses listed are taught by Marc Petit, and each costs less than 300.
      - id: SA-18
        title: Neue Telefonnummer
        steps:
          - Öffne Teachers
          - Bearbeite Marc Petit
          - Ändere die Telefonnummer auf 555-0999 und speichere
        expected: In der Liste steht bei Marc Petit die Nummer 555-0999.
      - id: SA-19
        title: Courses of a teacher
        steps:
          - Open Teachers
          - View the details of Karl Stein
        expected: His courses are German Basics and German for Nurses.
      - id: SA-20
        title: Cursos de alemán
        steps:
          - Abrir Courses
          - Filtrar por el idioma German
        expected: Quedan dos cursos, y ambos los imparte Karl Stein.
      - id: SA-21
        title: Edit form of an online course
        steps:
          - Open the course Spanish for Work for editing
        expected: The Fee field holds 260 and the Language field says Spanish.
      - id: SA-22
        title: 該当なしの検索
        steps:
          - Courses を開く
          - 「Italian」で検索する
        expected: コースは1件も表示されない。
      - id: SA-23
        title: Search by surname
        steps:
          - Open Students
          - Search for Clark
        expected: Amy Clark is the only student found.
      - id: SA-24
        title: Room names are unique
        steps:
          - Create a room named Library with 20 seats
        expected: An error about a UNIQUE constraint is shown.
      - id: SA-25
        title: Too many seats
        steps:
          - Open Rooms and click New Room
          - Name it Stadium, with 500 seats
          - Try to save
        expected: "The room is not saved: I am still on the form for a new room."
      - id: SA-26
        title: Several rooms in a row
        steps:
          - Start a new room
          - Enter Studio with 9 seats
          - Press "Save and add another"
        expected: I get an empty form for the next room.
