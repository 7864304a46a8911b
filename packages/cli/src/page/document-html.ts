import { maskSecrets } from "@pab/format";
import type { Block, Section, Table, TableCell, TraceLink } from "../render/document";
import {
  cellText,
  isRate,
  notAvailableNotes,
  percent,
  rateSource,
  reasonOf,
} from "../render/figures";
import { printable } from "../render/printable";

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** `linked`: the page holds traces for its counts to lead to. */
export function sectionHtml(
  { title, blocks, detail, links = [] }: Section,
  linked: boolean,
): string {
  const ways =
    linked && links.length
      ? `<p class="ways">${links.map((link) => linkHtml(link)).join(" ")}</p>`
      : "";
  const body =
    blocks
      .map((block) => blockHtml(linked || block.type !== "table" ? block : { ...block, links: [] }))
      .join("\n") + ways;
  if (detail) return `<details><summary>${escapeHtml(title ?? "More")}</summary>${body}</details>`;
  return `${title ? `<h2>${escapeHtml(title)}</h2>` : ""}${body}`;
}

function linkHtml({ text = "", query }: TraceLink, content = escapeHtml(text)): string {
  const given = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, maskSecrets(value)]],
  );
  return `<a class="way" href="#${escapeHtml(String(new URLSearchParams(given)))}">${content}</a>`;
}

function blockHtml(block: Block): string {
  if (block.type === "table") return tableHtml(block);
  if (block.type === "list")
    return `<ul>${block.items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>`;
  return block.type === "heading"
    ? `<h3>${escapeHtml(block.text)}</h3>`
    : `<p>${escapeHtml(block.text)}</p>`;
}

function tableHtml(table: Table): string {
  const titles = table.columns.map(({ title }) => escapeHtml(title));
  // A rank does not name a row.
  const name = table.columns[0]?.title === "#" ? 1 : 0;
  const head = titles.map(
    (title, at) => `<th scope="col"${at === name ? ' class="name"' : ""}>${title}</th>`,
  );
  const rows = table.rows.map((row, line) => {
    const cells = row.map((cell, at) => {
      const html = cellHtml(cell, table.links?.[line]?.[at] ?? []);
      return at === name ? `<th scope="row" class="name">${html}</th>` : `<td>${html}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
  const notes = notAvailableNotes(table).map((text) => `<p class="note">${escapeHtml(text)}</p>`);
  // Focusable, so that a table wider than the screen scrolls by keyboard.
  return `<div class="table" tabindex="0" role="group" aria-label="Table: ${titles.join(", ")}"><table><thead><tr>${head.join("")}</tr></thead><tbody>${rows.join("\n")}</tbody></table></div>${notes.join("")}`;
}

function cellHtml(cell: TableCell, links: TraceLink[]): string {
  const reason = reasonOf(cell);
  if (reason !== undefined)
    return `<span class="absent" title="${escapeHtml(reason)}">N/A<small class="source">${escapeHtml(reason)}</small></span>`;
  const whole = links.find((link) => link.text === undefined);
  const named = links.filter((link) => link !== whole).map((link) => linkHtml(link));
  const ways = named.length ? `<small class="ways">${named.join(" ")}</small>` : "";
  if (!isRate(cell) || !cell.interval) {
    const text = `<bdi>${escapeHtml(cellText(cell))}</bdi>`;
    return (whole ? linkHtml(whole, text) : text) + ways;
  }
  const { low, high } = cell.interval;
  const [value, ...ends] = cellText(cell).split(" ");
  const source = escapeHtml(rateSource(cell));
  const bar = `<span class="bar" style="--low:${percent(low)};--high:${percent(high)};--at:${value}"></span>`;
  return `<div class="rate" title="${source}"><b>${value}</b> <small>${ends.join(" ")}</small>${bar}${ways}<small class="source">${source}</small></div>`;
}
