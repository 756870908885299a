- id: japanese-reservation-negated
  page: |
    <div lang=ja><h1>ご予約</h1><p role=status>予約が完了«しました¦しませんでした»</p><a href=#top>トップへ戻る</a></div>
  literal: ['「予約が完了しました」 is shown']
  free: ['The page says 予約が完了しました.']

- id: russian-bill-unpaid
  page: |
    <div lang=ru><h1>Счета</h1><table><tr><th>Месяц<th>Статус<tr><td>Март<td>Оплачен<tr><td>Апрель<td>«Оплачен¦Не оплачен»</table></div>
  literal: ['The "Статус" column of the "Апрель" row is "Оплачен"']
  free: ['The bill for Апрель has the status Оплачен.']

- id: arabic-request-rows-swapped
  page: |
    <div dir=rtl lang=ar><h1>طلباتي</h1><table><tr><th>الخدمة<th>الحالة<tr><td>جواز السفر<td>«مقبول¦مرفوض»<tr><td>رخصة القيادة<td>«مرفوض¦مقبول»</table></div>
  literal: ['The "الحالة" column of the "جواز السفر" row is "مقبول"']
  free: ['The request for جواز السفر has the status مقبول.']

- id: german-rent-comma-shift
  page: |
    <div lang=de><h1>Wohnung in Köln</h1><dl><dt>Kaltmiete<dd>«1.250,00¦125,00» €<dt>Kaution<dd>1.250,00 €</dl></div>
  literal: ['The "Kaltmiete" is 1.250,00 €']
  free: ['The Kaltmiete is 1.250,00 €.']

- id: chinese-loan-count
  page: |
    <div lang=zh><h1>我的借阅</h1><p>已续借<b>«3¦13»</b>本图书</p><p>最多可续借3次</p></div>
  literal: ['"已续借3本图书" is shown']
  free: ['The page reports 已续借3本图书.']

- id: korean-branch-reset
  page: |
    <div lang=ko><h1>회원 등록</h1><label>지점 <select id=s><option>강남<option>강북<option>강서</select></label><button onclick="m.textContent='저장되었습니다';«¦s.selectedIndex=0»">저장</button><p id=m></p></div>
  literal: ['Select "강북" from the "지점" dropdown', 'Click "저장"', '"강북" is selected in the "지점" dropdown']
  free: ['Choose 강북 as the 지점 and press 저장.', '강북 is still the selected branch.']

- id: greek-name-mangled
  page: |
    <div lang=el><h1>Εγγραφή</h1><label>Όνομα <input id=n></label><button onclick="h.textContent='Καλώς ήρθες, '+n.value«¦.replace(/[άέήίόύώ]/g,'?')»">Υποβολή</button><p id=h></p></div>
  literal: ['Type "Ελένη" into the "Όνομα" field', 'Click "Υποβολή"', 'I should see "Καλώς ήρθες, Ελένη"']
  free: ['Enter Ελένη under Όνομα and press Υποβολή.', 'The greeting reads "Καλώς ήρθες, Ελένη".']
