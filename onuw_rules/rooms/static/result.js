// A finished game: what happened, who won and why, and where each card went.

import { badge } from "./cards.js";
import { h } from "./dom.js";
import { t } from "./phrases.js";
import { svgAddress } from "./plain.js";
import { state } from "./state.js";
import { roleOf, spoken } from "./words.js";

export const castOf = (game, id) => game.cast.find((role) => role.id === id) ?? roleOf(id);

export const reasonFor = ({ reasons, teams }, name) =>
  t("team-and-reason", {
    team: state.rules.teams[teams[name]] ?? teams[name],
    reason: reasons[name],
  });

const sentences = (lines) =>
  h(
    "ul.sentences",
    lines.map((line) => h("li", line)),
  );

export function result(game) {
  const { winners } = game.outcome;
  const losers = game.players.filter((name) => !winners.includes(name));
  const source = svgAddress(spoken(game.picture));
  const deaths = Object.values(game.outcome.deaths).map((death) => death.text);
  const cause = (line) => h("li", { class: deaths.includes(line) && "death" }, line);
  const chapter = ({ title, lines }) => [h("h3", title), sentences(lines)];
  return [
    h(
      "section.panel.explanation",
      h("h2", t("what-happened")),
      h("ul.sentences", game.explanation.map(cause)),
    ),
    side(game, t("won"), winners),
    side(game, t("lost"), losers),
    h(
      "section.panel",
      h("h2", t("where-cards-went")),
      h("img.picture", { src: source, alt: t("picture") }),
      h("details.story", h("summary", t("whole-story")), game.chapters.map(chapter)),
    ),
  ];
}

/** Those who won, or lost, gathered under the reason that they share. */
function side(game, title, names) {
  if (names.length === 0) return null;
  const why = (name) => reasonFor(game.outcome, name);
  const group = (reason) => {
    const fates = names.filter((name) => why(name) === reason).map((name) => fate(game, name));
    return [h("p.faint", reason), h("ul.fates", fates)];
  };
  return h("section.panel", h("h2", title), [...new Set(names.map(why))].map(group));
}

function fate(game, name) {
  const { outcome } = game;
  const [first, last] = [castOf(game, game.dealt[name]), castOf(game, outcome.roles[name])];
  const tokens = state.rules.tokens.filter(({ id }) => outcome.tokens[name].includes(id));
  return h(
    "li",
    badge(last),
    h(
      "span.who",
      h("span", h("bdi", name), outcome.dead.includes(name) && h("span.died", t("died"))),
      h(
        "small",
        first.id === last.id
          ? last.name
          : t("ended-and-dealt", { last: last.name, first: first.name }),
      ),
      tokens.map((token) => h("small", token.name)),
    ),
    h("small.ballot", ballot(game, name)),
  );
}

function ballot(game, name) {
  const vote = game.outcome.votes[name];
  const isLate = game["timed-out"].includes(name);
  if (!vote) return isLate ? t("time-ran-out") : t("no-vote");
  const player = h("bdi", vote);
  return isLate ? t("counted-for", { player }) : t("voted-for", { player });
}
