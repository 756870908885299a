- id: japanese-booking-unconfirmed
  page: |
    <div lang=ja><h1>診察予約</h1><button onclick="m.textContent='«予約が完了しました¦予約が完了しませんでした»'">予約する</button><p id=m role=status></p></div>
  literal: ['Click 「予約する」', '「予約が完了しました」 is shown']
  free: ['Book the appointment with 予約する.', 'The page confirms that the booking was completed.']
- id: arabic-shipment-row-status
  page: |
    <table dir=rtl lang=ar><tr><th>المدينة<th>الحالة<tr><td>دبي<td>«تم التسليم¦قيد الشحن»<tr><td>عمان<td>تم التسليم</table>
  literal: ['The "دبي" row contains "تم التسليم"']
  free: ['The shipment for دبي has the status تم التسليم.']
- id: russian-policy-inactive
  page: |
    <h1>Полис ОСАГО</h1><button onclick="s.textContent='«Активен¦Неактивен»'">Продлить</button><p>Статус: <b id=s>Истёк</b></p>
  literal: ['Click "Продлить"', '"Активен" is shown']
  free: ['Renew the policy with Продлить.', 'Its status is Активен.']
- id: german-fare-decimal-comma
  page: |
    <div lang=de><h1>Ihre Reise</h1><dl><dt>Gesamtpreis<dd>«1.249,00¦124,90» €<dt>Anzahlung<dd>249,00 €</dl></div>
  literal: ['The "Gesamtpreis" is "1.249,00 €"']
  free: ['The Gesamtpreis is 1249 euros.']
- id: chinese-leave-not-approved
  page: |
    <h1>请假申请</h1><table><tr><th>姓名<th>状态<tr><td>王芳<td>«通过¦未通过»<tr><td>李明<td>通过</table>
  literal: ['The "状态" column of the "王芳" row is "通过"']
  free: ['王芳''s leave request has been approved.']
- id: korean-name-loses-syllable
  page: |
    <label>이름 <input id=n></label><button onclick="o.textContent='학생: '+n.value«¦.slice(0,-1)»">등록</button><p id=o></p>
  literal: ['Type "김민준" into the "이름" field', 'Click "등록"', 'The page shows "학생: 김민준"']
  free: ['Register a pupil named 김민준.', 'The pupil is shown under the full name 김민준.']
- id: hindi-seats-extra-digit
  page: |
    <div lang=hi><h1>राजधानी एक्सप्रेस</h1><p>उपलब्ध सीटें: «१२¦१२०»</p></div>
  literal: ['Verify that "उपलब्ध सीटें: १२" is displayed']
  free: ['The train has twelve seats available.']
