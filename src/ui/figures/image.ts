import { snapshot } from "./snapshot.ts";

export const IMAGE_FORMATS = ["svg", "png"] as const;

/** About 300 dots an inch at the size shown, unless that is more than a browser's canvas holds. */
const PNG_SCALE = 3;
const LONGEST_CANVAS = 16_000;

export async function imageOf(
  figure: HTMLElement,
  format: (typeof IMAGE_FORMATS)[number],
  caption?: string,
): Promise<Blob> {
  const svg = new Blob([new XMLSerializer().serializeToString(snapshot(figure, caption))], { type: "image/svg+xml" });
  return format === "svg" ? svg : rasterise(svg);
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_CANVAS / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
