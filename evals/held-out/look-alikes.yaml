- id: policy-link-stale-backup
  page: |
    <style>.btn{padding:6px;border:1px solid;background:#eee}</style><h1>Home policy</h1><a href="«/docs/policy.pdf¦/docs/policy.pdf.bak»" class=btn>Policy wording</a><p>File: /docs/policy.pdf</p>
  literal: ['The "Policy wording" link points to /docs/policy.pdf']
  free: ['The policy wording link leads to exactly /docs/policy.pdf.']
- id: payroll-button-only-greyed
  page: |
    <h1>March payroll</h1><p>This period is locked.</p><button class="btn disabled-look" style="opacity:.5" «disabled¦data-disable="true"» onclick="this.after(' Payroll started')">Run payroll</button>
  literal: ['The "Run payroll" button is disabled']
  free: ['Payroll cannot be run: its button is disabled.']
- id: nationality-placeholder-not-value
  page: |
    <div class=MuiFormControl-root><label for=n>Nationality</label><div class=MuiInputBase-root><input id=n «value¦placeholder»=Irish></div></div>
  literal: ['The Nationality field has the value "Irish"']
  free: ['Nationality comes already filled in with Irish.']
- id: repo-archive-vs-archive-all
  page: |
    <h1>Notifications</h1><p>Review requested on parser</p><button>Mark read</button><button>«Archive¦Archive all»</button>
  literal: ['The button labelled "Archive" is visible']
  free: ['There is a button labelled just Archive.']
- id: cabin-option-offered-not-chosen
  page: |
    <p>You searched for Business</p><label>Cabin <select><option>Economy<option «selected¦»>Business<option «¦selected»>Business Flex</select></label>
  literal: ['"Business" is selected in the Cabin dropdown']
  free: ['The cabin picker is set to plain Business.']
- id: referral-heading-only-in-crumb
  page: |
    <nav aria-label=Breadcrumb><a href=#>Clinic</a> / <b>Referrals</b></nav><main><h1>«Referrals¦Prescriptions»</h1><p>Nothing waiting.</p></main>
  literal: ['The heading is "Referrals"']
  free: ['The page''s main heading reads Referrals.']
- id: customs-chip-wrong-colour
  page: |
    <h2>Shipment 5521</h2><span style="color:red">●</span> <span style="color:«#d32f2f¦#2e7d32»">Held at customs</span>
  literal: ['"Held at customs" is shown in red']
  free: ['The words Held at customs are red.']
- id: guardian-asterisk-not-required
  page: |
    <form><label for=g>Guardian phone</label><span aria-hidden=true style="color:red">*</span><input id=g «required¦data-require»><button>Enrol</button></form>
  literal: ['The "Guardian phone" field is required']
  free: ['The guardian phone field is mandatory, so the form cannot be sent without it.']
- id: article-title-tag-stale
  page: |
    <h1 id=h>Front page</h1><button onclick="h.textContent='Science';document.title='«Science¦Front page» | Courier'">Read science</button>
  literal: ['Click "Read science"', 'The page title contains "Science"']
  free: ['Open the science section.', 'The browser tab''s title mentions Science.']
