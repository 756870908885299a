name: Flask-AppBuilder
modules:
  - name: Flask-AppBuilder
    tests:
      - id: AB-01
        title: Bad credentials
        steps:
          - Open the login page
          - Enter admin / letmein-please and submit
        expected: The login is refused with a message.
      - id: AB-02
        title: 部署の所属人数
        steps:
          - admin（パスワード people-2024）でログインする
          - /departments/list/ を開く
          - Support の詳細を表示する
          - 「List Employee」タブを開く
        expected: この部署の社員は4人である。
      - id: AB-03
        title: Trabajo a distancia
        steps:
          - Entrar como admin, contraseña people-2024
          - Abrir la lista de empleados (Company > Employees)
        expected: Bruno Costa está en Porto y no trabaja en remoto.
      - id: AB-04
        title: ログアウト
        steps:
          - ユーザー admin、パスワード people-2024 でログインする
          - 右上のユーザーメニューからログアウトする
        expected: Login リンクが表示され、Company メニューは表示されない。
      - id: AB-05
        title: Filter by city
        steps:
          - Given I am logged in as admin with password people-2024
          - And I am on /employees/list/
          - When I open Search and add the filter City "Equal to" Berlin
          - And I run the search
        expected:
          - Then three employees are found
          - And every one of them is in Berlin
      - id: AB-06
        title: Signing in
        steps:
          - Click Login
          - Sign in with user admin and password people-2024
        expected: The top bar shows that Alma Reyes is signed in.
      - id: AB-07
        title: Menu of the viewer
        steps:
          - Log in as viewer, password people-2024
          - Open the Company menu
        expected: It offers Employees, Departments and Suppliers.
      - id: AB-08
        title: Read-only user
        steps:
          - Log in as viewer, password people-2024
          - Go to Company > Employees
        expected: The employees are listed, but no row has an edit or delete button.
      - id: AB-09
        title: Second page
        steps:
          - login admin, password people-2024
          - go to /employees/list/
          - page 2
        expected: only Jonas Weber, Keiko Mori and Liam Doyle listed
      - id: AB-10
        title: Filter by name
        steps:
          - Log in as admin, password people-2024
          - Go to /employees/list/
          - In the Search panel, filter for names that start with Anna and search
        expected: Both results work in Sales.
      - id: AB-11
        title: New supplier
        steps:
          - "Log in as admin (password: people-2024)"
          - Go to Company > Suppliers
          - Add a supplier named Lamp House, country Denmark, rating 4, and save
        expected:
          - A message confirms that the row was added.
          - Lamp House is in the list with the country Denmark.
      - id: AB-12
        title: Stockwerk der Abteilungen
        steps:
          - Melde dich als admin mit dem Passwort people-2024 an
          - Öffne Company > Departments
        expected: Sales und Finance sitzen beide im Stockwerk (Floor) 1.
      - id: AB-13
        title: Deleting a supplier
        steps:
          - Log in as admin with password people-2024
          - Open /suppliers/list/
          - Delete Old Toner and confirm
        expected:
          - Old Toner is gone.
          - Paper Mill is still there.
      - id: AB-14
        title: Salary of Anna Berg
        steps:
          - Log in as admin (password people-2024)
          - Company > Employees
        expected: Anna Berg earns 58000.
      - id: AB-15
        title: Backing out of a delete
        steps:
          - Log in as admin with password people-2024
          - Open /suppliers/list/
          - Click the delete button of Quick Couriers
          - Choose Cancel in the dialog
        expected: Quick Couriers is no longer in the list.
      - id: AB-16
        title: First page of employees
        steps:
          - Log in as admin with the password people-2024
          - Open Employees from the Company menu
        expected: The record count is 13, but the table shows just 10 employees.
      - id: AB-17
        title: Eigenes Profil
        steps:
          - Als viewer mit dem Passwort people-2024 anmelden
          - Im Benutzermenü „Profile“ öffnen
        expected:
          - Die Rolle ist Reader.
          - Die E-Mail-Adresse lautet viewer@example.com.
      - id: AB-18
        title: Active users
        steps:
          - Sign in as admin with password people-2024
          - Security > List Users
        expected: All three users are active.
      - id: AB-19
        title: Edit form is filled in
        steps:
          - Log in as admin with password people-2024
          - Go to /employees/list/
          - Click edit on Greta Holm, but do not save
        expected:
          - City is prefilled with Oslo
          - Remote is unticked
      - id: AB-20
        title: Employee details
        steps:
          - Sign in as admin using the password people-2024
          - Open the employee list from the Company menu
          - Show the record of Chen Wei
        expected: The phone number is 555-0104 and the department is Engineering.
      - id: AB-21
        title: Valoración no numérica
        steps:
          - Inicia sesión como admin con la contraseña people-2024
          - Ve a /suppliers/add
          - Escribe Tinta Sur como nombre y «alta» en Rating
          - Guarda
        expected: Aparece un error que indica que el valor no es un número entero válido.
      - id: AB-22
        title: Changing a rating
        steps:
          - Sign in as admin / people-2024 (user / password)
          - Open /suppliers/list/
          - Edit Desk Depot, set its rating to 5 and save
        expected: Desk Depot's rating is now 5, and its country is still Poland.
      - id: AB-23
        title: List without a login
        steps:
          - Make sure you are not logged in
          - Go straight to /employees/list/
        expected: You land on the login page and see no employee names.
      - id: AB-24
        title: Duplicate supplier
        steps:
          - Log in as admin, password people-2024
          - Go to /suppliers/add
          - Enter the name Paper Mill and save
        expected: The form complains that the name already exists.
      - id: AB-25
        title: Department budgets
        steps:
          - Log in as admin, the password is people-2024
          - Now let's open Departments, under Company
        expected: Engineering has the largest budget of them all.
      - id: AB-26
        title: Sorting by salary
        steps:
          - Sign in as admin, password people-2024
          - Go to /employees/list/
          - Click the Salary column header once
        expected: The best-paid employee, Jonas Weber, is now in the first row.
