// How tall an embed is. It follows from the settings alone, so the post can keep the room before
// anything has loaded and never jumps. Inside, the scene takes whatever the controls leave.

import type { Settings } from "../core/link.ts";

// In units of the browser's own font size, usually 16 px; web/style/embed.css has the same heights.
const ROW = 2.75;
const PLOT = 6.5;
const LEGEND = 2.125;
const CAPTION = 2.375;
const BUTTONS = 3.625;

const TALLEST_SCENE_PX = 560;
/** A strip of the post always shows, so there is always somewhere to swipe. */
const MOST_OF_WINDOW = "90svh";

/** On paper a figure is small enough for two to share a sheet with some prose. */
export const PAPER_HEIGHT = "400px";
export const PAPER_WIDTH = "max-width:440px;margin:auto";

export function panelHeight(
  controls: number,
  plot: boolean,
  legend: boolean,
  caption: boolean,
  buttons: boolean,
): number {
  return (
    (buttons ? BUTTONS : 0) +
    ROW * controls +
    (plot ? PLOT : 0) +
    (legend ? LEGEND : 0) +
    (caption ? CAPTION : 0)
  );
}

export function panelOf({
  sheet,
  controls,
  timeline,
  plot,
  legend,
  caption,
  buttons,
}: Settings): number {
  const shown = controls ?? sheet.params.filter((param) => param.first);
  return panelHeight(
    shown.length + Number(timeline),
    Boolean(plot && sheet.plot),
    legend,
    Boolean(caption),
    buttons,
  );
}

/** Asks for the window's width and accepts any less, which fills a wrapper that shrinks to fit. */
export const WIDE_STYLE = "display:grid;grid-template-columns:minmax(0,100vw)";

/**
 * The style of a box that is as tall as the embed wants to be, at any width. Its font makes an em
 * the browser's font size, whatever the post's is.
 */
export function boxStyle(panel: number): string {
  const most = `var(--leeway-max-height,${MOST_OF_WINDOW})`;
  return (
    "font:medium system-ui;box-sizing:content-box;width:100%;aspect-ratio:4/3;" +
    `max-height:min(${TALLEST_SCENE_PX}px,${most} - ${panel}em);` +
    `padding-bottom:min(${panel}em,${most})`
  );
}

/**
 * The size of a plain iframe, whose height cannot follow its width: a fair one for any column.
 * Themes override an iframe's height, so the limits hold it.
 */
export function iframeSize(panel: number, moreStyle = ""): string {
  const height = 400 + 16 * panel;
  const limits = `min-height:min(${height}px,${MOST_OF_WINDOW});max-height:${MOST_OF_WINDOW}`;
  return `width="100%" height="${height}" style="border:0;${limits}${moreStyle}"`;
}
