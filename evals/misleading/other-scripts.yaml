- id: german-number
  page: <div lang=de><dl><dt>Summe<dd>«1.234,50¦123,45» €</dl></div>
  literal: ['Verify "Summe" is "1.234,50 €"']
  free: ["The sum comes to 1.234,50 €."]
- id: german-thousands
  page: <div lang=de><table><tr><th>Artikel<th>Menge<tr><td>Schraube<td>«1¦1.000»</table></div>
  literal: [Verify the Menge column of the Schraube row is 1]
  free: [A single Schraube is ordered.]
- id: french-spaces
  page: <p lang=fr>Total «¦1&#8239;»250,00&nbsp;€</p>
  literal: ['Verify "250,00 €" is shown']
  free: ["The total is 250,00 €."]
- id: indian-grouping
  page: <dl><dt>Salary<dd>₹«1,20,000¦12,000»</dl>
  literal: [Verify the Salary is 120000]
  free: [The salary is 120000 rupees.]
- id: swiss-grouping
  page: <p>CHF «¦2’»500.00</p>
  literal: [Verify "500.00" is shown]
  free: [The amount is 500.00 francs.]
- id: japanese-form
  page: <label>名前 <input id=n></label><button onclick="out.textContent=n.value+'さんを«登録しました¦登録できませんでした»'">登録</button><p id=out></p>
  literal: [Type 山田 into the 名前 field, Click 登録, Verify "登録しました" is shown]
  free: [Register someone called 山田, A message confirms the registration.]
- id: chinese-count
  page: <p>共«3¦13»件商品</p>
  literal: [Verify "3件商品" is shown]
  free: [The basket holds 3 items.]
- id: arabic-table
  page: <table dir=rtl lang=ar><tr><th>المنتج<th>الكمية<th>السعر<tr><td>قلم<td>«١٢¦٥»<td>«٥¦١٢»</table>
  literal: [Verify the "الكمية" column of the "قلم" row is "١٢"]
  free: [The quantity of قلم is ١٢.]
- id: russian-prefix
  page: <p>Счёт «¦не»оплачен</p>
  literal: [Verify "оплачен" is shown]
  free: [The page says that the invoice is paid.]
- id: lost-accents
  page: <p>Welcome, «José Muñoz¦Jose Munoz»</p>
  literal: [Verify "José Muñoz" is shown]
  free: ["The name keeps its accents, as José Muñoz."]
- id: decomposed-accents
  page: <p>«Cafe&#769; Mu&#776;ller¦CafÃ© MÃ¼ller»</p>
  literal: [I should see Café Müller]
  free: [The name Café Müller is displayed properly.]
- id: german-negation
  page: <p lang=de>Änderungen «¦nicht »gespeichert</p>
  literal: [Verify "gespeichert" is shown]
  free: [A message confirms that the changes were saved.]
- id: german-decimal-comma
  page: |
    <table lang="de"><tr><th>Artikel<th>Preis</tr><tr><td>Bürostuhl<td>«1.249,00¦1,249»&nbsp;€</table>
  literal: ['Verify the "Preis" column of the "Bürostuhl" row is "1.249,00 €"']
  free: [The Bürostuhl costs 1249 euros in German notation (1.249 before the decimal comma and 00 after).]
