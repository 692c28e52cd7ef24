const SVG = "http://www.w3.org/2000/svg";
const PADDING = 12;

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const TYPE = ["font-size", "font-weight", "text-anchor"];

type Attributes = Readonly<Record<string, string | number>>;

function shape(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, typeof value === "number" ? String(Math.round(value * 100) / 100) : value);
  }
  return element;
}

/**
 * Redraws a figure as plain SVG shapes and text, which any editor or LaTeX toolchain reads. The browser lays out a
 * copy first: in the light theme, and as wide as it needs, so that nothing is scrolled or cut short.
 */
export function snapshot(figure: HTMLElement, caption?: string): SVGElement {
  const copy = figure.cloneNode(true) as HTMLElement;
  copy.dataset.theme = "light";
  copy.dataset.snapshot = "";
  Object.assign(copy.style, { position: "fixed", top: "0", left: "0", width: "max-content", minWidth: "0" });
  document.body.append(copy);
  if (caption) copy.append(captionUnder(copy, caption));
  const bounds = copy.getBoundingClientRect();
  const [width, height] = [bounds.width, bounds.height].map((length) => Math.ceil(length) + 2 * PADDING);
  const svg = shape("svg", {
    width,
    height,
    viewBox: `${-PADDING} ${-PADDING} ${width} ${height}`,
    lang: "ja",
    "font-family": getComputedStyle(copy).fontFamily,
  });
  svg.append(shape("rect", { x: -PADDING, y: -PADDING, width, height, fill: "#fff" }), ...redraw(copy));
  copy.remove();
  return svg;
}

function captionUnder(figure: HTMLElement, textContent: string): HTMLElement {
  const caption = Object.assign(document.createElement("p"), { className: "muted", textContent });
  Object.assign(caption.style, { width: `${figure.clientWidth}px`, marginTop: "8px", fontSize: "11px" });
  return caption;
}

function redraw(element: Element): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.clipPath !== "none") return [];
  const box = element.getBoundingClientRect();
  if (element instanceof SVGSVGElement) {
    const { x, y, width, height } = box;
    const drawing = shape("svg", { x, y, width, height, overflow: "visible" });
    drawing.append(...[...element.children].map(withOwnStyle));
    return [drawing];
  }
  const content = [...element.childNodes].flatMap((node) => {
    if (node instanceof Text) return lettering(node, style);
    return node instanceof Element ? redraw(node) : [];
  });
  return [...backdrop(box, style), ...content];
}

function withOwnStyle(original: Element): Element {
  const copy = original.cloneNode(original.children.length === 0) as Element;
  const style = getComputedStyle(original);
  for (const name of original instanceof SVGTextElement ? [...PAINT, ...TYPE] : PAINT) {
    copy.setAttribute(name, style.getPropertyValue(name));
  }
  copy.append(...[...original.children].map(withOwnStyle));
  return copy;
}

/** A mixed colour is computed as `color(srgb …)`, which editors other than browsers draw as black. */
function paint(colour: string): string {
  const mixed = /^color\(srgb (\S+) (\S+) ([^\s)]+)/.exec(colour)?.slice(1);
  if (mixed) return `rgb(${mixed.map((part) => Math.round(255 * Number(part))).join(", ")})`;
  return /, 0\)$/.test(colour) ? "none" : colour;
}

/** A box's fill and outline. A box without a left border may still have a rule along its top or bottom. */
function backdrop({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const edge = Number.parseFloat(style.borderLeftWidth);
  const [fill, stroke] = [paint(style.backgroundColor), edge > 0 ? paint(style.borderLeftColor) : "none"];
  const shapes: SVGElement[] = [];
  if (fill !== "none" || stroke !== "none") {
    const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius), height / 2);
    const dashes = style.borderLeftStyle === "dashed" ? "3 2" : "none";
    shapes.push(
      shape("rect", { x, y, width, height, rx, fill, stroke, "stroke-width": edge, "stroke-dasharray": dashes }),
    );
  }
  for (const [side, level] of Object.entries({ top: y, bottom: y + height })) {
    if (edge > 0 || style.getPropertyValue(`border-${side}-width`) === "0px") continue;
    const colour = paint(style.getPropertyValue(`border-${side}-color`));
    shapes.push(shape("line", { x1: x, x2: x + width, y1: level, y2: level, stroke: colour }));
  }
  return shapes;
}

/** Where a text that is cut short gives way to its ellipsis. */
function ellipsisEdge({ parentElement: parent }: Text, style: CSSStyleDeclaration): number {
  const isCut = parent && style.textOverflow === "ellipsis" && parent.scrollWidth > parent.clientWidth;
  return isCut ? parent.getBoundingClientRect().right - Number.parseFloat(style.fontSize) : Infinity;
}

/** A `<text>` for each line that the browser broke a text into. */
function lettering(node: Text, style: CSSStyleDeclaration): SVGElement[] {
  const lines: { text: string; box: DOMRect }[] = [];
  const range = document.createRange();
  const edge = ellipsisEdge(node, style);
  for (const { 0: character, index } of node.data.matchAll(/\s*\S/gu)) {
    range.setStart(node, index + character.search(/\S/));
    range.setEnd(node, index + character.length);
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    if (line && box.right > edge) {
      line.text += "…";
      break;
    }
    if (line && Math.abs(line.box.y - box.y) < box.height / 2) line.text += character;
    else lines.push({ text: character.trimStart(), box });
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return lines.map(({ text, box }) => {
    const y = box.y + pen.measureText(text).fontBoundingBoxAscent;
    const type = { fill: style.color, "font-size": style.fontSize, "font-weight": style.fontWeight };
    return Object.assign(shape("text", { x: box.x, y, ...type }), { textContent: text });
  });
}
