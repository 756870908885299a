name: Flask-AppBuilder
modules:
  - name: Flask-AppBuilder
    tests:
      - id: AB-27
        title: Question before deleting
        steps:
          - Log in as admin, password people-2024
          - Go to /departments/list/
          - Press the delete button in the Legal row, but go no further
        expected: A dialog asks whether I really want to delete, with OK and Cancel.
      - id: AB-28
        title: Hiring date
        steps:
          - Log in as viewer with the password people-2024
          - Go to Company > Employees
          - Open the details of Hugo Marin
        expected: He was hired on 2022-04-04 and is based in Madrid.
      - id: AB-29
        title: Defaults of a new supplier
        steps:
          - Log in as admin with password people-2024
          - Open Suppliers from the Company menu
          - Click the add button
        expected: Name is empty and Approved is ticked.
      - id: AB-30
        title: Kleinstes Budget
        steps:
          - Melde dich als viewer an, Passwort people-2024
          - Öffne Company > Departments
        expected: Support hat von allen Abteilungen das kleinste Budget.
      - id: AB-31
        title: Built-in role
        steps:
          - Sign in as admin with password people-2024
          - Go to Security > List Roles
        expected:
          - The roles are Admin, Public and Reader.
          - Admin has an edit button, but Reader has none.
      - id: AB-32
        title: Longest serving
        steps:
          - Given I am signed in as admin with the password people-2024
          - And the page /employees/list/ is open
          - When I click the Hired heading once
        expected:
          - Then the hiring dates run from oldest to newest
          - And Jonas Weber heads the list
      - id: AB-33
        title: 仕入先の詳細
        steps:
          - admin（パスワード people-2024）でログインする
          - /suppliers/list/ を開く
          - Quick Couriers の詳細を表示する
        expected:
          - 国は Spain、評価（Rating）は 2 である。
          - 承認されていない。
      - id: AB-34
        title: Lieferant umbenennen
        steps:
          - Als admin mit dem Passwort people-2024 anmelden
          - /suppliers/list/ öffnen
          - Sparkle Cleaning bearbeiten, in Shiny Floors umbenennen und speichern
        expected:
          - Eine Meldung bestätigt die Änderung.
          - In der Liste steht Shiny Floors, Sparkle Cleaning dagegen nicht mehr.
      - id: AB-35
        title: Leaving the form
        steps:
          - Sign in as admin, password people-2024
          - Open /suppliers/list/
          - Edit Bean Brothers and change the country to Brazil
          - Use the Back button of the form instead of saving
        expected: The list gives Bean Brothers' country as Brazil.
      - id: AB-36
        title: Two filters
        steps:
          - Sign in as admin, password people-2024
          - Go to /employees/list/ and open the Search panel
          - Add a filter for cities starting with Mad
          - Add another for a salary smaller than 45000
          - Search
        expected: Hugo Marin is the only match.
      - id: AB-37
        title: Comparar sueldos
        steps:
          - Entrar como viewer con la contraseña people-2024
          - Abrir Company > Employees
        expected: Femi Ade gana más que Bruno Costa.
      - id: AB-38
        title: Deactivated account
        steps:
          - Go to the login page
          - Sign in as former with the password people-2024
        expected: "She is not let in: a message says the login is invalid."
      - id: AB-39
        title: Staff of Finance
        steps:
          - Log in as admin, password people-2024
          - Open Company > Departments
          - Show Finance
          - Switch to the List Employee tab
        expected: Anna Bergman and Greta Holm are listed, and Anna Berg is not.
      - id: AB-40
        title: Security menu for a reader
        steps:
          - Open the login page
          - Log in as viewer, password people-2024
        expected: There's a Company menu but no Security menu.
      - id: AB-41
        title: 2ページ目の社員
        steps:
          - ユーザー viewer、パスワード people-2024 でログインする
          - /employees/list/ を開く
          - 2ページ目に移動する
        expected: このページの社員は全員、Remote が False である。
      - id: AB-42
        title: Larger pages
        steps:
          - Log in as admin, password people-2024
          - Go to /employees/list/
          - Set the page size to 25
        expected: All 13 employees fit on the page, and Liam Doyle is the last.
      - id: AB-43
        title: Columns of the employee table
        steps:
          - Log in as admin, password people-2024
          - Go to /employees/list/
        expected: The table has columns for Name, City and Phone.
      - id: AB-44
        title: Approving a supplier
        steps:
          - Log in as admin (password people-2024)
          - Go to /suppliers/list/ and edit Cable Corner
          - Tick Approved
          - Save
        expected: Cable Corner now shows as approved.
      - id: AB-45
        title: Moving a supplier
        steps:
          - Log in as admin, password people-2024
          - Open /suppliers/list/
          - Edit Green Plants
          - Choose Support as its department and save
        expected: Green Plants belongs to Support, whereas Paper Mill is still with Finance.
      - id: AB-46
        title: Filtrar por departamento
        steps:
          - Inicia sesión como admin, contraseña people-2024
          - Ve a /employees/list/
          - En Search, añade el filtro Department con el valor Support y busca
        expected: Salen solo Dara Quinn, Hugo Marin y Keiko Mori.
      - id: AB-47
        title: Roles of the users
        steps:
          - Sign in as admin, password people-2024
          - Open List Users in the Security menu
        expected: Victor Hale has the Admin role.
      - id: AB-48
        title: Nobody matches
        steps:
          - admin login (password people-2024)
          - /employees/list/
          - "search: Name contains Zorro"
        expected: page says no records found
      - id: AB-49
        title: High earners
        steps:
          - Log in as admin with password people-2024
          - Open /employees/list/
          - Under Search, filter by Salary "Greater than" 68000 and search
        expected: 4 employees are found.
      - id: AB-50
        title: Suppliers are off limits
        steps:
          - Log in as viewer, password people-2024
          - Go directly to /suppliers/list/
        expected:
          - Access is denied.
          - Paper Mill is nowhere to be seen.
      - id: AB-51
        title: Return after login
        steps:
          - While logged out, go to /departments/list/
          - On the login form that appears, sign in as viewer with password people-2024
        expected: The department list opens, with five departments.
      - id: AB-52
        title: Passwords must match
        steps:
          - Log in as admin with password people-2024
          - Open Profile and click "Reset my password"
          - Enter maple-tree-11 as the password and maple-tree-22 as the confirmation, then save
        expected: An error says the two passwords have to be the same.
