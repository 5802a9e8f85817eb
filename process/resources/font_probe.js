"use strict";
// Replaces the page, whose title has some characters, with those of them that this browser would draw as an empty box.
{
  const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 40 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.font = "20px sans-serif";

  /** @param {string} character */
  const picture = (character) => {
    pen.clearRect(0, 0, 40, 40);
    pen.fillText(character, 5, 28);
    return pen.getImageData(0, 0, 40, 40).data.join();
  };

  const emptyBox = picture("\u{10fffd}");
  const missing = (document.title.match(/[\p{L}\p{N}\p{P}\p{S}]/gu) || []).filter((one) => picture(one) === emptyBox);
  document.documentElement.replaceChildren(missing.length > 0 ? `missing:${missing.join("")};` : "");
}
