// Plays one game through `onuw pipe`. Run it with `node client.mjs`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const onuw = spawn("onuw", ["pipe"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: onuw.stdout })[Symbol.asyncIterator]();
let id = 0;

// Replies come in the order of the requests.
async function call(method, params) {
  onuw.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw Object.assign(new Error(error.message), error.data);
  return result;
}

const players = ["Mara", "Ben", "Cleo"];
const deck = await call("suggested_deck", { players: players.length });
let { game } = await call("deal", { players, deck, seed: 7 });

await call("act", { game, player: "Mara", choice: "nonsense" }).catch((error) =>
  console.log("Refused:", error.kind),
);

// A save opens in any later process.
const { save } = await call("save", { game });
await call("close", { game });
({ game } = await call("load", { save }));

while (true) {
  const [prompt] = await call("prompts", { game });
  if (!prompt) break;
  const { player, options, id: prompt_id } = prompt;
  console.log(`${player} (${prompt.kind}): ${options[0].join(" ")}`);
  await call("act", { game, player, choice: options[0], prompt_id });
}

const { dead, winners } = await call("report", { game });
console.log(`Dead: ${dead.join(", ")}. Winners: ${winners.join(", ")}.`);
onuw.stdin.end();
