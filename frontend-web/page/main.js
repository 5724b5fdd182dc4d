// Starts the game, and joins it to the parts of the page.

import { Announcer } from "./announcer.js";
import { connect } from "./bridge.js";
import { Exchange } from "./exchange.js";
import { Game } from "./game.js";
import { followGamepads } from "./gamepad.js";
import { BackButton, takeLink } from "./history.js";
import { followKeys } from "./keys.js";
import { lettering } from "./lettering.js";
import { Mirror } from "./mirror.js";
import { loadModule, loadTheRest } from "./parts.js";
import { followPointers } from "./pointer.js";
import { followSize, show } from "./screen.js";
import { sound } from "./sound.js";
import { Store } from "./storage.js";
import { followVersions } from "./updates.js";
import { firstLanguage, say } from "./words.js";

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {import("./outline.js").Outline} outline */
function adoptLook({ language, colours: { dark, ...colours } }) {
  const root = document.documentElement;
  const lang = language === "zh" ? "zh-Hans" : language;
  if (root.lang !== lang) root.lang = lang;
  if (root.style.getPropertyValue("--table") === colours.table) return;
  root.style.colorScheme = dark ? "dark" : "light";
  Object.entries(colours).forEach(([name, value]) => root.style.setProperty(`--${name}`, value));
  find("meta[name=theme-color]").setAttribute("content", colours.table);
}

async function toggleFullScreen() {
  await (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** @param {unknown} error */
function stop(error) {
  const isOff = typeof WebAssembly === "undefined";
  const isTooOld = !isOff && error instanceof WebAssembly.CompileError;
  const advice = say(isOff ? "turned_off" : isTooOld ? "too_old" : "stopped");
  find("#notice p").textContent = `${advice}\n\n${error}`;
  find("#notice").hidden = false;
  find("main").inert = true;
}

async function start() {
  const store = new Store();
  const services = { ...store.services, ...lettering, show, sound };
  const send = await connect(await loadModule(), services, stop);
  await store.transact(() => send("load"));

  const game = new Game(send, store, takeLink());
  const exchange = new Exchange(game);
  const mirror = new Mirror(find("#mirror"), game);
  const announcer = new Announcer(find("#announcements"));
  const backButton = new BackButton(game);
  Object.assign(services, exchange.services, {
    fullScreen: () => void toggleFullScreen().catch(() => game.fail(say("no_full_screen"))),
    /** @type {import("./bridge.js").Service} */
    outline(_, json) {
      const outline = JSON.parse(new TextDecoder().decode(json));
      adoptLook(outline);
      mirror.update(outline);
      announcer.update(outline);
      backButton.follow(outline.dialog !== null);
    },
  });
  find("#notice").hidden = true;
  followSize(game);
  followPointers(find("main"), game);
  followKeys(game, mirror);
  followGamepads(game);
  void loadTheRest(game);
  isResumable = () =>
    game.whenStored().then(() => !exchange.isChoosing && !!mirror.outline?.isResumable);
}

/** A game that has not started loses nothing by a reload, and a new version may mend it. */
let isResumable = async () => true;

document.documentElement.lang = firstLanguage;
await start().catch(stop);
// Where service workers are not allowed, the game needs the network to start, and that is all.
followVersions(() => isResumable()).catch(() => {});
