"""Random sound house roles, drawn from the whole night and vote grammar.

`sound_roles()` gives a role file's text, and `rules_with(text)` loads it as the role `STRANGER`.
The roles are sound by construction: nothing here asks the checker.
"""

from itertools import count

import yaml
from hypothesis import strategies as st
from tabletop import house_rules

STRANGER = "stranger"

KINDS = ["wolf", "vampire", "seer", "tanner", "villager", "robber"]
ROLES = ["werewolf", "villager", "tanner", "vampire", "hunter", "prince", "seer", "minion"]
TEAMS = ["village", "werewolf", "tanner", "vampire"]
TOKENS = ["shield", "love", "fear", "vampire", "traitor", "clarity", "mask-of-muting"]
FAMILIES = ["mark", "artifact", "shield"]
OPTIONS = ["lone-wolf", "abstain"]
PICKS = ["other-player", "any-player", "neighbour"]
SEATS = ["self", "left-neighbour", "right-neighbour"]
FATES = ["has-most-votes", "is-voted-out", "dies", "lives", "meets-goal", "wins", "loses"]
THE_COUNT, DEATHS, RESULTS = 2, 4, 7  # How many of those are known by then.
OF_A_GROUP = ["neighbours-of", "voters-for", "voted-for-by", "teammates-of"]
CROWDS = ["neighbours", "others", "players"]
EVEN = {"seats": "even"}
BY_SEAT = [EVEN, {"seats": "higher"}, {"left": 2}, {"each-side": 2}]


def rules_with(text, ruleset="box"):
    return house_rules({STRANGER: text}, ruleset)


@st.composite
def sound_roles(draw):
    return yaml.safe_dump(Author(draw).role(), sort_keys=False)


class Author:
    # What the steps may speak of. The author of a pack adds its own.
    teams, tokens, families, options = TEAMS, TOKENS, FAMILIES, OPTIONS
    piles, situations = ("artifacts",), ("epic-battle",)
    is_token = announces = False

    def __init__(self, draw):
        self.draw = draw
        self.serial = count(1)
        self.names = {}  # Each with whether it may be in the centre.
        self.jointly = self.repeating = self.roused = False

    def pick(self, options):
        return self.draw(st.sampled_from(list(options)))

    def maybe(self, one_in=3):
        return self.pick(range(one_in)) == one_in - 1

    def some(self, options, most=2):
        return self.draw(st.lists(st.sampled_from(options), min_size=1, max_size=most, unique=True))

    def role(self):
        role = {"name": "Stranger", "team": self.pick([*self.teams, "own"])}
        extras = {
            "tags": [["wolf"], ["vampire"], ["outsider"]],
            "pronoun": ["she", "he", "it"],
            "wakes-with": ["werewolf", "vampire", "mason", "seer"],
            "when-copied": ["after"],
            "looks-like": ROLES,
            "brings": [{"centre-5": "tanner"}],
            "met-as": [[], ["wolf"], ["seer", "vampire"]],
            "death-stops": ["evil", "village", ["werewolf", "tanner"]],
            "anchored": [True],
            "addled": [True],
            "manners": ["You must whisper."],
            "at-dawn": [
                {"announce": "where", "of": "players", "is": STRANGER},
                {"announce": "which-roles", "of": "centre-cards"},
            ],
        }
        role |= {key: self.pick(values) for key, values in extras.items() if self.maybe(5)}
        if "looks-like" in role and self.maybe(2):
            role["fools"] = self.some(KINDS)
        if self.maybe(12) and "wakes-with" not in role:
            role["dealt-as"] = self.pick(["seer", "robber", "werewolf", "villager"])
        elif not self.maybe(8):
            role["wake"] = self.pick(["5", "-9", "-6", "dusk", "1", "2", "2D", "6C", "9.5", "12"])
            if self.maybe(5):
                role |= self.narrated()
            role["night"] = self.steps(2)
            if self.maybe(5):
                self.jointly = True
                role |= {"together": True, "jointly": self.steps(1)}
        if self.maybe(5):
            role["day"] = self.by_day()
        if self.maybe(2):
            role["vote"] = self.vote_steps(2)
        if role["team"] == "own" or self.maybe(4):
            role["wins"] = self.wins()
        return role

    def narrated(self):
        self.announces = True
        roll = {"roll": {"heads": {"roll": ["near", "far"]}, "tails": []}}
        roll |= {"only-if": {"tails": {"table-of": [3, 4]}}} if self.maybe() else {}
        names, self.names = self.names, {}
        (rousing,) = self.rouse(0)
        self.names = names
        drawn = {"rouse": "any-player", "picked-by": "chance", "known-to": "everyone"}
        closings = [[], {"reply": {"team-of": "deck"}}, rousing | drawn, rousing | {"rouse": EVEN}]
        return {"instruction": roll, "narrator": self.pick([*closings, *[self.meddling()] * 3])}

    def by_day(self):
        name, kinds = self.name(centre=False), self.some(KINDS)
        first = self.pick([{"pick": "other-player"}, {"view": "neighbour"}, {"meet": kinds}])
        more = [
            {"learn": "whether", "of": name, "is": kinds},
            {"view": "centre", "picked-by": self.pick(["you", "chance"])},
        ]
        return [first | {"as": name}, *[self.pick(more)] * self.maybe(2)]

    def meddling(self):
        """The narrator finds some cards or players, and does something to them."""
        kinds, by_chance = self.pick([*KINDS, STRANGER]), {"picked-by": "chance"}
        finds = [
            {"learn": "where", "of": "players", "is": kinds, "as": "found"},
            {"meet": self.pick([kinds, {"viewed": kinds}]), "as": "found"},
        ]
        deeds = [
            {"reveal": "found"},
            {"convert": "found", "into": self.pick(ROLES)},
            {"disguise": "found", "looks-like": self.pick(ROLES)},
            {"swap": ["found", "centre"], **by_chance},
            {"put-to-sleep": "found"},
            {"give": self.pick(self.tokens), "to": "found"},
            {"announce": "which-roles", "of": "centre-1", "to": "found"},
            {"if": {"somebody": "found"}, "then": {"tell": "boo", "to": "players"}},
        ]
        return [self.pick(finds), self.pick(deeds)]

    # The night.

    def steps(self, depth):
        return [step for _ in range(self.pick([1, 2, 3])) for step in self.run(depth)]

    def run(self, depth):
        """One step, or a look and what depends on it."""
        makers = [self.view, self.swap, self.meet, self.give, self.point, self.rotate, self.learn]
        makers += [] if self.jointly else [self.change]
        makers += [self.announce, self.convert, self.tell, self.glimpse, self.detect, self.reply]
        if depth and self.maybe(2):
            holders = [self.may, self.one_of, self.branch, self.look_and_act, self.roll]
            holders += [self.blind_swap, self.draw_among] + [self.repeat] * (not self.repeating)
            holders += [self.must, self.wish] + [self.follow] * self.announces
            holders += [self.rouse] * (not self.roused)
            return self.pick(holders)(depth - 1)
        return [self.pick(makers)()]

    def name(self, centre=True):
        name = f"name-{next(self.serial)}"
        self.names[name] = centre
        return name

    def target(self, centre=True, crowds=True):
        names = [name for name, in_centre in self.names.items() if centre or not in_centre]
        more = ["centre", "centre-1"] * centre + (CROWDS + BY_SEAT) * crowds
        more += ["centre-cards", "face-up"] * (centre and crowds)
        return self.pick(PICKS + SEATS + more + names)

    def pair(self, centre=True):
        """A fixed target is given once, and a pick leaves room for it."""
        return [self.target(centre, crowds=False), self.pick(PICKS[:2] + ["centre"] * centre)]

    def pointing(self, step, targets, centre=True):
        picks = [target for target in targets if target in PICKS]
        if picks and self.maybe(4):
            step["except"] = self.pick([*SEATS[:2], "face-up", "copied", *self.names])
        elif picks and self.names and self.maybe(4):
            step["among"] = self.pick(self.names)
        if picks and self.maybe(5):
            step |= {"picked-by": "chance", "known-to": self.pick(["you", "everyone"])}
        if len(targets) == 1 and self.maybe():
            step["as"] = self.name(centre)
        return step

    def view(self):
        if self.maybe(4):
            targets = [self.target(centre=False)]
            return self.pointing(
                {"view": targets, "what": self.pick(self.families)}, targets, False
            )
        targets = self.pair() if self.maybe() else [self.target()]
        if self.maybe(4):
            return self.pointing({"view": targets, "seen-by": self.pick(SEATS + CROWDS)}, targets)
        return self.pointing({self.pick(["view", "view", "reveal"]): targets}, targets)

    def detect(self):
        return {
            "detect": self.pick([*KINDS, {"awake": "wolf"}]),
            "among": self.pick(CROWDS + BY_SEAT),
        }

    def reply(self):
        replies = ["yea", ["yea", "nay"], {"player": "left-neighbour"}]
        return self.pick(
            [*({"reply": each} for each in replies), {"day-lasts": "50%"}, {"remark": "Hm."}]
        )

    def must(self, depth):
        return [{"must": self.steps(depth)}]

    def wish(self, depth):
        return [{"wish": self.steps(depth), "granted": 50}]

    def follow(self, depth):
        before, branches = dict(self.names), {}
        for label in ("near", "tails"):
            self.names = dict(before)
            branches[label] = self.steps(depth)
        return [{"follow": branches}]

    def glimpse(self):
        return {"glimpse": self.pair() if self.maybe(2) else self.target(crowds=False)}

    def tell(self):
        targets = [self.target(centre=False)]
        return self.pointing({"tell": "boo", "to": targets}, targets, False)

    def rouse(self, depth):
        target, before = self.target(centre=False), (self.names, self.jointly)
        self.names, self.jointly, self.roused = {}, True, True  # Nor can they change role.
        step = {"rouse": target, "then": self.steps(depth)}
        (self.names, self.jointly), self.roused = before, False
        return [step]

    def swap(self):
        if self.maybe(5):
            return "self-swap-with-centre"
        what = {"what": self.pick(self.families)} if self.maybe(4) else {}
        targets = self.pair(centre=not what)
        if targets[1] in PICKS and self.maybe(5):
            return {"swap": [targets[0], {"target": targets[1], "except": "face-up"}], **what}
        return self.pointing({"swap": targets, **what}, targets)

    def blind_swap(self, depth):
        name = f"name-{next(self.serial)}"  # No other step may point there.
        swap = {"swap": ["other-player", "centre"], "picked-by": "chance", "known-to": "nobody"}
        if self.maybe(2):
            return [swap]
        return [swap | {"as": name}, {self.pick(["learn", "announce"]): "which-roles", "of": name}]

    def draw_among(self, depth):
        name = f"name-{next(self.serial)}"
        noted = {"meet": self.pick(KINDS), "as": name, "known-to": "nobody"}
        return [noted, {"view": "other-player", "among": name, "picked-by": "chance"}]

    def convert(self):
        targets = [self.target(crowds=False)]
        verb, key = self.pick([("convert", "into"), ("disguise", "looks-like")])
        keeps = {"keeps": "vote"} if verb == "convert" and self.maybe() else {}
        return self.pointing({verb: targets, key: self.pick(ROLES), **keeps}, targets)

    def rotate(self):
        return {"rotate": self.pick([*CROWDS, "centre-cards", ["self", "centre-1", "centre-2"]])}

    def meet(self):
        relations = [{key: self.pick(self.tokens)} for key in ("holding", "given")]
        relations.append({"viewed-or-moved": self.pick(["card", "mark"])})
        relations += [{"team": self.pick(self.teams)}, {"neighbours-of": self.pick(KINDS)}]
        relations += [{key: self.pick(SEATS)} for key in ("visited", "visited-by")]
        relations += [{key: self.pick(KINDS)} for key in ("viewed", "moved")]
        relations.append({"viewed-or-moved": "card", "at": self.pick([*SEATS, "centre-cards"])})
        group = [self.pick(relations)] if self.maybe() else self.some([*KINDS, STRANGER])
        return {"meet": group, **({"as": self.name(centre=False)} if self.maybe(2) else {})}

    def give(self):
        gift = {"top-of": self.pick(self.piles)} if self.maybe(4) else self.pick(self.tokens)
        targets = self.pair(centre=False) if self.maybe(4) else [self.target(centre=False)]
        return self.pointing({"give": gift, "to": targets}, targets, centre=False)

    def point(self):
        targets = [self.target(centre=False)]
        return self.pointing({self.pick(["pick", "tap", "put-to-sleep"]): targets}, targets, False)

    def announce(self):
        players = [name for name, in_centre in self.names.items() if not in_centre]
        hearers = self.pick([*SEATS, *CROWDS, *players])
        deeds = self.pick(["who-woke", "which-roles-woke", "where-they-pointed"])
        watch = {"announce": deeds, "of": self.pick(SEATS + CROWDS + PICKS)}
        return (watch if self.maybe() else self.learn("announce")) | (
            {"to": hearers} if self.maybe(2) else {}
        )

    def learn(self, verb="learn"):
        question = self.pick(["how-many", "whether", "same-team", "where", "which-roles"])
        kinds = {"team": self.pick(self.teams)} if self.maybe(5) else self.some(KINDS)
        about = {} if question in ("same-team", "which-roles") else {"is": kinds}
        about |= {"truly": True} if verb == "learn" and self.maybe(4) else {}
        targets = self.pair() if self.maybe(2) else [self.target()]
        return self.pointing({verb: question, "of": targets, **about}, targets)

    def change(self):
        copy = {"copy": self.pick([*PICKS, "centre", "left-neighbour"])}
        role = {self.pick(["become", "act-as"]): self.pick([*ROLES, "robber"])}
        later = {"acts": "when-called"}
        return self.pick([copy, copy | later, role, role | later, "sleep"])

    def roll(self, depth):
        if self.maybe(4):
            unseen = {"heads": {"swap": ["self", "centre-1"]}, "tails": []}
            return [{"roll": unseen, "known-to": "nobody"}]
        before, faces = dict(self.names), {}
        for face in ("heads", "tails"):
            self.names = dict(before)
            faces[face] = self.steps(depth)
        more = [{}, {"known-to": "everyone"}, {"weights": {"heads": 3}}]
        return [{"roll": faces, **self.pick(more)}]

    def repeat(self, depth):
        name, self.repeating = self.name(), True
        step = {"repeat": {"view": self.pick(["centre", *PICKS]), "as": name}, "times": 2}
        if self.maybe(2):
            step |= {"until": {"card": name, "is": self.some(KINDS)}, "then": self.steps(depth)}
        self.repeating = False
        return [step]

    def may(self, depth):
        return [{"may": self.steps(depth)}]

    def one_of(self, depth):
        if self.maybe(4):
            return [{"one-of": [{"view": "neighbour"}, {"swap": ["self", "centre"]}]}]
        before, branches = dict(self.names), []
        for index in range(self.pick([2, 3])):
            self.names = dict(before)
            branches.append({"label": f"way-{index + 1}", "do": self.steps(depth)})
        return [{"one-of": branches}]

    def branch(self, depth, test=None):
        step, before = {"if": test or self.night_test(1)}, dict(self.names)
        step["then"] = self.steps(depth)
        if self.maybe(2):
            self.names = before
            step["else"] = self.steps(depth)
        return [step]

    def look_and_act(self, depth):
        name, kinds = self.name(), self.some(KINDS)
        if self.maybe():
            ask = {"learn": "whether", "of": self.pick(CROWDS + PICKS), "is": kinds, "as": name}
            test = {self.pick(["somebody", "nobody"]): name, "is": kinds}
            return [ask, *self.branch(depth, test)]
        look = {"view": self.pick([*PICKS, *SEATS, "centre"]), "as": name}
        if self.maybe(5):
            verb, key = self.pick([("convert", "into"), ("disguise", "looks-like")])
            return [look, {verb: self.target(crowds=False), key: {"card": name}}]
        if not self.jointly and self.maybe():
            matching = {"become": self.some(ROLES, 3), "to-match": name}
            taking = {self.pick(["become", "act-as"]): {"card": name}}
            return [look, self.pick([matching] if self.is_token else [matching, taking])]
        return [look, *self.branch(depth, {"card": name, "is": kinds})]

    def night_test(self, depth):
        if depth and self.maybe():
            return self.junction(lambda: self.night_test(depth - 1))
        if self.maybe():
            return self.pick([{"option": self.pick(self.options)}, {"in-deck": self.pick(KINDS)}])
        return {self.pick(["somebody", "nobody"]): self.pick([*self.names, "face-up"])}

    def junction(self, part):
        word = self.pick(["all", "any", "not"])
        return {word: part() if word == "not" else [part(), part()]}

    # The vote.

    def wins(self):
        if not self.maybe():
            return "always" if self.maybe(10) else self.vote_test(2, RESULTS)
        cases = [
            {"when": self.vote_test(1, RESULTS), "if": self.vote_test(1, RESULTS)},
            {"if": self.vote_test(1, RESULTS)},
        ]
        return cases[: self.pick([1, 2])]

    def group(self, known=0):
        """`known` is how many of the `FATES` are settled by the time that it is asked."""
        if known and self.maybe(4):
            return {"who": self.pick(FATES[:known])}
        if self.maybe(8):
            narrowed = {"among": self.group(known), self.pick(["is", "except"]): self.group(known)}
            evil = {"evil": self.pick(["any", "own", "other"])}
            return self.pick([{self.pick(OF_A_GROUP): self.group(known)}, narrowed, evil])
        if self.maybe(8):
            visits = {self.pick(["visited", "visited-by"]): self.pick(SEATS + KINDS)}
            handling = {"viewed-or-moved": "card", "at": self.pick([*SEATS, "centre-cards"])}
            return self.pick(
                [
                    visits,
                    handling,
                    {self.pick(["dealt", "ends-with", "viewed", "moved"]): self.pick(KINDS)},
                    {"team-in": "reply"},
                    *BY_SEAT,
                ]
            )
        if self.maybe(5):
            return self.pick([{"holding": self.pick(self.tokens)}, {"team": self.pick(self.teams)}])
        words = ["voters", "voted-for", "teammates", "face-up", *SEATS, *CROWDS, *KINDS]
        return self.some([*self.names, *words])

    def vote_test(self, depth, known=0):
        if depth and self.maybe():
            return self.junction(lambda: self.vote_test(depth - 1, known))
        if self.maybe(6):
            option, situation = self.pick(self.options), self.pick(self.situations)
            return self.pick([{"option": option}, {"during": situation}, {"evil-teams": 2}])
        if self.maybe(6):
            one, other = self.group(known), self.group(known)
            counts = [{"at-least": 2, "of": one}, {"evil-teams": 2, "among": one}]
            return self.pick([{"everybody": one, "is": other}, *counts])
        first, *second = self.some(["dead", "alive", "somebody", "nobody"])
        extra = second or ["is"] * self.maybe(4)
        return {key: self.group(known) for key in (first, *extra)}

    def vote_steps(self, depth):
        steps = [self.vote_step(depth) for _ in range(self.pick([1, 2]))]
        return steps + (self.after_the_count() if self.maybe(2) else [])

    def after_the_count(self):
        """These are kept apart, since not every step can wait for what they ask."""
        name, result = f"name-{next(self.serial)}", self.pick(["win", "lose", "opposite"])
        pick = {"pick": self.group(DEATHS), "as": name, "picked-by": self.pick(["you", "chance"])}
        use = self.pick([{"kill": name}, {"overrule": name, "to": result}, {"cannot-win": name}])
        overrule = {"overrule": self.group(RESULTS), "to": result}
        return self.pick(
            [
                [pick, use],
                [{"if": self.vote_test(1, DEATHS), "then": [pick, use]}],
                [{"if": self.vote_test(1, RESULTS), "then": overrule}],
                [{"spare": self.group(THE_COUNT)}],
            ]
        )

    def vote_step(self, depth):
        def inner():
            return [self.vote_step(depth - 1) for _ in range(self.pick([1, 2]))]

        if depth and self.maybe(6):
            return {"roll": {"heads": inner(), "tails": inner()}}
        if depth and self.maybe(2):
            step = {"if": self.vote_test(1), "then": inner()}
            return step | ({"else": inner()} if self.maybe() else {})
        if self.maybe(8):
            per = {"per": self.group()} if self.maybe() else {}
            return {"add-votes": self.pick([1, -1, 2]), "to": self.group(), **per}
        if self.maybe(10) and depth == 2:  # It comes too early to wait for a condition.
            return {"disarm": self.group()}
        if self.maybe(8):
            return {"redirect": self.group(), "to": self.pick([*SEATS, "voted-for"])}
        verb = self.pick(["protect", "kill", "cannot-win", "vote-counts", "become", "join"])
        teams = [*self.teams, {"team-of": "voted-for"}]
        values = {"vote-counts": [2, 0, 3, -1], "become": ROLES, "join": teams}
        extras = {"protect": {"from": "vote"}, "kill": {"despite": "protection"}}
        extras["vote-counts"] = {"for": "neighbours"}
        value = self.pick(values[verb]) if verb in values else self.group()
        return {verb: value, **(extras.get(verb, {}) if self.maybe(2) else {})}
