// A player or a game as a page of its own.

import { revive } from "./offline.js";

const pageData = JSON.parse(document.getElementById("hanoi-data").textContent);
revive(document.querySelector(".hanoi-page"), pageData).root.focus({ preventScroll: true });
