- id: archived-row-only-greyed
  page: |
    <ul><li>Spring campaign <button onclick="«this.parentNode.remove()¦this.parentNode.style.color='#777'»">Archive</button><li>Autumn campaign</ul>
  literal: [Click Archive, 'I should not see "Spring campaign"']
  free: [Archive the spring campaign., The spring campaign is gone from the list.]
- id: unverified-badge
  page: |
    <table><tr><th>Domain<th>DNS</tr><tr><td>shop.example.org<td><span class="pill">«Verified¦Not verified»</span></table>
  literal: ['Verify the DNS column of the "shop.example.org" row is "Verified"']
  free: [The DNS of shop.example.org has been verified.]
- id: error-not-cleared-after-fix
  page: |
    <label>Nickname <input oninput="«e.hidden = this.value !== ''¦e.ariaHidden = this.value !== ''»"></label><p id="e" style="color:crimson">Nickname is required</p>
  literal: [Type Fox into the Nickname field, 'Verify "Nickname is required" is not displayed']
  free: [Give Fox as the nickname., The complaint about a missing nickname has gone from the screen.]
- id: undefined-in-greeting
  page: |
    <header><span id="hi"></span></header><script>const u = { first: 'Noor', last: 'Aziz' }; hi.textContent = `Hello, ${u.first} ${u.«last¦surname»}!`</script>
  literal: ['The page should contain "Hello" and should not contain "undefined"']
  free: [The greeting does not have the word undefined in it.]
- id: order-allowed-without-terms
  page: |
    <label><input type="checkbox"> I accept the terms</label><button class="btn" «disabled¦data-disabled="false"»>Place order</button>
  literal: [The Place order button should not be enabled]
  free: [The button that places the order is disabled.]
- id: opt-out-springs-back
  page: |
    <label><input type="checkbox" id="m" checked> Share usage data</label><button onclick="«¦m.checked = true;»s.textContent = 'Preferences stored'">Apply</button><p id="s"></p>
  literal: [Uncheck Share usage data, Click Apply, 'Verify "Preferences stored" is shown and the "Share usage data" checkbox is not checked']
  free: [Opt out of sharing usage data and apply., The preferences are stored with sharing off.]
