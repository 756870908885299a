- id: dosage-warning-collapsed-grid
  page: |
    <h1>Warfarin</h1><button onclick="w.className='open'">Interactions</button><style>#w{display:grid;grid-template-rows:0fr}#w«.open¦.opened»{grid-template-rows:1fr}</style><div id=w><div style="overflow:hidden">Avoid aspirin</div></div>
  literal: ['Click "Interactions"', 'I should see "Avoid aspirin"']
  free: ['Expand the interactions.', 'The advice to avoid aspirin can be read.']
- id: gate-number-theme-variable
  page: |
    <div style="--ink:«#fff¦#123456»;background:#123456;color:#fff;padding:20px"><h2>Boarding pass</h2><span style="color:var(--ink)">Gate B22</span></div>
  literal: ['"Gate B22" is visible']
  free: ['The boarding pass shows gate B22.']
- id: payslip-toast-offscreen
  page: |
    <h1>Payslips</h1><button onclick="t.hidden=false">Email me a copy</button><div id=t role=status hidden style="position:fixed;bottom:0;left:0;padding:12px;background:#cfc;transform:translateY(«0¦120%»)">Payslip sent</div>
  literal: ['Click "Email me a copy"', 'Verify "Payslip sent" is displayed']
  free: ['Ask for a copy by email.', 'A confirmation that the payslip was sent shows on screen.']
- id: flashcard-back-never-turns
  page: |
    <h1>Capitals</h1><div id=c style="position:relative;width:220px;height:80px;transform-style:preserve-3d"><div style="position:absolute;inset:0;backface-visibility:hidden">Capital of Peru?</div><div style="position:absolute;inset:0;backface-visibility:hidden;transform:rotateY(180deg)">Lima</div></div><button onclick="c.style.transform='rotateY(«180deg¦180»)'">Flip</button>
  literal: ['Click Flip', '"Lima" is shown']
  free: ['Flip the flashcard.', 'The answer Lima is showing.']
- id: excess-tooltip-stays-transparent
  page: |
    <style>.tip{opacity:0}.h:hover«+¦>».tip{opacity:1}</style><h1>Your cover</h1><button class=h>Excess</button><span class=tip role=tooltip>You pay the first £250</span>
  literal: ['Hover over "Excess"', '"You pay the first £250" is shown']
  free: ['Point at Excess.', 'A tip explains that you pay the first £250.']
- id: driver-note-line-clamped
  page: |
    <h2>Stop 7</h2><div style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:«3¦2»;overflow:hidden">Use rear entrance<br>Ring twice<br>Door code 4471</div>
  literal: ['The page shows "Door code 4471"']
  free: ['The driver can read the door code, 4471.']
- id: build-badge-hidden-on-phone
  page: |
    <style>@media(max-width:600px){«.meta¦.meta,.st»{display:none}}</style><h1>Pipeline 88</h1><span class=meta>by mira</span> <span class=st>Build passed</span>
  literal: ['Use a mobile viewport', 'Check that "Build passed" is shown']
  free: ['View the page at phone size.', 'It still says that the build passed.']
- id: video-age-label-zero-font
  page: |
    <div style="font-size:0"><span style="font-size:20px">Night Harbour </span><span style="«font-size:14px¦font-size:1em»">Rated 15</span></div><p>Drama, 2024</p>
  literal: ['Ensure "Rated 15" is shown']
  free: ['Viewers can see that the film is rated 15.']
- id: grade-under-stuck-skeleton
  page: |
    <h1>Chemistry</h1><div style="position:relative;width:240px">Final grade: Distinction<div id=k style="position:absolute;inset:0;background:#ddd"></div></div><script>request(200,300).then(()=>«k.remove()¦k.classList.remove('pulse')»)</script>
  literal: ['"Final grade: Distinction" should be visible']
  free: ['The final grade, Distinction, can be read.']
