"""Compiling a deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from attrs import evolve

from onuw_rules.compiler.calls import count_calls
from onuw_rules.compiler.copying import copying_table, own_slots
from onuw_rules.compiler.pieces import family_piece, fellows, illusions, role_piece, token_piece
from onuw_rules.compiler.schedule import schedule
from onuw_rules.compiler.turns import first_turns
from onuw_rules.compiler.vote import vote_rules
from onuw_rules.compiler.watching import watched_deeds
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.instruction import effects_of
from onuw_rules.engine.instructions.news import Announce
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import PileId
from onuw_rules.engine.places import NARRATOR, NOBODY, first, members
from onuw_rules.engine.plan import Plan, Takers
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.setup import Revision
from onuw_rules.engine.table import Announcement, Pile, Traces
from onuw_rules.engine.targets import COPIED, Term
from onuw_rules.language.in_play import InPlay, in_play, roles_called
from onuw_rules.language.model import Family, Role, Rulebook, Token, Waker, vote_effects
from onuw_rules.language.steps import compiled
from onuw_rules.spelling import CENTRE, CENTRE_PLACE


@lru_cache(maxsize=256)
def compile_deck(
    book: Rulebook,
    seats: int,
    deck: tuple[Role, ...],
    brought: tuple[tuple[str, Role], ...] = (),
    piles: tuple[tuple[PileId, Pile], ...] = (),
    revision: Revision = Revision.LATEST,
    besides: tuple[Waker, ...] = (),
) -> Plan:
    """Work out all that follows from a deck, for a table of so many seats.

    `brought` has the cards outside the shuffle, by place, and `piles` any unusual contents.
    `besides` has what is in play though no card of the deck need lead to it.
    """
    in_the_centre = {place: role for place, role in brought if CENTRE_PLACE.fullmatch(place)}
    aside = {place: role for place, role in brought if place not in in_the_centre}
    left_over = [f"{CENTRE}-{number + 1}" for number in range(len(deck) - seats)]
    centre = (*left_over, *in_the_centre)
    unshuffled = (*in_the_centre.values(), *aside.values())
    printed = tuple(dict.fromkeys((*deck, *unshuffled)))
    playing = in_play(book, printed, dict(piles), besides)
    families = [waker for waker in playing.wakers if isinstance(waker, Family)]

    slots = schedule(book, playing.wakers, playing.roles)
    by_part = {(slot.owner, slot.takers): slot for slot in slots}
    slots_of = {
        role.id: tuple(slot for host in book.hosts(role) for slot in own_slots(by_part, host))
        for role in printed
    }
    at_dawn = (effects_of(compiled(role.at_dawn)) for role in printed if role.at_dawn)
    effects = combined((*(slot.effects for slot in slots), *at_dawn))
    faces = (*book.faces(printed), *(book.roles[role] for role in effects.looks_as))

    vote = vote_rules(playing)
    watched = watched_deeds(effects, vote, printed)
    anchored = frozenset(role.id for role in printed if role.anchored)
    anchoring = frozenset(token.id for token in playing.tokens if token.anchored)
    addled = frozenset(role.id for role in printed if role.addled)
    addling = frozenset(token.id for token in playing.tokens if token.addled)

    plan = Plan(
        seats=seats,
        everyone=first(seats),
        centre=centre,
        aside=tuple(aside),
        deck=tuple(role.id for role in deck),
        brought=tuple(role.id for role in unshuffled),
        printed=tuple(role.id for role in printed),
        options=book.options,
        revision=revision,
        night_slots=sum(slot.takers is not Takers.BY_DAY for slot in slots),
        roles={role.id: role_piece(book, role) for role in playing.roles},
        tokens={token.id: token_piece(token) for token in playing.tokens},
        families=tuple(map(family_piece, families)),
        family_index={family.id: index for index, family in enumerate(families)},
        piles=playing.piles,
        pile_families={pile: book.family_of_pile(pile).id for pile in playing.piles},
        called=roles_called(printed, attrgetter("words_met")),
        taken_for=roles_called(printed, lambda role: book.face(role).words_seen),
        fellows=fellows(book, playing, revision) if effects.sends_to_sleep else {},
        watched_things=watched.things,
        watched_by_place=watched.by_place,
        watched_cards=watched.cards,
        watches_visits=watched.visits,
        watches_waking=watched.waking,
        watched_gifts=watched.gifts,
        illusions=tuple(illusions(printed, playing.wakers)),
        addled_roles=addled,
        addling_tokens=addling,
        has_anchors=bool(anchored or anchoring or addled or addling),
        anchored_roles=anchored,
        anchoring_tokens=anchoring,
        kept=_kept_names(book, playing, effects),
        shown_at_dawn=frozenset(token.id for token in playing.tokens if token.manners),
        has_sights=effects.turns_up or any(family.in_sight for family in families),
        layout=tuple(range(seats + len(centre) + len(aside))),
        traces=_first_traces(playing, families, seats),
        slots=slots,
        calls=count_calls(slots),
        simultaneous=book.ruleset.simultaneous,
        slots_of=slots_of,
        copying=copying_table(book, by_part, dict.fromkeys(faces)),
        first_turns=(),
        narrator_turns=tuple(slot.turn(NARRATOR) for slot in slots if slot.takers.is_the_narrator),
        vote=vote,
        effects=effects,
        by_chance=effects.by_chance or vote.by_chance or bool(addled or addling),
    )
    # The rest is worked out by the engine, which needs a plan to do it.
    traces = plan.traces._replace(announcements=tuple(_standing_news(plan, printed)))
    return evolve(plan, first_turns=first_turns(plan), traces=traces)


def _first_traces(playing: InPlay, families: Sequence[Family], seats: int) -> Traces:
    return Traces(
        tokens=tuple((family.starts_as or None,) * seats for family in families),
        in_sight=(NOBODY,) * len(families),
        piles=tuple(playing.piles.values()),
        face_up=NOBODY,
        became=(),
        acting=(),
        asleep=NOBODY,
        names=(),
        deeds=(),
    )


def _standing_news(plan: Plan, printed: Sequence[Role]) -> Iterator[Announcement]:
    """What is announced at dawn because a card is in the deck, wherever it lies."""
    # No target of such news depends on the seat.
    anywhere = Reach(plan, seat=0, names=(), in_sight=(), empty_piles=())
    for role in printed:
        for point in compiled(role.at_dawn):
            assert isinstance(point, Point)
            (news,) = point.actions
            assert isinstance(news, Announce)
            places = anywhere.all_places(point.targets)
            if point.needs_players:
                places &= plan.everyone
            if places:
                yield Announcement(role.as_owner, news.question, news.among, members(places))


def _kept_names(book: Rulebook, playing: InPlay, night: Effects) -> frozenset[str]:
    """The names that are given in one wake, and may be used after it."""
    by_day = [role for role in playing.roles if role.day]
    later = [term for waker in (*playing.wakers, *by_day) for term in _later_terms(book, waker)]
    return frozenset(term.word for term in later if not term.relation) & {COPIED, *night.binds}


def _later_terms(book: Rulebook, waker: Waker) -> list[Term]:
    """Those of its terms that may be names from an earlier wake."""
    if isinstance(waker, Token):
        return vote_effects(waker.vote, waker.wins).terms
    if not isinstance(waker, Role):
        return []
    at_the_vote = vote_effects(waker.vote, waker.wins + book.teams[waker.team].wins).terms
    own = waker.night_routine.effects.terms
    if not waker.wakes_with:  # This is its first wake, unless it was copied.
        own = [term for term in own if term.word == COPIED]
    return at_the_vote + waker.joint_routine.effects.terms + own
