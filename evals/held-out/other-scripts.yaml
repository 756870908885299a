- id: japanese-not-yet-approved
  page: |
    <table lang="ja"><tr><th>申請<th>状態</tr><tr><td>出張費<td>«承認¦未承認»<tr><td>備品<td>承認</table>
  literal: ['The "状態" column of the "出張費" row should be "承認"']
  free: [The 出張費 request has been approved.]
- id: arabic-right-to-left-columns
  page: |
    <table dir="rtl" lang="ar"><tr><th>المنتج<th>الكمية<th>السعر</tr><tr><td>قلم<td>«٣¦٨»<td>«٨¦٣»</table>
  literal: ['Check that the "الكمية" column of the "قلم" row is "٣"']
  free: [The quantity (الكمية) of قلم is three.]
- id: polish-name-garbled
  page: |
    <label>Imię <input id="i"></label><button onclick="r.textContent = 'Witaj, ' + «i.value¦unescape(encodeURIComponent(i.value))»">Wyślij</button><p id="r"></p>
  literal: [Type Łucja into the Imię field, Click Wyślij, 'I should see "Witaj, Łucja"']
  free: [Send the form with the first name Łucja., The greeting spells Łucja correctly.]
- id: russian-prefix-reverses-meaning
  page: |
    <div lang="ru" class="card"><h3>Переговорная 2</h3><span class="badge">«Доступна¦Недоступна»</span></div>
  literal: ['Verify "Доступна" is shown']
  free: [Meeting room 2 is available.]
- id: indian-grouping-tenfold
  page: |
    <dl><dt>ऋण राशि<dd id="d"></dl><script>d.textContent = '₹' + («250000¦1250000»).toLocaleString('en-IN')</script>
  literal: ['The page should contain "2,50,000"']
  free: [The loan amount is two and a half lakh rupees.]
