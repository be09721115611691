// Zooms and pans a drawn graph. Nodes keep their size, so zooming in makes room for more of their labels.

import { element } from "./page.js";

const STEP = 1.5;
const PAN = 60;
const ARROWS = { ArrowLeft: [PAN, 0], ArrowRight: [-PAN, 0], ArrowUp: [0, PAN], ArrowDown: [0, -PAN] };

/** `place` draws everything under a transform. Returns the buttons. */
export function makeZoomable(svg, nodes, [width, height], place) {
  const view = d3.select(svg);
  const transform = () => d3.zoomTransform(svg);
  // The page must still scroll under a wheel or one finger.
  const isMeant = (event) =>
    event.type === "wheel" ? event.ctrlKey || event.metaKey
    : event.touches ? event.touches.length > 1 || transform().k > 1
    : !event.button;
  const zoom = d3
    .zoom()
    .extent([[0, 0], [width, height]])
    .scaleExtent([0.5, 16])
    .wheelDelta(({ deltaY }) => Math.max(-0.4, Math.min(0.4, -deltaY / 50)))
    .clickDistance(4)
    .filter(isMeant)
    .on("zoom", (event) => place(event.transform));
  view.call(zoom);

  for (const node of nodes) {
    const drag = d3.drag().container(svg).clickDistance(4).on("drag", ({ dx, dy }) => {
      node.x += dx / transform().k;
      node.y += dy / transform().k;
      place(transform());
    });
    d3.select(node.drawn).call(drag);
    node.drawn.addEventListener("focus", () => {
      const [x, y] = transform().apply([node.x, node.y]);
      if (x < 0 || y < 0 || x > width || y > height) view.call(zoom.translateTo, node.x, node.y);
    });
  }

  const button = (label, sign, act) => {
    const made = element("button", { type: "button", "aria-label": label, title: label }, sign);
    made.addEventListener("click", act);
    return made;
  };
  const buttons = element(
    "div",
    { class: "zoom" },
    button("Zoom in", "+", () => view.call(zoom.scaleBy, STEP)),
    button("Zoom out", "−", () => view.call(zoom.scaleBy, 1 / STEP)),
    button("Fit it all", "Fit", () => view.call(zoom.transform, d3.zoomIdentity)),
  );
  buttons.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    view.call(zoom.translateBy, ...ARROWS[event.key].map((distance) => distance / transform().k));
  });
  place(d3.zoomIdentity);
  return buttons;
}
