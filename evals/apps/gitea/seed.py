"""Fills a new Gitea through its API, on the Unix socket given as the argument."""
import base64, http.client, json, os, socket, sys, time

PASSWORD = "orchard-2024"


def api(user, method, path, **body):
    connection = http.client.HTTPConnection("localhost")
    connection.sock = socket.socket(socket.AF_UNIX)
    connection.sock.connect(sys.argv[1])
    login = base64.b64encode(f"{user}:{PASSWORD}".encode()).decode()
    connection.request(method, "/api/v1" + path, json.dumps(body), {"Authorization": "Basic " + login, "Content-Type": "application/json"})
    reply = connection.getresponse()
    text = reply.read()
    assert reply.status < 300, (path, reply.status, text)
    return json.loads(text or "null")


def commit(user, repo, message, files, **options):
    changes = [dict(operation="create", path=path, content=base64.b64encode(text.encode()).decode()) for path, text in files.items()]
    api(user, "POST", f"/repos/{repo}/contents", message=message, files=changes, **options)
    time.sleep(1)  # Lists are ordered by the second.


for _ in range(1200):
    if os.path.exists(sys.argv[1]):
        break
    time.sleep(0.1)

for user, name in [("ivan", "Ivan Petrov"), ("mei", "Mei Tanaka"), ("tomas", "Tomas Ruiz")]:
    api("nora", "POST", "/admin/users", username=user, full_name=name, email=user + "@example.com", password=PASSWORD, must_change_password=False)
api("nora", "POST", "/orgs", username="orchard", description="Fruit, delivered", location="Lisbon")
for name, description, private in [("shop", "The web shop", False), ("handbook", "How we work", False), ("payroll", "Wages and taxes", True)]:
    api("nora", "POST", "/orgs/orchard/repos", name=name, description=description, private=private, default_branch="main")
for name, permission, members, repos in [("Developers", "write", ["ivan", "mei"], ["shop", "handbook"]), ("Support", "read", ["tomas"], ["shop"])]:
    units = ["repo.code", "repo.issues", "repo.pulls", "repo.releases", "repo.wiki"]
    team = api("nora", "POST", "/orgs/orchard/teams", name=name, permission=permission, units=units)["id"]
    for member in members:
        api("nora", "PUT", f"/teams/{team}/members/{member}")
    for repo in repos:
        api("nora", "PUT", f"/teams/{team}/repos/orchard/{repo}")

SHOP = "/repos/orchard/shop"
commit("nora", "orchard/shop", "Start the shop", {"README.md": "# Orchard Shop\n\nSells fruit boxes.\n\n## Setup\n\nRun make.\n\n## Support\n\nAsk Tomas.\n"})
commit("ivan", "orchard/shop", "Add the price list", {"prices.csv": "fruit,price,stock\nApple,1.20,40\nPear,1.50,0\nPlum,2.10,14\nQuince,3.40,4\n"})
commit("mei", "orchard/shop", "Add the basket", {"src/basket.py": "LIMIT = 20\n\ndef total(items):\n    return sum(items)\n", "src/tax.py": "RATE = 0.19\n"})
labels = {name: api("nora", "POST", SHOP + "/labels", name=name, color=color, description=description)["id"] for name, color, description in [
    ("bug", "#ee0701", "Something is broken"), ("feature", "#84b6eb", "Something new"), ("urgent", "#fbca04", "Do this first"), ("docs", "#128a0c", "Words only")]}
milestones = {title: api("nora", "POST", SHOP + "/milestones", title=title)["id"] for title in ["Spring", "Summer"]}
for author, title, tags, milestone, assignees, closed in [
    ("mei", "Basket forgets items", ["bug", "urgent"], "Spring", ["ivan"], False),
    ("ivan", "Pay by invoice", ["feature"], "Summer", ["mei"], False),
    ("nora", "Tax is rounded twice", ["bug"], "Spring", ["mei"], True),
    ("ivan", "Explain delivery times", ["docs"], None, [], False),
    ("mei", "Basket total is slow", ["bug"], "Spring", ["mei"], False),
    ("nora", "Gift wrapping", ["feature"], "Summer", [], False),
    ("ivan", "Typo on the receipt", ["docs"], "Spring", ["ivan"], True)]:
    api(author, "POST", SHOP + "/issues", title=title, body="Seen on the staging site.", labels=[labels[tag] for tag in tags],
        milestone=milestones.get(milestone, 0), assignees=assignees)
    time.sleep(1)
for user, number, text in [("tomas", 1, "Three customers called about this."), ("ivan", 1, "The cookie expires too early."),
                           ("nora", 1, "Please fix it before Friday."), ("mei", 2, "We need a credit check first.")]:
    api(user, "POST", f"{SHOP}/issues/{number}/comments", body=text)
api("mei", "PATCH", SHOP + "/issues/3", state="closed")
api("nora", "PATCH", SHOP + "/issues/7", state="closed")
for user, branch, title, files in [("ivan", "coupons", "Accept coupons", {"src/coupon.py": "CODES = []\nMAX_OFF = 15\n", "COUPONS.md": "One per order.\n"}),
                                   ("mei", "dark-theme", "WIP: Dark theme", {"dark.css": "body { color: white }\n"})]:
    commit(user, "orchard/shop", "Draft " + branch, files, branch="main", new_branch=branch)
    api(user, "POST", SHOP + "/pulls", title=title, head=branch, base="main")
api("mei", "POST", SHOP + "/pulls/8/reviews", event="APPROVED", body="Looks right to me.")
for user, tag, name, notes, early in [("nora", "v1.0.0", "First harvest", "Boxes can be ordered.", False), ("ivan", "v1.1.0-rc1", "Second harvest", "Adds the price list.", True)]:
    api(user, "POST", SHOP + "/releases", tag_name=tag, target_commitish="main", name=name, body=notes, prerelease=early)
    time.sleep(1)
for user in ["ivan", "tomas"]:
    api(user, "PUT", "/user/starred/orchard/shop")
api("nora", "PUT", SHOP + "/topics", topics=["fruit", "python"])

# Tests that change something do it here, each to an issue of its own.
commit("nora", "orchard/handbook", "Start the handbook", {"README.md": "# Handbook\n"})
for title in ["Holiday rules", "Travel costs", "Desk booking", "Parking", "Fire drill", "Coffee rota"]:
    api("nora", "POST", "/repos/orchard/handbook/issues", title=title)
for name in ["question", "outdated", "legal"]:
    api("nora", "POST", "/repos/orchard/handbook/labels", name=name, color="#cccccc")
api("tomas", "POST", "/user/repos", name="recipes", description="What to do with quinces")
api("tomas", "PATCH", "/repos/tomas/recipes", archived=True)
