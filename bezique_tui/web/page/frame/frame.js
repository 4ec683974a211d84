/** What every screen is shown in: the rail with its title and Back, and messages. Each screen is loaded when needed. */

import { announce, setOpen } from "../base/announcer.js";
import { button, byId, fill, focusOn, html } from "../base/dom.js";
import { spoken } from "../base/text.js";
import { word } from "../base/words.js";
import { picture } from "./parts.js";

/** @import {Showing} from "host/house/page/messages" */
/** @import {Text} from "host/house/page/sentences" */

/**
 * @typedef {object} Tab what a screen can do
 * @property {(choice: object) => boolean} choose while the link is down it is refused: the player is told, and it gives false
 * @property {(choice: object) => boolean} chooseOrWait for a choice that is still right if it arrives late. It waits for
 *   the link, also over a reload, and is refused only behind one from `choose` that has not arrived.
 * @property {() => boolean} online whether the link is up
 * @property {() => any[]} unsent the choices made here that the house does not have yet
 * @property {(place: string, replace?: boolean) => void} go
 * @property {() => void} back
 */

/**
 * @typedef {object} ScreenModule
 * @property {(root: HTMLElement, shown: any, tab: Tab) => void} draw the root is the same until another script draws
 * @property {string[]} [styles] its style sheets, in the same folder
 */

const TOLD_TIME = 6000;
const BEFORE_RELOADING = 1000;

/** @type {Map<string, Promise<ScreenModule>>} */
const modules = new Map();

/** @param {string} script */
async function load(script) {
  /** @type {ScreenModule} */
  const module = await import(`../screens/${script}.js`);
  await Promise.all((module.styles ?? []).map(loadStyles));
  return module;
}

/** @param {string} name */
function loadStyles(name) {
  const sheet = html("link", { rel: "stylesheet", href: `screens/${name}` });
  document.head.append(sheet);
  return new Promise((loaded, failed) => {
    sheet.addEventListener("load", loaded);
    sheet.addEventListener("error", failed);
  });
}

export class Frame {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    /** @type {Showing | null} the latest, which may be waiting for its script */
    this.showing = null;
    /** @type {ScreenModule | null} */
    this.module = null;
    /** The place that is drawn. */
    this.place = "";
    this.depth = -1;
    /** @type {number[]} by depth, so that Back returns to the same part of a list. Home has its news on top. */
    this.scrolled = [];
    this.backButton = button({ class: "round", "data-action": "back" }, tab.back, picture("back"));
    this.title = html("h1", { tabindex: -1 });
    this.root = html("div");
    this.scroller = html("div", { id: "screen-body" }, this.root);
    this.element = html("main", { id: "screen" }, html("header", {}, this.backButton, this.title), this.scroller);
    this.told = html("p", { id: "told", "aria-hidden": true, hidden: true });
    this.toldTimer = 0;
    byId("welcome").after(this.element);
    byId("overlay").append(this.told);
  }

  /** Another screen is on its way, and nothing on this one may be tapped meanwhile. */
  wait() {
    this.closeDialogs();
    if (this.element.hidden || this.depth < 0) {
      this.newRoot(null, null);
      this.backButton.hidden = true;
      fill(this.title, "Bezique");
    } else if (this.showing) {
      this.scrolled[this.depth] = this.scroller.scrollTop;
    }
    this.showing = null;
    this.element.hidden = false;
    this.element.setAttribute("aria-busy", "true");
    this.scroller.inert = true;
  }

  /**
   * @param {ScreenModule | null} module
   * @param {string | null} script
   */
  newRoot(module, script) {
    this.module = module;
    this.root = html("div", { "data-screen": script });
    this.scroller.replaceChildren(this.root);
  }

  /** One that stayed open would cover the next screen, and take the overlay away with it. */
  closeDialogs() {
    for (const dialog of this.root.querySelectorAll("dialog")) setOpen(dialog, false);
  }

  /** Do as Esc does to the screen's dialog. Whether one was open. */
  cancelDialog() {
    const dialog = this.root.querySelector("dialog[open]");
    dialog?.dispatchEvent(new Event("cancel", { cancelable: true }));
    return dialog !== null;
  }

  hide() {
    this.closeDialogs();
    this.showing = null;
    this.element.hidden = true;
  }

  /** @param {string} place */
  rename(place) {
    this.place = place;
    if (this.showing) this.showing.place = place;
  }

  /**
   * @param {Showing} showing
   * @param {number} depth
   */
  async show(showing, depth) {
    this.showing = showing;
    if (!modules.has(showing.script)) modules.set(showing.script, load(showing.script));
    const module = await modules.get(showing.script)?.catch(() => null);
    // A browser does not ask again for a module that it has failed to load. The place outlasts the reload.
    if (!module) return void setTimeout(() => navigator.onLine && location.reload(), BEFORE_RELOADING);
    if (showing !== this.showing) return;
    const arrived = this.scroller.inert || this.element.hidden;
    if (module !== this.module) this.newRoot(module, showing.script);
    const top = showing.place && depth < this.depth ? (this.scrolled[depth] ?? 0) : 0;
    this.place = showing.place;
    this.depth = depth;
    this.element.hidden = this.scroller.inert = false;
    this.element.removeAttribute("aria-busy");
    this.draw();
    if (!arrived) return;
    this.scroller.scrollTop = top;
    if (!this.element.contains(document.activeElement) || document.activeElement === this.backButton)
      focusOn(this.title);
  }

  draw() {
    if (!this.showing || this.scroller.inert) return;
    const { title, shown, place } = this.showing;
    fill(this.title, title);
    document.title = place ? `${spoken(title)} · Bezique` : "Bezique";
    this.backButton.hidden = !place;
    this.backButton.setAttribute("aria-label", word("back"));
    this.module?.draw(this.root, shown, this.tab);
  }

  /** @param {Text} text */
  tell(text) {
    fill(this.told, text);
    this.told.hidden = false;
    announce(text);
    clearTimeout(this.toldTimer);
    this.toldTimer = setTimeout(() => this.hideTold(), TOLD_TIME);
  }

  hideTold() {
    this.told.hidden = true;
  }
}
