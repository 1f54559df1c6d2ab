import { Felt } from "../felt/felt.js";

import { address, api } from "../lib/api.js";
import { byId, find } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { describeTable } from "./describe.js";
import { turnAway } from "./dock.js";
import { showSide } from "./frame.js";
import { Hint } from "./hint.js";
import { listenForKeys } from "./keys.js";
import { speak } from "./log.js";
import { Session } from "./session.js";
import { TableSocket } from "./socket.js";

const felt = find("#felt", Felt);
const hint = new Hint();
const [table, claim] = location.hash.slice(1).split("/");

function open() {
  const session = new Session(felt, (command) => socket.send(command), hint);
  /** @type {TableSocket} */
  const socket = new TableSocket(
    { table, claim },
    {
      update: (update) => session.receive(update),
      tournament(news) {
        const { id, stage } = news.tournament;
        if (stage === "entering") location.replace(address(`tournament#${id}`));
        else session.hear(news);
      },
      status(online) {
        byId("offline").hidden = online;
        if (online && claim) history.replaceState(null, "", `#${table}`);
      },
      error(message, fatal) {
        if (!fatal) return toast(message);
        session.stop();
        byId("offline").hidden = true;
        turnAway(message);
        // Someone who has been removed keeps their line in the ledger.
        api("api/ledger/lines", { table }).then(
          () => turnAway(message, table),
          () => {},
        );
      },
    },
  );
}

if (table) open();
else turnAway("This link names no table.");

addEventListener("hashchange", () => location.reload());
listenForKeys({
  V: () => felt.scene && speak(describeTable(felt.scene)),
  ESCAPE() {
    showSide(false);
    hint.close();
  },
});
