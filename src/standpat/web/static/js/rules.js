import { address, api } from "./lib/api.js";
import { find } from "./lib/dom.js";
import { complain } from "./lib/toast.js";

const play = find("[data-play]", HTMLButtonElement);

play.addEventListener("click", () => {
  api("api/solo", { game: play.dataset.play }).then(
    ({ id }) => location.assign(address(`table#${id}`)),
    complain,
  );
});
