// The beam across the top: the way to each tool, language, sound and the user's data.
import { language, t } from "../i18n.js";
import { changeSettings, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { ROOMS, TOOLS } from "../tool-list.js";
import { icon } from "../ui/icons.js";
import { iconButton } from "../ui/widgets.js";
import { openUserData } from "./userdata.js";

/** @param {{route: string, sound: boolean, onSettings: () => void}} props */
export function TopBar({ route, sound, onSettings }) {
  const here = (/** @type {string} */ name) => (name === route ? "page" : undefined);
  const other = language() === "pl" ? "en" : "pl";
  const switchLanguage = () => {
    changeSettings({ language: other });
    onSettings();
  };
  const switchSound = () => {
    changeSettings({ sound: !settings().sound });
    playSound("coin");
    onSettings();
  };
  const entered = TOOLS.find((tool) => tool.route === route)?.room;
  const rooms = ROOMS.map(({ room, tools }) => (
    <ul key={room} aria-label={t(`hall.room.${room}`)} class={room === entered ? "entered" : undefined}>
      {tools.map((tool) => (
        <li key={tool.route}>
          <a href={`#/${tool.route}`} aria-current={here(tool.route)} title={t(`nav.${tool.route}`)}>
            {icon(tool.picture)}
            <span>{t(`nav.${tool.route}`)}</span>
          </a>
        </li>
      ))}
    </ul>
  ));
  return (
    <>
      <button type="button" class="button skip" onClick={() => document.getElementById("page")?.focus()}>
        {t("nav.skip")}
      </button>
      <a class="brand" href="#/" aria-current={here("hall")}>
        {icon("gi:beer-stein")}
        <span>Karczma</span>
      </a>
      <nav aria-label={t("nav.tools")} data-room={entered}>
        {rooms}
      </nav>
      <button
        type="button"
        id="language"
        class="icon-button language"
        lang={other}
        aria-label={t("nav.other_language")}
        title={t("nav.other_language")}
        onClick={switchLanguage}
      >
        {other.toUpperCase()}
      </button>
      {iconButton(sound ? "gi:speaker" : "gi:speaker-off", t("nav.sound"), switchSound, {
        "aria-pressed": sound,
      })}
      {iconButton("gi:locked-chest", t("data.title"), openUserData, { id: "user-data" })}
    </>
  );
}
