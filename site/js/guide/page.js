// The players' guide: `#/guide` lists the chapters, and `#/guide/maze` is one of them.
import { h, render } from "preact";
import { appUrl } from "../shell/build.js";
import { language, t } from "../shell/i18n.js";
import { currentPath } from "../shell/routes.js";
import { icon } from "../shell/ui/icons.js";

/**
 * As `sitebuild/markdown.mjs` writes it.
 * @typedef {string | [tag: string, attributes: Record<string, string>, ...children: GuideNode[]]} GuideNode
 * @typedef {{name: string, title: string, picture: string, blurb: string}} Chapter
 */

/** @type {{intro: GuideNode[], chapters: Chapter[], open?: Chapter, nodes: GuideNode[]}} */
let book;

/** @param {string} name @returns {Promise<GuideNode[]>} */
async function fetchChapter(name) {
  const { nodes, outlines } = await (await fetch(`${appUrl}guide/${name}.${language()}.json`)).json();
  Object.assign(OUTLINES, outlines);
  return nodes;
}

/** @param {GuideNode} node @returns {GuideNode[]} */
function childrenOf(node) {
  return typeof node === "string" ? [] : /** @type {GuideNode[]} */ (node.slice(2));
}

/** @param {GuideNode} node @returns {string} */
function textOf(node) {
  return typeof node === "string" ? node : childrenOf(node).map(textOf).join("");
}

/** @param {GuideNode[]} nodes @param {string} tag */
function withTag(nodes, tag) {
  return nodes.filter((node) => typeof node !== "string").filter((node) => node[0] === tag);
}

/** An item of the index is a picture, a link and a sentence. @param {GuideNode} item @returns {Chapter} */
function chapterOf(item) {
  const parts = childrenOf(item);
  const [[picture], [link]] = [withTag(parts, "img"), withTag(parts, "a")];
  const blurb = parts
    .slice(parts.indexOf(link) + 1)
    .map(textOf)
    .join("");
  return { name: link[1].href.replace("#/guide/", ""), title: textOf(link), picture: picture[1].src, blurb };
}

export async function prepare() {
  const index = await fetchChapter("index");
  const chapters = withTag(index, "ul").flatMap(childrenOf).map(chapterOf);
  const open = chapters.find(({ name }) => name === currentPath());
  book = {
    intro: index.filter((node) => node[0] !== "ul"),
    chapters,
    open,
    nodes: open ? await fetchChapter(open.name) : [],
  };
}

/** @param {GuideNode} node @returns {import("preact").ComponentChildren} */
function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes] = node;
  const children = childrenOf(node).map(draw);
  if (tag === "img") {
    const { src, alt } = attributes;
    return src.startsWith("gi:") ? icon(src) : <img src={`${appUrl}guide/${src}`} alt={alt} />;
  }
  // What scrolls sideways must be within the keyboard's reach.
  if (tag === "table") {
    const name = childrenOf(childrenOf(childrenOf(node)[0])[0])
      .map(textOf)
      .join(", ");
    return (
      <div class="ledger" role="group" aria-label={name} tabindex={0}>
        {h(tag, null, children)}
      </div>
    );
  }
  return h(tag, { ...attributes, tabindex: tag === "pre" ? 0 : tag === "h2" ? -1 : undefined }, children);
}

function Contents() {
  const cards = book.chapters.map(({ name, title, picture, blurb }) => (
    <li>
      <a href={`#/guide/${name}`}>
        {icon(picture)}
        <strong>{title}</strong>
        <span>{blurb}</span>
      </a>
    </li>
  ));
  return (
    <article class="parchment guide-text contents">
      {book.intro.map(draw)}
      <ul class="guide-cards">{cards}</ul>
    </article>
  );
}

/** @param {number} index */
function goToSection(index) {
  const heading = /** @type {HTMLElement} */ (document.querySelectorAll(".guide-text > h2")[index]);
  heading.scrollIntoView();
  heading.focus({ preventScroll: true });
}

/** @param {{open: Chapter}} props */
function OpenChapter({ open }) {
  const links = book.chapters.map(({ name, title, picture }) => (
    <a href={`#/guide/${name}`} aria-current={name === open.name ? "page" : undefined}>
      {icon(picture)}
      {title}
    </a>
  ));
  const sections = withTag(book.nodes, "h2").map((heading, index) => (
    <button type="button" onClick={() => goToSection(index)}>
      {textOf(heading)}
    </button>
  ));
  const next = book.chapters[book.chapters.indexOf(open) + 1];
  const [title, ...rest] = book.nodes;
  return (
    <>
      <nav class="panel guide-chapters" aria-label={t("guide.chapters")}>
        {links}
      </nav>
      <article class="parchment guide-text">
        <a class="guide-link" href="#/guide">
          {icon("left")}
          {t("nav.guide")}
        </a>
        {draw(title)}
        {sections.length > 2 && (
          <nav class="guide-sections" aria-label={t("guide.sections")}>
            {sections}
          </nav>
        )}
        {rest.map(draw)}
        {next && (
          <a class="button guide-next" href={`#/guide/${next.name}`}>
            {next.title}
            {icon("right")}
          </a>
        )}
      </article>
    </>
  );
}

/** @param {import("../shell/routes.js").Page} page */
export function mount({ root }) {
  const { open } = book;
  if (open) document.title = `${open.title} · Karczma`;
  render(open ? <OpenChapter open={open} /> : <Contents />, root);
  return { refresh: async () => undefined };
}
