// The end: who died, who won and why, and where each card went.

import { badge, tint } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { emblem } from "../emblems.js";
import { leaveButton } from "../parts.js";
import { isHost, roleOf, state } from "../state.js";

export function reveal() {
  const { outcome, story, picture, dealt } = state.reveal;
  const you = state.seat.name;
  const role = roleOf(outcome.roles[you]);
  const deaths = Object.values(outcome.deaths).map((death) => death.text);
  const source = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  return [
    h(
      "header.result",
      tint(outcome.teams[you]),
      emblem(role.id),
      h("h1", outcome.winners.includes(you) ? "You won" : "You lost"),
      h("p.lead", deaths.join(" ") || "Nobody died."),
      h("p.faint", `You ${role.id === dealt[you] ? "stayed" : "ended as"} the ${role.name}.`),
    ),
    side("Won", (name) => outcome.winners.includes(name)),
    side("Lost", (name) => !outcome.winners.includes(name)),
    h(
      "section.panel",
      h("h2", "Where each card went"),
      h("img.picture", {
        src: source,
        alt: "The path of each card. The whole story, below, tells it.",
      }),
      h("details", h("summary", "The whole story"), h("p.story", story)),
    ),
    h(
      "footer.dock.row",
      leaveButton(),
      isHost()
        ? h("button.primary", { onclick: () => send("again") }, "Play again")
        : h("p", "Waiting for ", h("bdi", state.room.host), " to play again."),
    ),
  ];
}

/** Those who won, or lost, gathered under the reason that they share. */
function side(title, belongs) {
  const { reasons, teams } = state.reveal.outcome;
  const names = state.room.seats.map((seat) => seat.name).filter(belongs);
  const why = (name) => `${state.rules.teams[teams[name]]}: ${reasons[name]}.`;
  const group = (reason) => [
    h("p.faint", reason),
    h("ul.fates", names.filter((name) => why(name) === reason).map(fate)),
  ];
  return (
    names.length > 0 && h("section.panel", h("h2", title), [...new Set(names.map(why))].map(group))
  );
}

function fate(name) {
  const { dealt, outcome } = state.reveal;
  const [first, last, vote] = [dealt[name], outcome.roles[name], outcome.votes[name]];
  return h(
    "li",
    badge(last),
    h(
      "span.who",
      h("span", h("bdi", name), outcome.dead.includes(name) && h("span.died", "died")),
      h("small", roleOf(last).name, first !== last && `, dealt ${roleOf(first).name}`),
    ),
    h("small.ballot", vote ? ["voted ", h("bdi", vote)] : "no vote"),
  );
}
